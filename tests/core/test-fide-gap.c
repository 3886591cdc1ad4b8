/* The limit on the gap (8.3.1), on the last and first day of each edition. */
#include "figures.h"

typedef struct {
    ArpadDate start;
    double first;  /* the gaps that count for a 2700 against 2200... */
    double second; /* ...and against 1900 */
    double lower;  /* and for the 2200 */
} Edition;

static void
check_editions(ArpadMethod method, const Edition *editions, guint count)
{
    g_autoptr(ArpadEvent) event = duel(method, 2700, 2200, 10, WIN);

    play(event, 1, 1900, WIN);
    for (guint i = 0; i < count; i++) {
        g_test_message("%s on %u", arpad_method_to_id(method), editions[i].start);
        event->details.start = editions[i].start;
        assert_exact(rate_side(event, 0, 0).gap, editions[i].first);
        g_assert_true(arpad_same(rate_side(event, 1, 0).gap, editions[i].second));
        assert_exact(rate_side(event, 0, 1).gap, editions[i].lower);
    }
}

static void
test_standard_editions(void)
{
    static const Edition editions[] = {
        { 19700101, 350, 350, -350 }, { 20090630, 350, 350, -350 }, { 20090701, 400, 400, -400 },
        { 20211231, 400, 400, -400 }, { 20220101, 500, 400, -400 }, { 20240229, 500, 400, -400 },
        { 20240301, 400, 400, -400 }, { 20241201, 400, 400, -400 }, { 20250930, 400, 400, -400 },
        { 20251001, 500, 800, -400 },
    };

    check_editions(ARPAD_METHOD_FIDE, editions, G_N_ELEMENTS(editions));
}

static void
test_rapid_and_blitz_editions(void)
{
    static const Edition editions[] = {
        { 20120101, 500, 735, -500 },        { 20220930, 500, 735, -500 },
        { 20221001, 500, 400, -400 },        { 20240229, 500, 400, -400 },
        { 20240301, 400, 400, -400 },        { 20241130, 400, 400, -400 },
        { 20241201, 400, ARPAD_NONE, -400 }, { 20251001, 400, ARPAD_NONE, -400 },
    };

    check_editions(ARPAD_METHOD_FIDE_RAPID, editions, G_N_ELEMENTS(editions));
    check_editions(ARPAD_METHOD_FIDE_BLITZ, editions, G_N_ELEMENTS(editions));
}

static void
test_2650_rule_is_one_sided(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 2700, 2200, 10, WIN);

    edit_player(event, 1)->k = 20;
    event->details.start = 20251115;
    assert_exact(rate_player(event, 0).change, 0.4);
    assert_exact(rate_player(event, 1).change, -1.6);

    event->details.start = 20250815;
    assert_exact(rate_player(event, 0).change, 0.8);
}

static void
test_2650_rule_boundary(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 2650, 1900, 10, WIN);

    assert_exact(rate_player(event, 0).expected, 1);
    assert_exact(rate_player(event, 0).change, 0);

    edit_player(event, 0)->rating = 2649;
    assert_exact(rate_player(event, 0).expected, 0.92);
}

static void
test_published_2813(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 2813, 2400, 10, WIN);

    event->details.start = 20251107;
    assert_exact(rate_player(event, 0).expected, 0.93);
    assert_exact(rate_player(event, 1).expected, 0.08);
}

static ArpadEvent *
event_of_2023(double rating)
{
    ArpadEvent *event = solo(ARPAD_METHOD_FIDE, rating, 20);

    event->details.start = 20230601;
    return event;
}

static void
test_one_game_of_equal_gaps(void)
{
    g_autoptr(ArpadEvent) event = event_of_2023(2200);

    play(event, 3, 1700, WIN);
    assert_close(rate_player(event, 0).expected, 0.92 + 0.96 + 0.96);
}

static void
test_one_game_is_a_rated_one(void)
{
    g_autoptr(ArpadEvent) event = event_of_2023(2200);

    test_outside_game(event, 0, 1400, WIN)->kind = ARPAD_GAME_FORFEIT;
    test_outside_game(event, 0, 1400, WIN)->kind = ARPAD_GAME_NOT_RATED;
    arpad_game_set_result(test_outside_game(event, 0, 1400, WIN), 0, ARPAD_GAME_PENDING, LOSS);
    play(event, 1, ARPAD_NONE, WIN);
    play(event, 1, 1700, WIN);
    assert_exact(rate_player(event, 0).expected, 0.92);
}

static void
test_lower_rated_has_it_always(void)
{
    g_autoptr(ArpadEvent) event = event_of_2023(2000);

    play(event, 2, 2700, LOSS);
    play(event, 1, 1500, WIN);
    assert_close(rate_player(event, 0).expected, 0.08 + 0.08 + 0.92);
}

static void
test_600_rule_boundaries(void)
{
    static const struct {
        double higher;
        double lower;
        ArpadReason reason;
    } cases[] = {
        { 2601, 2001, ARPAD_REASON_GAP },
        { 2601, 2002, ARPAD_REASON_RATED },
        { 2600, 1500, ARPAD_REASON_RATED },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event =
            duel(ARPAD_METHOD_FIDE_BLITZ, cases[i].lower, cases[i].higher, 20, WIN);

        for (int side = 0; side < 2; side++) {
            const ArpadPlayerFigures player = rate_player(event, side);

            g_assert_cmpint(rate_side(event, 0, side).reason, ==, cases[i].reason);
            g_assert_cmpuint(player.rated_games, ==, cases[i].reason == ARPAD_REASON_RATED);
            g_assert_cmpint(player.change != 0, ==, cases[i].reason == ARPAD_REASON_RATED);
        }
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fide-gap/standard-editions", test_standard_editions);
    g_test_add_func("/fide-gap/rapid-and-blitz-editions", test_rapid_and_blitz_editions);
    g_test_add_func("/fide-gap/2650-rule-is-one-sided", test_2650_rule_is_one_sided);
    g_test_add_func("/fide-gap/2650-rule-boundary", test_2650_rule_boundary);
    g_test_add_func("/fide-gap/published-2813", test_published_2813);
    g_test_add_func("/fide-gap/one-game-of-equal-gaps", test_one_game_of_equal_gaps);
    g_test_add_func("/fide-gap/one-game-is-a-rated-one", test_one_game_is_a_rated_one);
    g_test_add_func("/fide-gap/lower-rated-has-it-always", test_lower_rated_has_it_always);
    g_test_add_func("/fide-gap/600-rule-boundaries", test_600_rule_boundaries);
    return g_test_run();
}
