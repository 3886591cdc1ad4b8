#pragma once

#include <glib.h>
#include <stdbool.h>

/* Appends the value as a JSON string in which every control character is escaped, so that it is
 * safe on a terminal. False, with nothing appended, for NULL or for text that is not UTF-8. */
bool arpad_json_append_string(GString *text, const char *value);
