/* A ladder's standings, now or on an earlier day, and how they have moved. */
#pragma once

#include "arpad-standings.h"

typedef struct ArpadLadder ArpadLadder;

typedef struct {
    bool listed; /* not left out as inactive */

    /* These are from the end of the day that arpad_ladder_get_since() gives, until now. Both ranks
     * are among the same listed players. */
    bool has_movement;   /* not if unlisted, without a game by that day, or without such a day */
    int movement;        /* places gained, or 0 */
    double rating_since; /* points gained, adjustments too; none without such a day */
} ArpadLadderLine;

/* The ladder at the end of the day `as_of`, or now if that is 0. Unless `inactive_days` is 0, it
 * lists only those who played at most so many days before `as_of`, or before `today` if there is
 * none; games that no date comes before count as played at the event's start.
 * It borrows `now`: once that or its event changes or is freed, it can only be freed too. */
ArpadLadder *arpad_ladder_new(const ArpadRatings *now, ArpadDate as_of, guint inactive_days,
                              ArpadDate today);
void arpad_ladder_free(ArpadLadder *ladder);

/* `now` itself, or with `as_of` the figures of an event that ends before the first game dated
 * later. Players and games have the same identities and places in both. */
const ArpadRatings *arpad_ladder_get_ratings(const ArpadLadder *ladder);

/* The listed players' ArpadStanding, best first. */
const GArray *arpad_ladder_get_standings(const ArpadLadder *ladder);

/* In constant time. */
const ArpadLadderLine *arpad_ladder_get_line(const ArpadLadder *ladder, ArpadPlayerId player);

/* `as_of`, or without it the playing day before the last one, or 0 if there is none. */
ArpadDate arpad_ladder_get_since(const ArpadLadder *ladder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadLadder, arpad_ladder_free)
