/* What the methods share. A game's figures are not kept: each method keeps just enough to work
 * them out again on request, with the functions that made the totals. */
#pragma once

#include "arpad-fide.h"
#include "arpad-overview.h"
#include "arpad-ratings.h"

/* What both sides brought to a game. */
typedef struct {
    double rating[2];
} ArpadStakes;

/* The K that an adjustment gave a player from a place in the event's order on. */
typedef struct {
    ArpadPlayerId player;
    guint from;
    double k;
} ArpadKChange;

/* Where the figures of each month go, for one player or, with ARPAD_NO_PLAYER, for all. */
typedef struct {
    ArpadPlayerId player;
    GArray *months; /* ArpadMonthFigures */
} ArpadMonthSink;

struct ArpadRatings {
    const ArpadEvent *event;
    ArpadPlayerFigures *players; /* by ArpadPlayerId */

    /* Classic Elo and the ladder. */
    ArpadStakes *stakes; /* by game */
    guint
        *provisional_until; /* by ArpadPlayerId: the games before this one had the provisional K */
    GArray *k_changes;      /* ArpadKChange, by player and then in their order */
    guint *games_before;    /* by adjustment, in a ladder: how many were rated before it */

    /* FIDE. */
    const ArpadFideEdition *edition;
    ArpadOverview overview;
    GPtrArray *terms; /* by ArpadPlayerId, as arpad-accounts.h keeps them */
    guint8 expected_by_gap[2 * ARPAD_FIDE_CERTAIN_GAP + 1]; /* table 8.1.2, spread out */
};

/* Why the game is not rated, or when it is pending will not be, as far as that does not depend on
 * the method. */
static inline ArpadReason
arpad_outlook(const ArpadGame *game, int side, const double rating[2])
{
    if (game->kind == ARPAD_GAME_BYE)
        return ARPAD_REASON_BYE;
    if (game->kind == ARPAD_GAME_FORFEIT)
        return ARPAD_REASON_FORFEIT;
    if (game->kind == ARPAD_GAME_NOT_RATED)
        return ARPAD_REASON_MARKED;
    if (arpad_has(rating[0]) && arpad_has(rating[1]))
        return ARPAD_REASON_RATED;
    if (game->sides[0].kind == ARPAD_SIDE_NOBODY || game->sides[1].kind == ARPAD_SIDE_NOBODY)
        return ARPAD_REASON_NO_OPPONENT;
    return arpad_has(rating[!side]) ? ARPAD_REASON_UNRATED_PLAYER : ARPAD_REASON_UNRATED_OPPONENT;
}

/* The rating of a side that is not a listed player. */
static inline double
arpad_outside_rating(const ArpadEvent *event, const ArpadSide *side)
{
    return side->kind == ARPAD_SIDE_OUTSIDE ? arpad_event_get_outsider(event, side)->rating
                                            : ARPAD_NONE;
}

/* Adds a listed player's side of a game to their sums. `day` is arpad_game_day(). `expected` is
 * only read when the outlook is that the game is rated. */
static inline void
arpad_tally(ArpadPlayerFigures *player, const ArpadGame *game, ArpadDate day, int side,
            ArpadReason outlook, double opponent_rating, double expected)
{
    const ArpadScore score = game->sides[side].score;

    if (game->kind == ARPAD_GAME_PENDING) {
        if (outlook == ARPAD_REASON_RATED) {
            player->pending_games++;
            player->pending_expected += expected;
        }
        player->pending_unrated += outlook == ARPAD_REASON_UNRATED_PLAYER;
        return;
    }

    player->points += arpad_score_points(score);
    if (!arpad_game_was_played(game))
        return;

    player->games++;
    player->wins += score == ARPAD_SCORE_WIN;
    player->draws += score == ARPAD_SCORE_DRAW;
    player->last_played = MAX(player->last_played, day);
    if (game->kind != ARPAD_GAME_PLAYED || !arpad_has(opponent_rating) ||
        outlook == ARPAD_REASON_PACE)
        return;

    player->record.games++;
    player->record.half_points += score;
    player->record.opponents += opponent_rating;
    if (outlook == ARPAD_REASON_GAP)
        return;

    player->rated_games++;
    player->rated_score += arpad_score_points(score);
    if (outlook == ARPAD_REASON_RATED)
        player->expected += expected;
}

/* One side of arpad_ratings_get_game(). */
void arpad_ratings_get_side(const ArpadRatings *ratings, guint index, int side,
                            ArpadSideFigures *figures);

/* With no figures yet. */
ArpadRatings *arpad_ratings_new(const ArpadEvent *event);

/* Each fills in `ratings->players`, which comes zeroed, but for their losses. `sink` may be NULL.
 */
void arpad_rate_fide(ArpadRatings *ratings, const ArpadMonthSink *sink);
void arpad_rate_elo(ArpadRatings *ratings);

/* Each fills in the rating and outlook of a side whose figures are all none and, if the outlook is
 * that it is rated, the rest but for `change`. */
void arpad_rate_fide_side(const ArpadRatings *ratings, guint index, int side,
                          ArpadSideFigures *figures);
void arpad_rate_elo_side(const ArpadRatings *ratings, guint index, int side,
                         ArpadSideFigures *figures);
