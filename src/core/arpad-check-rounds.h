/* Who has how many games in a round, for the checks. Opening a round takes time in proportion to
 * its games, not to the event's players. */
#pragma once

#include "arpad-event.h"

/* One player in the open round. Games are given by their place in the event's order. */
typedef struct {
    guint games;    /* byes too */
    guint no_shows; /* forfeits and byes without a point */
    guint first;
    guint surplus; /* the first one too many, if there is one */
} ArpadPresence;

typedef struct {
    const ArpadEvent *event;
    const guint *left_out;             /* by game, not 0 for one that is not counted; or NULL */
    guint *games;                      /* those that have a round, by round... */
    guint starts[ARPAD_MAX_ROUND + 2]; /* ...and where each round's start among them */
    guint16 last;                      /* the last round that has a game, or 0 */

    guint usual; /* games of a player in a round: 1, but 2 in a double-round event */
    guint most;

    /* The open round. */
    ArpadPresence *presence; /* by ArpadPlayerId */
    ArpadPlayerId *present;  /* those who have a game */
    guint n_present;
    guint pairings;
    guint byes;
} ArpadRounds;

/* It borrows the event. */
void arpad_rounds_init(ArpadRounds *rounds, const ArpadEvent *event);
void arpad_rounds_clear(ArpadRounds *rounds);

/* Works `usual` and `most` out again, after a change to `left_out`. */
void arpad_rounds_count_games(ArpadRounds *rounds);

void arpad_rounds_open(ArpadRounds *rounds, guint16 round);

/* In a ladder people play when and as often as they like. */
static inline bool
arpad_rounds_are_binding(const ArpadEvent *event)
{
    return event->details.rules.method != ARPAD_METHOD_LADDER;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadRounds, arpad_rounds_clear)
