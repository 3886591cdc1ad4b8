/* Finds the players whose names are close to a name without being the same: other accents, other
 * punctuation or order of words, or one slip of the finger. docs/checks.md has the rules. It
 * borrows the event, and notices players who are added to it; after any other change to the
 * players, it can only be freed. */
#pragma once

#include "arpad-event.h"
#include "arpad-near-name.h"

enum {
    /* Where more names than this are close to one, it is a crowd of made-up ones. */
    ARPAD_NEAR_MOST = 16,
};

typedef struct ArpadNear ArpadNear;

typedef struct {
    ArpadPlayerId player;
    ArpadCloseness closeness;
} ArpadNearMatch;

/* It costs nothing until the first search, which reads every name. */
ArpadNear *arpad_near_new(const ArpadEvent *event);
void arpad_near_free(ArpadNear *near);

/* Reads the names of the players before this one now. */
void arpad_near_prepare(ArpadNear *near, ArpadPlayerId until);

/* ArpadPlayerId, closest first and then by start number, at most ARPAD_NEAR_MOST. Never a player
 * of the same name by arpad_name_key(). `name` is valid UTF-8, or NULL. */
GArray *arpad_near_find(ArpadNear *near, const char *name);

/* Appends an ArpadNearMatch, in that order and number, for the players who were added before this
 * one and have the same name or a close one. */
void arpad_near_match_earlier(ArpadNear *near, ArpadPlayerId player, GArray *matches);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadNear, arpad_near_free)
