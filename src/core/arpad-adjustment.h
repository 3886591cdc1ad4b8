/* A ladder's corrections, or FIDE's list for a later month of a long event. In a ladder one takes
 * effect before the first game dated on or after its date, or else after the last game. In a long
 * event it holds from the start of its date's month. Either way all before that stays as it was.
 * Other events ignore them. */
#pragma once

#include "arpad-player.h"

/* The rating and the K that hold from a day on. Either may be none, but it says something. */
typedef struct {
    ArpadPlayerId player;
    ArpadDate date; /* always a day */
    double rating;
    double k;
    guint other_games; /* under FIDE: rated in other events, in that month alone */
} ArpadAdjustment;

/* `adjustments` is always a GArray of ArpadAdjustment that is sorted by date and then by player,
 * with at most one for a player and a date. */

/* Replaces the player's for that date, if any. An empty one only removes. */
void arpad_adjustments_set(GArray *adjustments, ArpadAdjustment adjustment);

/* The player's for that date. Where there is none, it is empty. */
ArpadAdjustment arpad_adjustments_get(const GArray *adjustments, ArpadPlayerId player,
                                      ArpadDate date);

/* Restores the order, after appending many or changing their players. */
void arpad_adjustments_sort(GArray *adjustments);

static inline bool
arpad_adjustment_is_empty(const ArpadAdjustment *adjustment)
{
    return !arpad_has(adjustment->rating) && !arpad_has(adjustment->k) &&
           adjustment->other_games == 0;
}

/* Takes over each value that `later` gives. */
static inline void
arpad_adjustment_update(ArpadAdjustment *adjustment, const ArpadAdjustment *later)
{
    adjustment->rating = arpad_or(later->rating, adjustment->rating);
    adjustment->k = arpad_or(later->k, adjustment->k);
    if (later->other_games != 0)
        adjustment->other_games = later->other_games;
}
