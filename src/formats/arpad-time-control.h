#pragma once

#include "arpad-rules.h"

/* Whether a time control says plainly which of FIDE's three kinds it is. Each sets `method` only if
 * so. The first takes seconds, as in “40/6000+30:900+30”. The second takes free text, as in “15 min
 * + 10 sec”, “3+2” or “Blitz”. */
bool arpad_time_control_from_seconds(const char *text, ArpadMethod *method);
bool arpad_time_control_from_words(const char *text, ArpadMethod *method);
