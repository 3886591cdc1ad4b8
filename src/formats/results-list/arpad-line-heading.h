/* The line of a results list that gives the games below it a round, a date or both. */
#pragma once

#include "arpad-result-line.h"

/* The text is trimmed and not empty. `line` stays as it is if the text is no heading. */
bool arpad_line_try_heading(ArpadLanguage language, ArpadSlice text, ArpadResultLine *line,
                            GError **error);
