#pragma once

#include "arpad-ratings.h"

/* Adds translated sentences on what the checks find: the first few of each kind, and how many more
 * there are. */
void arpad_event_notes_add(GStrvBuilder *notes, const ArpadRatings *ratings);
