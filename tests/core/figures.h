/* Short ways to an event's figures, for tests that look at one or two. */
#pragma once

#include "arpad-ratings.h"
#include "arpad-test-events.h"

#define WIN ARPAD_SCORE_WIN
#define DRAW ARPAD_SCORE_DRAW
#define LOSS ARPAD_SCORE_LOSS

#define assert_exact(value, wanted) g_assert_cmpfloat(value, ==, wanted)
#define assert_close(value, wanted) g_assert_cmpfloat_with_epsilon(value, wanted, 1e-9)
#define assert_none(value) g_assert_false(arpad_has(value))

/* That the value rounds to `wanted`, whose last digit is worth `unit`. */
#define assert_shown(value, wanted, unit) g_assert_cmpfloat_with_epsilon(value, wanted, (unit) / 2)

static inline ArpadPlayerFigures
rate_player(const ArpadEvent *event, ArpadPlayerId player)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    return *arpad_ratings_get_player(ratings, player);
}

static inline ArpadSideFigures
rate_side(const ArpadEvent *event, guint game, int side)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(ratings, game, sides);
    return sides[side];
}

static inline ArpadPlayer *
edit_player(ArpadEvent *event, ArpadPlayerId player)
{
    return g_ptr_array_index(event->players, player);
}

static inline ArpadGame *
edit_game(ArpadEvent *event, guint game)
{
    return &g_array_index(event->games, ArpadGame, game);
}

/* The players of test_ladder(). */
enum {
    ANA,
    BEN,
    CLEO,
};

/* An event with only player 0, and no games yet. */
static inline ArpadEvent *
solo(ArpadMethod method, double rating, double k)
{
    ArpadEvent *event = test_event(method);

    test_player(event, "Ada", rating, k);
    return event;
}

/* Adds games of player 0 against outside opponents of one rating. */
static inline void
play(ArpadEvent *event, guint games, double opponent, ArpadScore score)
{
    for (guint i = 0; i < games; i++)
        test_outside_game(event, 0, opponent, score);
}

/* Players 0 and 1, who have the same K, and one game with player 0's score. */
static inline ArpadEvent *
duel(ArpadMethod method, double first, double second, double k, ArpadScore score)
{
    ArpadEvent *event = solo(method, first, k);

    test_game(event, 0, test_player(event, "Ben", second, k), score);
    return event;
}
