/* Finds an event's players among the listed ones that it is offered, be those a whole file or what
 * a database picked. A player with a FIDE ID is found by that alone, any other by name. */
#pragma once

#include "arpad-listed.h"

typedef enum {
    ARPAD_MATCH_NONE,
    ARPAD_MATCH_ID,
    ARPAD_MATCH_NAME,
    ARPAD_MATCH_AMBIGUOUS, /* several listed players have the name */
    ARPAD_MATCH_CONTESTED, /* one has it, but may be or is another of the event's players */
} ArpadMatchKind;

/* What both the event and the list tell, and tell otherwise. */
typedef enum {
    ARPAD_DIFFERS_NAME = 1 << 0, /* in every word */
    ARPAD_DIFFERS_BIRTH = 1 << 1,
    ARPAD_DIFFERS_FEDERATION = 1 << 2,
    ARPAD_DIFFERS_SEX = 1 << 3,
} ArpadDifferences;

typedef struct {
    ArpadPlayerId player;
    ArpadMatchKind kind;
    ArpadListed *listed;          /* for a match by ID or by name, else NULL */
    ArpadDifferences differences; /* that cast doubt on it: on an ID, only name and birth do */
} ArpadListMatch;

/* Whether the differences show the listed player to be someone else. */
bool arpad_list_match_is_refuted(const ArpadListMatch *match);

typedef struct ArpadListMatcher ArpadListMatcher;

/* It borrows the event. */
ArpadListMatcher *arpad_list_matcher_new(const ArpadEvent *event);
void arpad_list_matcher_free(ArpadListMatcher *self);

/* An ArpadListedFunc that never fails. Offers with one ID are rows of one player. */
bool arpad_list_matcher_offer(gpointer matcher, const ArpadListed *listed, GError **error);

/* Once: an ArpadListMatch for each player who has a name or an ID, by start number. */
GArray *arpad_list_matcher_finish(ArpadListMatcher *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadListMatcher, arpad_list_matcher_free)
