/* Events that FIDE rates month by month, and other games of the month. */
#include "arpad-checks.h"
#include "arpad-months.h"
#include "arpad-next-event.h"
#include "arpad-test-months.h"
#include "figures.h"

static ArpadMonthFigures
rate_month(const ArpadEvent *event, guint place)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) months = arpad_months_new(ratings, 0);

    g_assert_cmpuint(place, <, months->len);
    return g_array_index(months, ArpadMonthFigures, place);
}

static bool
is_long(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    return arpad_ratings_get_first_month(ratings) != 0;
}

static void
play_on(ArpadEvent *event, ArpadDate day, guint games, double opponent, ArpadScore score)
{
    test_outside_game(event, 0, opponent, score)->date = day;
    play(event, games - 1, opponent, score);
}

static ArpadEvent *
season(double rating, double k)
{
    ArpadEvent *event = solo(ARPAD_METHOD_FIDE, rating, k);

    event->details.start = SEPTEMBER;
    return event;
}

static void
test_each_month_has_its_rating(void)
{
    g_autoptr(ArpadEvent) event = test_season();

    g_assert_cmpuint(rate_month(event, 0).month, ==, SEPTEMBER);
    assert_exact(rate_month(event, 0).change, 10);
    g_assert_cmpuint(rate_month(event, 1).month, ==, OCTOBER);
    assert_exact(rate_month(event, 1).change, 0);
    assert_exact(rate_side(event, 1, 0).rating, 1810);
    assert_exact(rate_player(event, 0).change, 10);
    assert_exact(rate_player(event, 0).new_rating, 1810);

    /* Another event has moved her too. */
    test_adjust(event, 0, OCTOBER, 1850, ARPAD_NONE);
    assert_exact(rate_month(event, 1).change, -1.2);
    assert_exact(rate_player(event, 0).adjusted, 40);
    assert_exact(rate_player(event, 0).new_rating, 1849);

    g_array_set_size(event->adjustments, 0);
    assert_exact(rate_month(event, 1).change, 0.2);
    assert_exact(rate_month(event, 1).new_rating, 1810);
}

static void
test_what_is_long(void)
{
    g_autoptr(ArpadEvent) event = test_season();

    edit_game(event, 1)->date = ARPAD_DATE(2026, 10, 6);
    g_assert_false(is_long(event));
    assert_exact(rate_side(event, 1, 0).rating, 1800);
    event->details.end = ARPAD_DATE(2026, 10, 7);
    g_assert_true(is_long(event));
    event->details.rules.by_month = false;
    g_assert_false(is_long(event));
    event->details.rules.by_month = true;
    edit_game(event, 0)->date = edit_game(event, 1)->date = 0;
    g_assert_false(is_long(event));
}

static void
test_limit_by_month(void)
{
    g_autoptr(ArpadEvent) event = season(1800, 40);

    play_on(event, SEPTEMBER, 18, 1800, WIN);
    play_on(event, NOVEMBER, 10, 1800, WIN);
    assert_exact(rate_month(event, 0).k, 38);
    assert_exact(rate_side(event, 17, 0).k, 38);
    assert_exact(rate_side(event, 18, 0).k, 40);
    assert_exact(rate_player(event, 0).change, 38 * 9 + 40 * 5);

    arpad_adjustments_set(event->adjustments,
                          (ArpadAdjustment){ 0, NOVEMBER, ARPAD_NONE, ARPAD_NONE, 10 });
    play_on(event, ARPAD_DATE(2026, 12, 1), 10, 1800, WIN);
    assert_exact(rate_month(event, 1).k, 35);
    assert_exact(rate_month(event, 2).k, 40);
}

static void
test_rounding_by_month(void)
{
    g_autoptr(ArpadEvent) event = season(1800, 20);

    play_on(event, SEPTEMBER, 1, 1815, DRAW);
    play_on(event, NOVEMBER, 1, 1815, DRAW);
    assert_exact(rate_player(event, 0).change, 0.8);
    assert_exact(rate_player(event, 0).new_rating, 1800);
    event->details.rules.by_month = false;
    assert_exact(rate_player(event, 0).new_rating, 1801);
}

