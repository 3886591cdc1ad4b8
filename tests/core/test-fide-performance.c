/* FIDE's performance (C.07, 10.1 and 10.2), and the first rating that is made from it (8.2). */
#include "figures.h"

static ArpadEvent *
event_with_record(double rating, double opponent, guint wins, guint draws, guint losses)
{
    ArpadEvent *event = solo(ARPAD_METHOD_FIDE, rating, ARPAD_NONE);

    play(event, wins, opponent, WIN);
    play(event, draws, opponent, DRAW);
    play(event, losses, opponent, LOSS);
    return event;
}

static double
performance_of(double opponent, guint wins, guint draws, guint losses)
{
    g_autoptr(ArpadEvent) event = event_with_record(1800, opponent, wins, draws, losses);

    return rate_player(event, 0).performance;
}

static void
test_not_a_straight_line(void)
{
    assert_exact(performance_of(1800, 3, 0, 1), 1993);
    assert_exact(performance_of(1800, 1, 0, 3), 1607);
}

static void
test_all_or_nothing(void)
{
    assert_exact(performance_of(1800, 3, 0, 0), 2600);
    assert_exact(performance_of(1800, 0, 0, 3), 1000);
    assert_none(performance_of(1800, 0, 0, 0));
}

/* 62.5% counts as 63 and 37.5% as 38, so the two do not mirror each other. */
static void
test_share_halves_up(void)
{
    assert_exact(performance_of(1800, 2, 1, 1), 1800 + 95);
    assert_exact(performance_of(1800, 1, 1, 2), 1800 - 87);
}

static void
test_mean_halves_up(void)
{
    g_autoptr(ArpadEvent) event = event_with_record(1800, 1800, 0, 1, 0);

    play(event, 1, 1801, DRAW);
    assert_exact(rate_player(event, 0).average_opponent, 1801);
    play(event, 1, 1800, DRAW);
    assert_exact(rate_player(event, 0).performance, 1800);
}

static void
test_no_limit_on_the_gap(void)
{
    assert_exact(performance_of(2700, 0, 1, 0), 2700);
}

static void
test_games_void_by_600_rule_count(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE_RAPID, 1800, 2700, 20, DRAW);

    g_assert_cmpuint(rate_player(event, 0).rated_games, ==, 0);
    assert_exact(rate_player(event, 0).performance, 2700);
}

static void
test_published_first_rating(void)
{
    static const double opponents[] = { 1902, 1877, 1884, 2012, 1832 };
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, ARPAD_NONE, ARPAD_NONE);

    for (guint i = 0; i < G_N_ELEMENTS(opponents); i++)
        play(event, 1, opponents[i], i < 3 ? WIN : LOSS);

    const ArpadPlayerFigures player = rate_player(event, 0);

    assert_exact(player.first_rating, 1922);
    assert_exact(player.performance, 1901 + 72);
    g_assert_cmpuint(player.rated_games, ==, 5);
    assert_exact(player.rated_score, 3);
    assert_none(player.k);
    assert_none(player.expected);
    assert_none(player.change);
    assert_none(player.new_rating);
}

static void
test_first_rating_conditions(void)
{
    static const struct {
        double opponent;
        guint wins, draws, losses;
        ArpadFirstRating state;
        double rating;
    } cases[] = {
        { 1800, 2, 0, 2, ARPAD_FIRST_RATING_TOO_FEW_GAMES, ARPAD_NONE },
        { ARPAD_NONE, 5, 0, 0, ARPAD_FIRST_RATING_TOO_FEW_GAMES, ARPAD_NONE },
        { 2400, 0, 0, 5, ARPAD_FIRST_RATING_NO_POINTS, ARPAD_NONE },
        { 1800, 0, 1, 4, ARPAD_FIRST_RATING_EARNED, 1800 - 230 },
        { 2400, 5, 0, 0, ARPAD_FIRST_RATING_EARNED, 2200 },
        { 1562, 0, 1, 4, ARPAD_FIRST_RATING_EARNED, 1400 },
        { 1561, 0, 1, 4, ARPAD_FIRST_RATING_TOO_LOW, ARPAD_NONE },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = event_with_record(
            ARPAD_NONE, cases[i].opponent, cases[i].wins, cases[i].draws, cases[i].losses);
        const ArpadPlayerFigures player = rate_player(event, 0);

        g_assert_cmpint(player.first_rating_state, ==, cases[i].state);
        g_assert_true(arpad_same(player.first_rating, cases[i].rating));
    }
}

static void
test_first_rating_from_march_2024(void)
{
    g_autoptr(ArpadEvent) event = event_with_record(ARPAD_NONE, 1800, 0, 5, 0);

    event->details.start = 20240301;
    assert_exact(rate_player(event, 0).first_rating, 1800);

    event->details.start = 20240229;
    assert_none(rate_player(event, 0).first_rating);
    g_assert_cmpint(rate_player(event, 0).first_rating_state, ==, ARPAD_FIRST_RATING_OLD_RULES);
}

static void
test_first_rating_not_needed(void)
{
    g_autoptr(ArpadEvent) rated = event_with_record(1500, 1800, 0, 5, 0);
    g_autoptr(ArpadEvent) elo = event_with_record(ARPAD_NONE, 1800, 0, 5, 0);

    elo->details.rules.method = ARPAD_METHOD_ELO;
    assert_none(rate_player(rated, 0).first_rating);
    assert_none(rate_player(elo, 0).first_rating);
    g_assert_cmpint(rate_player(rated, 0).first_rating_state, ==, ARPAD_FIRST_RATING_NOT_NEEDED);
    g_assert_cmpint(rate_player(elo, 0).first_rating_state, ==, ARPAD_FIRST_RATING_NOT_NEEDED);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fide-performance/not-a-straight-line", test_not_a_straight_line);
    g_test_add_func("/fide-performance/all-or-nothing", test_all_or_nothing);
    g_test_add_func("/fide-performance/share-halves-up", test_share_halves_up);
    g_test_add_func("/fide-performance/mean-halves-up", test_mean_halves_up);
    g_test_add_func("/fide-performance/no-limit-on-the-gap", test_no_limit_on_the_gap);
    g_test_add_func("/fide-performance/games-void-by-600-rule-count",
                    test_games_void_by_600_rule_count);
    g_test_add_func("/fide-performance/published-first-rating", test_published_first_rating);
    g_test_add_func("/fide-performance/first-rating-conditions", test_first_rating_conditions);
    g_test_add_func("/fide-performance/first-rating-from-march-2024",
                    test_first_rating_from_march_2024);
    g_test_add_func("/fide-performance/first-rating-not-needed", test_first_rating_not_needed);
    return g_test_run();
}
