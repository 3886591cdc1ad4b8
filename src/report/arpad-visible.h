#pragma once

#include <glib.h>
#include <stdbool.h>

/* A user's text, made fit for one line of a page or a terminal: control characters, line breaks
 * and whatever is not Unicode text become visible signs, and changes of direction are dropped.
 * The caller frees it. */
char *arpad_visible_text(const char *text);

/* Whether that would change nothing, as for nearly every text. */
bool arpad_is_visible(const char *text);

/* As arpad_visible_text(), for a place with room for several lines: line feeds stay. */
char *arpad_visible_lines(const char *text);

/* Whether any of the text, which is valid UTF-8, runs from right to left. */
bool arpad_has_right_to_left(const char *text);
