/* FIDE's rating change (8.3) and its rounding. */
#include "arpad-fide.h"
#include "figures.h"

static void
test_worked_example(void)
{
    static const double expected[] = { 0.36, 0.57, 0.24 };
    static const double changes[] = { 12.8, -1.4, -4.8 };

    for (ArpadMethod method = ARPAD_METHOD_FIDE; arpad_method_is_fide(method); method++) {
        g_autoptr(ArpadEvent) event = test_sam(method);
        const ArpadPlayerFigures sam = rate_player(event, 0);

        for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
            assert_exact(rate_side(event, i, 0).expected, expected[i]);
            assert_exact(rate_side(event, i, 0).change, changes[i]);
        }
        assert_exact(sam.expected, 1.17);
        assert_exact(sam.change, 6.6);
        assert_exact(sam.new_rating, 1507);
        assert_exact(sam.performance, 1583);
    }
}

/* The formula would give 0.909 and +3.6. */
static void
test_table_not_formula(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1900, 1500, 40, WIN);
    const ArpadPlayerFigures ada = rate_player(event, 0);

    assert_exact(ada.expected, 0.92);
    assert_exact(ada.change, 3.2);
    assert_exact(ada.new_rating, 1903);
}

static void
test_ratings_move_once(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1700, 1700, 40, WIN);

    event->details.rules.by_round = true;
    test_game(event, 0, 1, WIN)->round = 2;
    assert_exact(rate_side(event, 1, 0).rating, 1700);
    assert_exact(rate_side(event, 0, 0).new_rating, 1740);
    assert_exact(rate_player(event, 1).change, -40);
}

static void
test_each_result(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);
    const ArpadSideFigures sam = rate_side(event, 0, 0);

    assert_exact(sam.gap, -100);
    assert_exact(sam.change_by_score[WIN], 12.8);
    assert_exact(sam.change_by_score[DRAW], 2.8);
    assert_exact(sam.change_by_score[LOSS], -7.2);
}

static void
test_outside_opponent(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);
    const ArpadSideFigures opponent = rate_side(event, 0, 1);

    assert_exact(opponent.k, 20);
    assert_exact(opponent.change, -12.8);
    assert_exact(opponent.new_rating, 1587);
}

static void
test_rounding_by_date(void)
{
    /* The gaps give expected scores of 0.75 and 0.65. */
    static const struct {
        ArpadDate start;
        double opponent;
        double change;
        double higher;
        double lower;
    } cases[] = {
        { 20180801, 1805, -2.5, 1997, 1808 },
        { 20180731, 1805, -2.5, 1998, 1808 },
        { 20180801, 1890, -1.5, 1998, 1892 },
        { 20180731, 1890, -1.5, 1999, 1892 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 2000, cases[i].opponent, 10, DRAW);

        event->details.start = cases[i].start;
        assert_exact(rate_player(event, 0).change, cases[i].change);
        assert_exact(rate_player(event, 0).new_rating, cases[i].higher);
        assert_exact(rate_player(event, 1).new_rating, cases[i].lower);
    }
}

static void
test_only_the_total_is_rounded(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 2000, 10);

    play(event, 4, 2025, DRAW);
    assert_exact(rate_side(event, 0, 0).change, 0.3);
    assert_exact(rate_player(event, 0).new_rating, 2001);
}

/* 4.1 x 15 comes out just under 61.5 in binary. */
static void
test_half_with_fractional_k(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 2000, 4.1);

    play(event, 30, 2000, WIN);
    assert_exact(rate_player(event, 0).change, 61.5);
    assert_exact(rate_player(event, 0).new_rating, 2062);
}

static void
test_fractional_ratings(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1503.5, 20);

    play(event, 1, 1500.4, DRAW);
    assert_exact(rate_player(event, 0).rating, 1504);
    assert_exact(rate_side(event, 0, 1).rating, 1500);
    assert_exact(rate_player(event, 0).expected, 0.51);
}

static void
test_1400_is_no_floor(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1400, 1399, 20, LOSS);

    event->details.rules.floor = 1400;
    assert_exact(rate_player(event, 0).new_rating, 1390);
    assert_exact(rate_player(event, 1).new_rating, 1409);

    g_assert_true(arpad_fide_is_below_list(1399, 20240301));
    g_assert_false(arpad_fide_is_below_list(1399, 20240229));
    g_assert_false(arpad_fide_is_below_list(1400, 20240301));
    g_assert_false(arpad_fide_is_below_list(ARPAD_NONE, 20240301));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fide-change/worked-example", test_worked_example);
    g_test_add_func("/fide-change/table-not-formula", test_table_not_formula);
    g_test_add_func("/fide-change/ratings-move-once", test_ratings_move_once);
    g_test_add_func("/fide-change/each-result", test_each_result);
    g_test_add_func("/fide-change/outside-opponent", test_outside_opponent);
    g_test_add_func("/fide-change/rounding-by-date", test_rounding_by_date);
    g_test_add_func("/fide-change/only-the-total-is-rounded", test_only_the_total_is_rounded);
    g_test_add_func("/fide-change/half-with-fractional-k", test_half_with_fractional_k);
    g_test_add_func("/fide-change/fractional-ratings", test_fractional_ratings);
    g_test_add_func("/fide-change/1400-is-no-floor", test_1400_is_no_floor);
    return g_test_run();
}
