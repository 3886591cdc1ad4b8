/* One player's past. Each function reads every game, so neither is for a loop over the players. */
#pragma once

#include "arpad-ratings.h"

typedef enum {
    ARPAD_HISTORY_START,
    ARPAD_HISTORY_GAME,
    ARPAD_HISTORY_ADJUSTMENT,
} ArpadHistoryKind;

typedef struct {
    ArpadHistoryKind kind;
    guint game; /* only for a game: its place in the event's order... */
    guint side; /* ...and the player's side of it */
    /* A game without a date has that of the dated one before it, or 0. The start has the event's,
     * or the next point's if that is an earlier day. */
    ArpadDate date;
    double rating; /* after it */
} ArpadHistoryPoint;

/* The played games against one opponent, rated or not, as the player saw them. */
typedef struct {
    /* Without a score. Outside opponents of one name are one rival, and so are all without a name;
     * this is the side of their last game. */
    ArpadSide opponent;
    guint wins;
    guint draws;
    guint losses;
    double change;
} ArpadRival;

/* A ladder player's ArpadHistoryPoint in the order of rating: the start, then one for each rated
 * game and each adjustment of the rating. Under another method there is only the start. */
GArray *arpad_history_new(const ArpadRatings *ratings, ArpadPlayerId player);

/* The player's ArpadRival, most games first, and then in the order that they were first met. */
GArray *arpad_rivals_new(const ArpadRatings *ratings, ArpadPlayerId player);
