/* What a careful arbiter looks for before the hand-over. docs/checks.md says when each is
 * reported. */
#pragma once

#include "arpad-ratings.h"

/* Each names the fields of a finding that it sets. */
typedef enum {
    /* `count` games have no result, of `round` or else of one date; `game` is the first. */
    ARPAD_FINDING_MISSING_RESULTS,
    /* `player` has `count` games in `round`: `other_game` is the first, and `game` one too many. */
    ARPAD_FINDING_DOUBLED,
    /* `player` has no game in `count` rounds, the first of which is `round`. */
    ARPAD_FINDING_IDLE,
    /* `game`, in `round`, repeats `other_game`; both are of `player` and `other`. With a `count`
     * above 1, they are the first of that many games in a row that are repeated. */
    ARPAD_FINDING_GAME_TWICE,
    /* For these three, `player` has a higher start number than `other`. */
    ARPAD_FINDING_SAME_FIDE_ID,
    ARPAD_FINDING_SAME_NAME,
    ARPAD_FINDING_NEAR_NAME,
    /* The rating of `player` or, with a `game` and its `round`, of their outside opponent. */
    ARPAD_FINDING_RATING,
    /* The K of `player`. With no player it is the event's K, which `count` players have. */
    ARPAD_FINDING_K,
    /* The rating and the K that `player` was given for `month` of a long event. */
    ARPAD_FINDING_MONTH_RATING,
    ARPAD_FINDING_MONTH_K,
    /* In `month`, the games of `count` players count at a rating that their earlier games have
     * changed; `player` is the first. */
    ARPAD_FINDING_STALE_RATINGS,
    /* `player` has `count` rated games in a month, so many that the 700 limit leaves a K of 0. In a
     * long event that is `month`. */
    ARPAD_FINDING_ZERO_K,
} ArpadFindingKind;

enum {
    ARPAD_N_FINDING_KINDS = ARPAD_FINDING_ZERO_K + 1
};

/* The spot to show is `game` if there is one, else `round`, else `player`, else the event's
 * details. */
typedef struct {
    ArpadFindingKind kind;
    ArpadPlayerId player; /* or ARPAD_NO_PLAYER, as for the next */
    ArpadPlayerId other;
    ArpadGameId game; /* or 0, as for the next two */
    ArpadGameId other_game;
    guint16 round;
    guint count;     /* at least 1 */
    ArpadDate month; /* or 0 */
    double value;    /* the month's rating or K */
} ArpadFinding;

/* ArpadFinding, by kind, and empty for a clean event. It takes time in proportion to the players
 * and games, and borrows nothing. */
GArray *arpad_checks_new(const ArpadRatings *ratings);

/* Who has no game in a round, and who has more than its usual number, as new arrays of
 * ArpadPlayerId by start number. A bye is a game. Unlike the checks, `idle` excuses nobody, so it
 * is who is still to be paired. Both are empty in a ladder, and for round 0. */
void arpad_round_census(const ArpadEvent *event, guint16 round, GArray **idle, GArray **doubled);