static void
test_k_follows_the_lists(void)
{
    g_autoptr(ArpadEvent) event = season(2395, ARPAD_NONE);

    play_on(event, SEPTEMBER, 1, 2400, WIN);
    play_on(event, OCTOBER, 1, 2400, LOSS);
    play_on(event, NOVEMBER, 1, 2400, DRAW);
    test_adjust(event, 0, OCTOBER, 2405, ARPAD_NONE);
    test_adjust(event, 0, NOVEMBER, 2390, ARPAD_NONE);
    assert_exact(rate_side(event, 0, 0).k, 20);
    assert_exact(rate_side(event, 1, 0).k, 10);
    assert_exact(rate_side(event, 2, 0).k, 10);
    test_adjust(event, 0, OCTOBER, 2405, 20);
    assert_exact(rate_side(event, 2, 0).k, 20);
}

static void
test_rated_half_way(void)
{
    g_autoptr(ArpadEvent) event = season(ARPAD_NONE, ARPAD_NONE);

    play_on(event, SEPTEMBER, 5, 1700, DRAW);
    play_on(event, NOVEMBER, 1, 1729, WIN);
    test_adjust(event, 0, OCTOBER, 1729, ARPAD_NONE);

    const ArpadPlayerFigures player = rate_player(event, 0);

    g_assert_cmpint(rate_side(event, 0, 0).reason, ==, ARPAD_REASON_UNRATED_PLAYER);
    g_assert_cmpuint(player.rated_games, ==, 1);
    assert_exact(player.rating, 1729);
    assert_exact(player.new_rating, 1749);
    assert_none(player.first_rating);
}

static void
test_other_games(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1800, 40);

    play(event, 9, 1800, WIN);
    edit_player(event, 0)->other_games = 8;
    assert_exact(rate_player(event, 0).k, 40);
    test_outside_game(event, 0, 1800, LOSS)->kind = ARPAD_GAME_PENDING;
    assert_exact(rate_side(event, 9, 0).k, 38);
    edit_player(event, 0)->other_games = 9;
    assert_exact(rate_player(event, 0).change, 171);
    event->details.rules.method = ARPAD_METHOD_ELO;
    assert_exact(rate_player(event, 0).k, 40);
}

static ArpadPlayer
follow(const ArpadEvent *event, bool new_ratings, ArpadDate start)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadEvent) next = arpad_next_event_new(ratings, new_ratings, start);

    return *arpad_event_get_player(next, 0);
}

static void
test_next_event(void)
{
    g_autoptr(ArpadEvent) event = test_season();

    arpad_adjustments_set(event->adjustments, (ArpadAdjustment){ 0, OCTOBER, 1850, 40, 4 });
    assert_exact(follow(event, false, OCTOBER + 20).rating, 1850);
    g_assert_cmpuint(follow(event, false, OCTOBER + 20).other_games, ==, 5);
    g_assert_cmpuint(follow(event, false, NOVEMBER).other_games, ==, 0);
    assert_exact(follow(event, true, NOVEMBER).rating, 1848);
    assert_exact(follow(event, true, NOVEMBER).k, 40);
}

static void
assert_only_finding(const ArpadEvent *event, ArpadFindingKind kind)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) findings = arpad_checks_new(ratings);

    g_assert_cmpuint(findings->len, ==, 1);
    g_assert_cmpint(g_array_index(findings, ArpadFinding, 0).kind, ==, kind);
    g_assert_cmpuint(g_array_index(findings, ArpadFinding, 0).month, ==, OCTOBER);
}

static void
test_checks(void)
{
    g_autoptr(ArpadEvent) event = test_season();

    test_adjust(event, 0, OCTOBER, 181, ARPAD_NONE);
    assert_only_finding(event, ARPAD_FINDING_MONTH_RATING);
    test_adjust(event, 0, OCTOBER, 1810, 200);
    assert_only_finding(event, ARPAD_FINDING_MONTH_K);
    test_adjust(event, 0, OCTOBER, ARPAD_NONE, 20);
    assert_only_finding(event, ARPAD_FINDING_STALE_RATINGS);
    arpad_adjustments_set(event->adjustments, (ArpadAdjustment){ 0, OCTOBER, 1810, 20, 700 });
    assert_only_finding(event, ARPAD_FINDING_ZERO_K);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/months/each-month-has-its-rating", test_each_month_has_its_rating);
    g_test_add_func("/months/what-is-long", test_what_is_long);
    g_test_add_func("/months/limit-by-month", test_limit_by_month);
    g_test_add_func("/months/rounding-by-month", test_rounding_by_month);
    g_test_add_func("/months/k-follows-the-lists", test_k_follows_the_lists);
    g_test_add_func("/months/rated-half-way", test_rated_half_way);
    g_test_add_func("/months/other-games", test_other_games);
    g_test_add_func("/months/next-event", test_next_event);
    g_test_add_func("/months/checks", test_checks);
    return g_test_run();
}
