/* Games that are not rated: each carries its reason, and its points, and moves nothing. */
#include "figures.h"

typedef struct {
    ArpadReason reason;
    double points;
    guint games;
} Outcome;

/* For an event whose one game has player 0 first. */
static void
check_not_rated(const ArpadEvent *event, Outcome wanted)
{
    const ArpadPlayerFigures player = rate_player(event, 0);
    const ArpadSideFigures side = rate_side(event, 0, 0);

    g_assert_cmpint(side.reason, ==, wanted.reason);
    assert_none(side.change);
    assert_none(side.new_rating);
    assert_exact(player.points, wanted.points);
    g_assert_cmpuint(player.games, ==, wanted.games);
    g_assert_cmpuint(player.rated_games, ==, 0);
    assert_exact(player.expected, 0);
    assert_exact(player.change, 0);
    assert_exact(player.new_rating, player.rating);
    assert_none(player.performance);
}

static void
check_kind(ArpadGameKind kind, bool alone, ArpadScore score, Outcome wanted)
{
    for (guint method = 0; method < ARPAD_N_METHODS; method++) {
        g_autoptr(ArpadEvent) event = duel(method, 1900, 1800, 20, score);

        if (alone)
            edit_game(event, 0)->sides[1] = (ArpadSide){ .kind = ARPAD_SIDE_NOBODY };
        arpad_game_set_result(edit_game(event, 0), 0, kind, score);
        check_not_rated(event, wanted);
        g_assert_cmpint(rate_side(event, 0, 1).reason, ==, wanted.reason);
        assert_exact(rate_player(event, 1).change, 0);
    }
}

static void
test_pending(void)
{
    check_kind(ARPAD_GAME_PENDING, false, WIN, (Outcome){ ARPAD_REASON_PENDING, 0, 0 });
}

static void
test_bye(void)
{
    check_kind(ARPAD_GAME_BYE, true, DRAW, (Outcome){ ARPAD_REASON_BYE, 0.5, 0 });
}

static void
test_forfeit(void)
{
    check_kind(ARPAD_GAME_FORFEIT, false, WIN, (Outcome){ ARPAD_REASON_FORFEIT, 1, 0 });
}

static void
test_marked(void)
{
    check_kind(ARPAD_GAME_NOT_RATED, false, WIN, (Outcome){ ARPAD_REASON_MARKED, 1, 1 });
}

static void
test_no_opponent(void)
{
    check_kind(ARPAD_GAME_PLAYED, true, WIN, (Outcome){ ARPAD_REASON_NO_OPPONENT, 1, 1 });
}

static void
test_double_forfeit(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1900, 1800, 20, LOSS);

    edit_game(event, 0)->kind = ARPAD_GAME_FORFEIT;
    edit_game(event, 0)->sides[1].score = LOSS;
    check_not_rated(event, (Outcome){ ARPAD_REASON_FORFEIT, 0, 0 });
    assert_exact(rate_player(event, 1).points, 0);
}

static void
test_unrated_outside_opponent(void)
{
    for (guint method = 0; method < ARPAD_N_METHODS; method++) {
        g_autoptr(ArpadEvent) event = solo(method, 1900, 20);

        play(event, 1, ARPAD_NONE, WIN);
        check_not_rated(event, (Outcome){ ARPAD_REASON_UNRATED_OPPONENT, 1, 1 });
    }
}

static void
test_unrated_listed_player(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1900, ARPAD_NONE, 20, WIN);

    check_not_rated(event, (Outcome){ ARPAD_REASON_UNRATED_OPPONENT, 1, 1 });
    g_assert_cmpint(rate_side(event, 0, 1).reason, ==, ARPAD_REASON_UNRATED_PLAYER);
    g_assert_cmpuint(rate_player(event, 1).rated_games, ==, 1);

    edit_player(event, 0)->rating = ARPAD_NONE;
    g_assert_cmpint(rate_side(event, 0, 1).reason, ==, ARPAD_REASON_UNRATED_OPPONENT);
    g_assert_cmpuint(rate_player(event, 1).rated_games, ==, 0);
}

