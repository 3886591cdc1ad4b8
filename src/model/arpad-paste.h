#pragma once

#include "arpad-event.h"

/* Whether pasted text is lines to type into the event. It is to be imported instead if it is a
 * table or a file's content, a very long list, or one with a round or day that has results already,
 * which it may repeat. It reads the start alone. */
bool arpad_paste_is_for_typing(const char *text, const ArpadEvent *event);
