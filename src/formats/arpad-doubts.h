/* Names in a file that would found a player, but may mean a known one: they are close to
 * that name, or stand in its place. */
#pragma once

#include "arpad-match.h"

enum {
    /* Past this many they are a crowd of made-up names, and are left to the checks. */
    ARPAD_MAX_DOUBTS = 100
};

typedef struct {
    ArpadPlayerId player; /* the file's */
    GArray *candidates;   /* ArpadJoin, the likeliest first */
} ArpadDoubt;

/* ArpadDoubt, given the joins that arpad_match_players() made. With `by_names`, the file's players
 * came from the names in its games and not from rows, so two of them may be one as well. */
GArray *arpad_doubts_new(const ArpadEvent *event, const ArpadEvent *file, const GArray *joins,
                         bool by_names);
