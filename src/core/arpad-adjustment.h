/* A ladder's corrections. One takes effect before the first game dated on or after its date, or
 * else after the last game, and leaves all before that as it was. Other methods ignore them. */
#pragma once

#include "arpad-player.h"

/* The rating and the K that hold from a day on. Either may be none, but not both. */
typedef struct {
    ArpadPlayerId player;
    ArpadDate date; /* always a day */
    double rating;
    double k;
} ArpadAdjustment;

/* `adjustments` is always a GArray of ArpadAdjustment that is sorted by date and then by player,
 * with at most one for a player and a date. */

/* Replaces the player's for that date, if any. With neither a rating nor a K it only removes. */
void arpad_adjustments_set(GArray *adjustments, ArpadAdjustment adjustment);

/* The player's for that date. Where there is none, it has neither a rating nor a K. */
ArpadAdjustment arpad_adjustments_get(const GArray *adjustments, ArpadPlayerId player,
                                      ArpadDate date);

/* Restores the order, after appending many or changing their players. */
void arpad_adjustments_sort(GArray *adjustments);

static inline bool
arpad_adjustment_is_empty(const ArpadAdjustment *adjustment)
{
    return !arpad_has(adjustment->rating) && !arpad_has(adjustment->k);
}
