/* Where a new game belongs among those that an event has. */
#pragma once

#include "arpad-event.h"

/* A stretch of an event's games, and what is to stand in its place. */
typedef struct {
    guint position;
    guint n_removed;
    GArray *games; /* ArpadGame */
    guint last;    /* the place that the last of the new games will have in the event */
} ArpadSplice;

/* Whether its round says where the game belongs, and not its date. */
bool arpad_schedule_goes_by_round(const ArpadEvent *event, const ArpadGame *game);

/* The first round in which none of the game's listed players has another game, or 0 when every
 * round is taken. */
guint16 arpad_schedule_free_round(const ArpadEvent *event, const ArpadGame *game);

/* How to put each of one or more games after the last of its round or, in a ladder or without a
 * round, of its date. One without a date takes that of its round. */
ArpadSplice arpad_schedule_insert(const ArpadEvent *event, const ArpadGame *games, guint n_games);
void arpad_splice_clear(ArpadSplice *splice);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadSplice, arpad_splice_clear)
