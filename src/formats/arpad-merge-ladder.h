/* All that is different about merging into a ladder, which takes in many tournaments, each with a
 * round 1, and so goes by days. */
#pragma once

#include "arpad-match-pass.h"

static inline bool
arpad_merge_is_into_ladder(const ArpadEvent *event)
{
    return event->details.rules.method == ARPAD_METHOD_LADDER;
}

/* In place of a tournament's passes. */
void arpad_merge_ladder_match(const ArpadMatching *matching, ArpadNotes *notes);

/* The rest take any event, and do nothing or are false unless it is a ladder. */

/* Before a merge, and for the first file: one without any dated game gives them all its start. */
void arpad_merge_ladder_date_file(const ArpadEvent *event, ArpadEvent *file, ArpadContent content);

/* After several files: it starts no later than its first game. */
void arpad_merge_ladder_settle_start(ArpadEvent *event);

/* One that has begun is not named and dated after one evening's file. */
bool arpad_merge_ladder_keeps_details(const ArpadEvent *event);

/* Whether a pending game that gets this result moves, to the day that it was played. */
bool arpad_merge_ladder_moves(const ArpadEvent *event, const ArpadGame *own,
                              const ArpadGame *offered);

/* Whether its game is of another tournament than a file's round that spans these days. */
bool arpad_merge_ladder_is_apart(const ArpadEvent *event, const ArpadGame *own, ArpadDate first,
                                 ArpadDate last);
