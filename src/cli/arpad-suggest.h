#pragma once

#include "arpad-event.h"

/* The few players whom the text is likeliest to mean, as quoted names with start numbers on one
 * line. NULL if nobody comes close. */
char *arpad_suggest_players(const ArpadEvent *event, const char *text);
