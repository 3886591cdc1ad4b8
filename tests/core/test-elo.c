/* Classic Elo and the ladder with their options at the defaults. */
#include "figures.h"

static void
test_1600_against_1400(void)
{
    static const double changes[] = { [WIN] = 7.7, [DRAW] = -8.3, [LOSS] = -24.3 };

    for (int score = 0; score < ARPAD_N_SCORES; score++) {
        g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, 1600, 1400, 32, score);

        assert_shown(rate_player(event, 0).expected, 0.760, 0.001);
        assert_shown(rate_player(event, 0).change, changes[score], 0.1);
        assert_shown(rate_side(event, 0, 0).change_by_score[WIN], changes[WIN], 0.1);
        assert_close(rate_player(event, 1).change, -rate_player(event, 0).change);
    }
}

static void
test_equals_with_the_defaults(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, ARPAD_NONE, ARPAD_NONE, ARPAD_NONE, WIN);

    assert_exact(rate_player(event, 0).expected, 0.5);
    assert_exact(rate_player(event, 0).new_rating, 1516);
    assert_exact(rate_player(event, 1).new_rating, 1484);
}

static void
test_worked_example(void)
{
    static const double expected[] = { 0.36, 0.57, 0.24 };
    static const double changes[] = { 12.8, -1.4, -4.8 };
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_ELO);
    const ArpadPlayerFigures sam = rate_player(event, 0);

    assert_shown(sam.expected, 1.17, 0.01);
    assert_shown(sam.change, 6.6, 0.1);
    assert_shown(sam.new_rating, 1506.6, 0.1);
    assert_close(sam.performance, 4750.0 / 3);
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        const ArpadSideFigures game = rate_side(event, i, 0);

        assert_shown(game.expected, expected[i], 0.01);
        assert_shown(game.change, changes[i], 0.1);
        assert_close(rate_side(event, i, 1).change, -game.change);
    }
}

static void
test_worked_ladder(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();
    const double ana = rate_player(event, ANA).new_rating;
    const double ben = rate_player(event, BEN).new_rating;
    const double cleo = rate_player(event, CLEO).new_rating;

    assert_shown(rate_side(event, 0, 0).expected, 0.640, 0.001);
    assert_shown(rate_side(event, 0, 0).change, 11.5, 0.1);
    assert_shown(rate_side(event, 0, 0).new_rating, 1611.5, 0.1);
    assert_shown(ana, 1599.6, 0.1);
    assert_shown(ben, 1501.7, 0.1);
    assert_shown(cleo, 1448.8, 0.1);
    assert_close(ana + ben + cleo, 4550);
}

static void
test_corrected_result(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    arpad_game_set_result(edit_game(event, 0), 0, ARPAD_GAME_PLAYED, LOSS);
    assert_shown(rate_side(event, 1, 0).rating, 1520.5, 0.1);
    assert_shown(rate_side(event, 2, 1).rating, 1579.5, 0.1);

    arpad_game_set_result(edit_game(event, 0), 1, ARPAD_GAME_PLAYED, LOSS);
    assert_shown(rate_player(event, CLEO).new_rating, 1448.8, 0.1);
}

static void
test_ladder_keeps_the_stored_order(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    for (guint i = 0; i < event->games->len; i++) {
        edit_game(event, i)->round = 9 - i;
        edit_game(event, i)->date = 20270109 - i;
    }
    assert_shown(rate_player(event, ANA).new_rating, 1599.6, 0.1);
}

static void
test_performance(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_ELO, 1500, 32);

    assert_none(rate_player(event, 0).performance);
    play(event, 1, 1800, LOSS);
    assert_exact(rate_player(event, 0).performance, 1000);
    play(event, 3, 1800, WIN);
    assert_shown(rate_player(event, 0).performance, 1990.85, 0.01);
    play(event, 200, 1800, WIN);
    assert_exact(rate_player(event, 0).performance, 2600);
    g_array_remove_index(event->games, 0);
    assert_exact(rate_player(event, 0).performance, 2600);
}

static void
test_ladder_opponent_as_rated_then(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_LADDER, 1500, 1500, 32, WIN);

    test_game(event, ANA, BEN, LOSS);
    assert_exact(rate_player(event, ANA).performance, (1500 + 1484) / 2.0);
}

static void
test_extreme_ratings(void)
{
    g_autoptr(ArpadEvent) event =
        duel(ARPAD_METHOD_ELO, ARPAD_MIN_RATING, ARPAD_MAX_RATING, ARPAD_MAX_K, WIN);

    assert_close(rate_player(event, 0).change, ARPAD_MAX_K);
    assert_close(rate_player(event, 1).change, -ARPAD_MAX_K);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/elo/1600-against-1400", test_1600_against_1400);
    g_test_add_func("/elo/equals-with-the-defaults", test_equals_with_the_defaults);
    g_test_add_func("/elo/worked-example", test_worked_example);
    g_test_add_func("/elo/worked-ladder", test_worked_ladder);
    g_test_add_func("/elo/corrected-result", test_corrected_result);
    g_test_add_func("/elo/ladder-keeps-the-stored-order", test_ladder_keeps_the_stored_order);
    g_test_add_func("/elo/performance", test_performance);
    g_test_add_func("/elo/ladder-opponent-as-rated-then", test_ladder_opponent_as_rated_then);
    g_test_add_func("/elo/extreme-ratings", test_extreme_ratings);
    return g_test_run();
}
