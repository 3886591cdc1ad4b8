/* Which K a player gets under FIDE (8.3.3). */
#include "figures.h"

static void
test_suggestions(void)
{
    /* The event is in January 2027. */
    static const struct {
        double rating;
        double k;
        ArpadDate birth;
        ArpadKSource source;
    } cases[] = {
        { 2400, 10, 0, ARPAD_K_SUGGESTED_MASTER },
        { 2400, 10, 20120000, ARPAD_K_SUGGESTED_MASTER },
        { 2399, 20, 0, ARPAD_K_SUGGESTED_ESTABLISHED },
        { 1400, 20, 0, ARPAD_K_SUGGESTED_ESTABLISHED },
        { 2300, 20, 20120000, ARPAD_K_SUGGESTED_ESTABLISHED },
        { 2299, 40, 20120000, ARPAD_K_SUGGESTED_JUNIOR },
        { 1800, 40, 20090101, ARPAD_K_SUGGESTED_JUNIOR },
        { 1800, 20, 20081231, ARPAD_K_SUGGESTED_ESTABLISHED },
        { ARPAD_NONE, 40, 19600000, ARPAD_K_SUGGESTED_NEW },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, cases[i].rating, ARPAD_NONE);

        edit_player(event, 0)->birth = cases[i].birth;

        const ArpadPlayerFigures player = rate_player(event, 0);

        assert_exact(player.listed_k, cases[i].k);
        g_assert_cmpint(player.k_source, ==, cases[i].source);
        g_assert_true(arpad_k_source_is_suggested(player.k_source));
    }
}

static void
test_own_then_event(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 2500, 2500, ARPAD_NONE, WIN);

    edit_player(event, 0)->k = 16;
    event->details.rules.k = 30;

    const ArpadPlayerFigures own = rate_player(event, 0);
    const ArpadPlayerFigures other = rate_player(event, 1);

    assert_exact(own.change, 8);
    g_assert_cmpint(own.k_source, ==, ARPAD_K_OWN);
    assert_exact(other.change, -15);
    g_assert_cmpint(other.k_source, ==, ARPAD_K_EVENT);
    g_assert_false(arpad_k_source_is_suggested(own.k_source));
    g_assert_false(arpad_k_source_is_suggested(other.k_source));
}

static void
test_old_rapid_has_one_k(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE_RAPID, 2500, ARPAD_NONE);

    event->details.start = 20220930;
    assert_exact(rate_player(event, 0).k, 20);
    g_assert_cmpint(rate_player(event, 0).k_source, ==, ARPAD_K_SUGGESTED_FOR_ALL);

    event->details.start = 20221001;
    assert_exact(rate_player(event, 0).k, 10);
}

static void
test_700_limit(void)
{
    static const struct {
        double listed;
        guint games;
        double applied;
    } cases[] = {
        { 40, 17, 40 }, { 40, 18, 38 }, { 20, 35, 20 },     { 20, 36, 19 },
        { 20, 39, 17 }, { 10, 71, 9 },  { 17.5, 40, 17.5 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1800, cases[i].listed);

        play(event, cases[i].games, 1800, WIN);

        const ArpadPlayerFigures player = rate_player(event, 0);

        assert_exact(player.listed_k, cases[i].listed);
        assert_exact(player.k, cases[i].applied);
        assert_exact(player.change, cases[i].applied * cases[i].games / 2);
        assert_exact(rate_side(event, 0, 0).k, cases[i].applied);
        assert_exact(rate_side(event, 0, 1).k, cases[i].applied);
    }
}

static void
test_700_limit_counts_rated_games(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1800, 40);

    arpad_game_set_result(test_outside_game(event, 0, 1800, WIN), 0, ARPAD_GAME_PENDING, LOSS);
    test_outside_game(event, 0, 1800, WIN)->kind = ARPAD_GAME_FORFEIT;
    play(event, 1, ARPAD_NONE, WIN);
    play(event, 17, 1800, WIN);
    assert_exact(rate_player(event, 0).k, 40);
    /* The pending game would be the 18th. */
    assert_exact(rate_side(event, 0, 0).k, 38);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fide-k/suggestions", test_suggestions);
    g_test_add_func("/fide-k/own-then-event", test_own_then_event);
    g_test_add_func("/fide-k/old-rapid-has-one-k", test_old_rapid_has_one_k);
    g_test_add_func("/fide-k/700-limit", test_700_limit);
    g_test_add_func("/fide-k/700-limit-counts-rated-games", test_700_limit_counts_rated_games);
    return g_test_run();
}
