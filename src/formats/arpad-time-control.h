#pragma once

#include "arpad-game.h"

/* Which of FIDE's three kinds a time control plainly is, if any. The first takes seconds, as in
 * “40/6000+30:900+30”. The second takes free text, as in “15 min + 10 sec”, “3+2” or “Blitz”. */
ArpadPace arpad_time_control_from_seconds(const char *text);
ArpadPace arpad_time_control_from_words(const char *text);
