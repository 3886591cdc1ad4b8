/* Every figure of an event, derived from its facts by one pure function. */
#pragma once

#include "arpad-event.h"
#include "arpad-figures.h"

typedef struct ArpadRatings ArpadRatings;

/* The result borrows the event: once that changes or is freed, it can only be freed too. */
ArpadRatings *arpad_rate(const ArpadEvent *event);

/* The same in less memory, for a caller who will not ask for any single game's figures. */
ArpadRatings *arpad_rate_players(const ArpadEvent *event);

void arpad_ratings_free(ArpadRatings *ratings);

const ArpadEvent *arpad_ratings_get_event(const ArpadRatings *ratings);

const ArpadPlayerFigures *arpad_ratings_get_player(const ArpadRatings *ratings,
                                                   ArpadPlayerId player);

/* Both sides of the game at this place in the event's order, without reading any other. */
void arpad_ratings_get_game(const ArpadRatings *ratings, guint index, ArpadSideFigures sides[2]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadRatings, arpad_ratings_free)
