#include "figures.h"

static void
test_set(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    test_adjust(event, BEN, TEST_DAY + 1, 1400, ARPAD_NONE);
    test_adjust(event, CLEO, TEST_DAY, 1300, 10);
    test_adjust(event, ANA, TEST_DAY + 1, 1700, ARPAD_NONE);
    test_adjust(event, CLEO, TEST_DAY, ARPAD_NONE, 20);
    g_assert_cmpuint(event->adjustments->len, ==, 3);
    g_assert_cmpuint(arpad_event_get_adjustment(event, 0)->player, ==, CLEO);
    g_assert_cmpuint(arpad_event_get_adjustment(event, 1)->player, ==, ANA);
    assert_none(arpad_adjustments_get(event->adjustments, CLEO, TEST_DAY).rating);
    assert_exact(arpad_adjustments_get(event->adjustments, CLEO, TEST_DAY).k, 20);

    test_adjust(event, ANA, TEST_DAY + 1, ARPAD_NONE, ARPAD_NONE);
    test_adjust(event, ANA, TEST_DAY + 2, ARPAD_NONE, ARPAD_NONE);
    g_assert_cmpuint(event->adjustments->len, ==, 2);
    assert_none(arpad_adjustments_get(event->adjustments, ANA, TEST_DAY + 1).rating);
    assert_exact(arpad_adjustments_get(event->adjustments, BEN, TEST_DAY + 1).rating, 1400);
}

/* Every opponent is rated as Ada is then, so that each win brings half of K. */
static void
test_rating_and_k(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, 1500, 32);

    test_outside_game(event, 0, 1500, WIN)->date = TEST_DAY;
    test_outside_game(event, 0, 1516, WIN);
    test_outside_game(event, 0, 1400, WIN)->date = TEST_DAY + 1;
    test_adjust(event, 0, TEST_DAY + 1, 1400, 10);

    const ArpadPlayerFigures ada = rate_player(event, 0);

    assert_exact(rate_side(event, 1, 0).new_rating, 1532);
    assert_exact(rate_side(event, 2, 0).rating, 1400);
    assert_exact(ada.rating, 1500);
    assert_exact(ada.change, 37);
    assert_exact(ada.adjusted, -132);
    assert_exact(ada.new_rating, 1405);
    assert_exact(ada.peak, 1532);
    assert_exact(ada.k, 10);
}

static void
test_after_the_last_game(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_LADDER, 1500, 1500, 32, WIN);

    event->details.rules.floor = 1400;
    test_adjust(event, 1, TEST_DAY, 1300, 16);
    assert_exact(rate_side(event, 0, 1).new_rating, 1484);
    assert_exact(rate_player(event, 1).new_rating, 1300);
    assert_exact(rate_player(event, 1).listed_k, 16);
    assert_exact(rate_player(event, 0).new_rating, 1516);
}

/* All the same K, so that only the source tells them apart. */
static void
test_source_of_each_k(void)
{
    static const ArpadKSource sources[] = { ARPAD_K_PROVISIONAL, ARPAD_K_EVENT, ARPAD_K_ADJUSTED,
                                            ARPAD_K_ADJUSTED };
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, ARPAD_NONE, ARPAD_NONE);

    event->details.rules.provisional_games = 1;
    event->details.rules.provisional_k = ARPAD_DEFAULT_K;
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
        test_outside_game(event, 0, 1500, DRAW)->date = TEST_DAY + i;
    test_adjust(event, 0, TEST_DAY + 2, ARPAD_NONE, ARPAD_DEFAULT_K);
    test_adjust(event, 0, TEST_DAY + 3, ARPAD_NONE, ARPAD_DEFAULT_K);
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
        g_assert_cmpint(rate_side(event, i, 0).k_source, ==, sources[i]);

    edit_player(event, 0)->k = 20;
    g_assert_cmpint(rate_side(event, 1, 0).k_source, ==, ARPAD_K_OWN);
    assert_exact(rate_side(event, 2, 0).k, ARPAD_DEFAULT_K);
}

static void
test_k_ends_the_provisional_period(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, ARPAD_NONE, ARPAD_NONE);

    event->details.rules.provisional_games = 5;
    event->details.rules.provisional_k = 64;
    test_outside_game(event, 0, 1500, WIN)->date = TEST_DAY;
    test_adjust(event, 0, TEST_DAY, ARPAD_NONE, 10);
    assert_exact(rate_player(event, 0).new_rating, 1505);
    assert_exact(rate_player(event, 0).k, 10);
}

static void
test_other_methods_ignore_them(void)
{
    for (ArpadMethod method = 0; method < ARPAD_METHOD_LADDER; method++) {
        g_autoptr(ArpadEvent) event = duel(method, 1500, 1500, 20, WIN);

        edit_game(event, 0)->date = TEST_DAY;
        test_adjust(event, 0, TEST_DAY, 2000, 40);
        assert_exact(rate_player(event, 0).new_rating, 1510);
        assert_exact(rate_player(event, 0).adjusted, 0);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/adjustments/set", test_set);
    g_test_add_func("/adjustments/rating-and-k", test_rating_and_k);
    g_test_add_func("/adjustments/after-the-last-game", test_after_the_last_game);
    g_test_add_func("/adjustments/source-of-each-k", test_source_of_each_k);
    g_test_add_func("/adjustments/k-ends-the-provisional-period",
                    test_k_ends_the_provisional_period);
    g_test_add_func("/adjustments/other-methods-ignore-them", test_other_methods_ignore_them);
    return g_test_run();
}
