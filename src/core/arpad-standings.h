#pragma once

#include "arpad-ratings.h"

typedef struct {
    ArpadPlayerId player;
    guint rank; /* from 1; equals share one, and the next is as far on as they are many */
} ArpadStanding;

/* Every player's ArpadStanding, best first: by points with equals listed by rating, or in a ladder
 * by new rating, where those that show the same at one decimal are equals. Start numbers settle the
 * rest. */
GArray *arpad_standings_new(const ArpadRatings *ratings);

/* The same among some players only, whose ArpadPlayerId come by start number. */
GArray *arpad_standings_new_among(const ArpadRatings *ratings, const GArray *players);
