/* The options of Classic Elo and the ladder. */
#include "figures.h"

static void
test_period(void)
{
    /* The rating that each of four wins is played at, in whole points. */
    static const double wanted[][4] = {
        [ARPAD_PERIOD_EVENT] = { 1500, 1500, 1500, 1500 },
        [ARPAD_PERIOD_ROUND] = { 1500, 1500, 1532, 1545 },
        [ARPAD_PERIOD_GAME] = { 1500, 1516, 1531, 1544 },
    };
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1500, 1500, 32, WIN);

    test_game(event, 0, 1, WIN);
    test_game(event, 0, 1, WIN)->round = 2;
    test_game(event, 0, 1, WIN)->round = 2;
    edit_game(event, 3)->date = TEST_DAY;

    for (ArpadPeriod period = ARPAD_PERIOD_EVENT; period <= ARPAD_PERIOD_GAME; period++) {
        arpad_rules_set_period(&event->details.rules, period);
        g_assert_cmpint(arpad_rules_get_period(&event->details.rules), ==, period);
        for (guint i = 0; i < event->games->len; i++)
            assert_shown(rate_side(event, i, 0).rating, wanted[period][i], 1.0);
    }
}

static void
test_event_k_and_start_rating(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, ARPAD_NONE, 1000, ARPAD_NONE, WIN);

    event->details.rules.start_rating = 1000;
    event->details.rules.k = 24;
    edit_player(event, 1)->k = 10;
    assert_exact(rate_player(event, 0).new_rating, 1012);
    assert_exact(rate_player(event, 1).new_rating, 995);
}

static void
test_no_700_limit(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_ELO, 1500, 40);

    play(event, 20, 1500, WIN);
    assert_exact(rate_player(event, 0).change, 400);
}

static ArpadEvent *
event_with_provisional_period(ArpadMethod method, double rating, double k)
{
    ArpadEvent *event = solo(method, rating, k);

    event->details.rules.provisional_games = 2;
    event->details.rules.provisional_k = 64;
    return event;
}

static void
test_provisional_period(void)
{
    for (ArpadMethod method = ARPAD_METHOD_ELO; method <= ARPAD_METHOD_LADDER; method++) {
        g_autoptr(ArpadEvent) event = event_with_provisional_period(method, ARPAD_NONE, ARPAD_NONE);

        /* A game that is not rated uses none of it up. */
        play(event, 1, ARPAD_NONE, WIN);
        play(event, 2, 1500, DRAW);
        assert_exact(rate_player(event, 0).k, 64);
        g_assert_cmpint(rate_player(event, 0).k_source, ==, ARPAD_K_PROVISIONAL);

        play(event, 1, 1500, WIN);
        assert_exact(rate_side(event, 2, 0).k, 64);
        assert_exact(rate_side(event, 2, 1).k, 64);
        assert_exact(rate_player(event, 0).k, 32);
        assert_exact(rate_player(event, 0).change, 16);
        g_assert_cmpint(rate_player(event, 0).k_source, ==, ARPAD_K_EVENT);
    }
}

static double
provisional_win(double rating, double k)
{
    g_autoptr(ArpadEvent) event = event_with_provisional_period(ARPAD_METHOD_LADDER, rating, k);

    play(event, 1, 1500, WIN);
    return rate_player(event, 0).change;
}

static void
test_who_is_provisional(void)
{
    assert_exact(provisional_win(ARPAD_NONE, ARPAD_NONE), 32);
    assert_exact(provisional_win(1500, ARPAD_NONE), 16);
    assert_exact(provisional_win(ARPAD_NONE, 10), 5);
}

static void
test_floor(void)
{
    static const struct {
        double rating;
        double after_loss;
    } cases[] = { { 1020, 1004 }, { 1016, 1000 }, { 1010, 1000 }, { 1000, 1000 }, { 900, 900 } };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const double rating = cases[i].rating;
        g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_LADDER, rating, rating, 32, LOSS);

        event->details.rules.floor = 1000;
        assert_exact(rate_player(event, 0).new_rating, cases[i].after_loss);
        assert_exact(rate_side(event, 0, 0).change, cases[i].after_loss - rating);
        g_assert_cmpint(rate_player(event, 0).floored, ==, rating < 1016);
        g_assert_cmpint(rate_side(event, 0, 0).floored, ==, rating < 1016);
        assert_exact(rate_player(event, 1).change, 16);
    }
}

static void
test_floor_acts_when_ratings_move(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_ELO, 1000, 32);

    event->details.rules.floor = 1000;
    test_outside_game(event, 0, 1000, LOSS)->round = 1;
    test_outside_game(event, 0, 1000, WIN)->round = 2;
    assert_exact(rate_player(event, 0).new_rating, 1000);
    g_assert_false(rate_player(event, 0).floored);

    event->details.rules.by_round = true;
    assert_exact(rate_player(event, 0).new_rating, 1016);
    g_assert_true(rate_player(event, 0).floored);
}

/* Players who rest on the floor share a rank only if they are on it exactly. */
static void
test_floor_is_met_exactly(void)
{
    for (int tenths = 1; tenths < 100; tenths++) {
        const double rating = 10 + tenths / 10.0;
        g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_LADDER, rating, rating, 40, LOSS);

        event->details.rules.floor = 0.1;
        assert_exact(rate_player(event, 0).new_rating, 0.1);
        assert_exact(rate_side(event, 0, 0).new_rating, 0.1);
    }
}

static void
test_gap_limit(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, 1200, 2000, 32, DRAW);

    assert_close(rate_player(event, 0).expected, 1 / 101.0);

    event->details.rules.limit_gap = true;
    assert_close(rate_player(event, 0).expected, 1 / 11.0);
    assert_close(rate_player(event, 1).expected, 10 / 11.0);
    assert_exact(rate_side(event, 0, 0).gap, -400);
    assert_exact(rate_player(event, 0).performance, 2000);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/elo-options/period", test_period);
    g_test_add_func("/elo-options/event-k-and-start-rating", test_event_k_and_start_rating);
    g_test_add_func("/elo-options/no-700-limit", test_no_700_limit);
    g_test_add_func("/elo-options/provisional-period", test_provisional_period);
    g_test_add_func("/elo-options/who-is-provisional", test_who_is_provisional);
    g_test_add_func("/elo-options/floor", test_floor);
    g_test_add_func("/elo-options/floor-acts-when-ratings-move", test_floor_acts_when_ratings_move);
    g_test_add_func("/elo-options/floor-is-met-exactly", test_floor_is_met_exactly);
    g_test_add_func("/elo-options/gap-limit", test_gap_limit);
    return g_test_run();
}