static void
test_rating_of_zero_is_a_rating(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, 0, 0, 32, LOSS);

    assert_exact(rate_player(event, 0).new_rating, -16);
}

static void
test_each_side_has_its_own_score(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1800, 1800, 20, DRAW);

    edit_game(event, 0)->sides[1].score = LOSS;
    assert_exact(rate_player(event, 0).change, 0);
    assert_exact(rate_player(event, 1).change, -10);
}

static void
test_pending_game_shows_its_stakes(void)
{
    for (guint method = 0; method < ARPAD_N_METHODS; method++) {
        g_autoptr(ArpadEvent) event = duel(method, 1800, 1800, 20, WIN);

        arpad_game_set_result(edit_game(event, 0), 0, ARPAD_GAME_PENDING, LOSS);
        g_assert_cmpint(rate_side(event, 0, 0).outlook, ==, ARPAD_REASON_RATED);
        assert_exact(rate_side(event, 0, 0).change_by_score[WIN], 10);
        g_assert_cmpuint(rate_player(event, 0).pending_games, ==, 1);
        assert_exact(rate_player(event, 0).pending_expected, 0.5);
    }
}

static void
test_other_pace(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1800, 1800, 20, WIN);

    /* One pace, with or without games of none, is rated under any method. */
    edit_game(event, 0)->pace = ARPAD_PACE_BLITZ;
    test_outside_game(event, 1, 1800, DRAW);
    assert_exact(rate_player(event, 0).change, 10);

    test_outside_game(event, 1, 1800, WIN)->pace = ARPAD_PACE_STANDARD;
    check_not_rated(event, (Outcome){ ARPAD_REASON_PACE, 1, 1 });
    g_assert_cmpuint(rate_player(event, 1).rated_games, ==, 2);

    event->details.rules.method = ARPAD_METHOD_FIDE_BLITZ;
    assert_exact(rate_player(event, 0).change, 10);
    g_assert_cmpint(rate_side(event, 2, 0).reason, ==, ARPAD_REASON_PACE);

    event->details.rules.method = ARPAD_METHOD_ELO;
    g_assert_cmpuint(rate_player(event, 1).rated_games, ==, 3);
}

static void
test_other_pace_does_not_take_the_one_limit(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 2200, 20);

    event->details.start = ARPAD_DATE(2023, 1, 1);
    test_outside_game(event, 0, 1500, WIN)->pace = ARPAD_PACE_BLITZ;
    test_outside_game(event, 0, 1600, WIN)->pace = ARPAD_PACE_STANDARD;
    assert_exact(rate_side(event, 1, 0).gap, 400);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reasons/pending", test_pending);
    g_test_add_func("/reasons/bye", test_bye);
    g_test_add_func("/reasons/forfeit", test_forfeit);
    g_test_add_func("/reasons/marked", test_marked);
    g_test_add_func("/reasons/no-opponent", test_no_opponent);
    g_test_add_func("/reasons/double-forfeit", test_double_forfeit);
    g_test_add_func("/reasons/unrated-outside-opponent", test_unrated_outside_opponent);
    g_test_add_func("/reasons/unrated-listed-player", test_unrated_listed_player);
    g_test_add_func("/reasons/rating-of-zero-is-a-rating", test_rating_of_zero_is_a_rating);
    g_test_add_func("/reasons/each-side-has-its-own-score", test_each_side_has_its_own_score);
    g_test_add_func("/reasons/pending-game-shows-its-stakes", test_pending_game_shows_its_stakes);
    g_test_add_func("/reasons/other-pace", test_other_pace);
    g_test_add_func("/reasons/other-pace-does-not-take-the-one-limit",
                    test_other_pace_does_not_take_the_one_limit);
    return g_test_run();
}
