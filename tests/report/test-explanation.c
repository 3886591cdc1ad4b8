#include "arpad-explanation.h"
#include "arpad-test-months.h"

enum {
    GAP_STEP,
    EXPECTED_STEP,
    K_STEP,
    CHANGE_STEP,
    NEW_RATING_STEP,
};

static void
assert_step(const ArpadEvent *event, guint game, int side, guint index, const char *working,
            const char *figure)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) steps = arpad_explain(ratings, game, side);

    g_assert_cmpuint(index, <, steps->len);
    g_assert_cmpstr(g_array_index(steps, ArpadStep, index).working, ==, working);
    g_assert_cmpstr(g_array_index(steps, ArpadStep, index).figure, ==, figure);
}

/* The first, with K 20, beats the second. */
static ArpadEvent *
one_win(ArpadMethod method, ArpadDate start, double winner, double loser)
{
    ArpadEvent *event = test_event(method);

    event->details.start = start;
    test_player(event, "Ada", winner, 20);
    test_player(event, "Ben", loser, 20);
    test_game(event, 0, 1, ARPAD_SCORE_WIN);
    return event;
}

static void
test_table(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    assert_step(event, 0, 0, GAP_STEP, "1500 − 1600 = −100", "−100");
    assert_step(event, 0, 0, EXPECTED_STEP,
                "FIDE’s table 8.1.2, gaps of 99 to 106: 0.64 for the higher rating, 0.36 for the "
                "lower",
                "0.36");
    assert_step(event, 0, 0, CHANGE_STEP, "20 × (1 − 0.36)", "+12.8");
    assert_step(event, 0, 0, NEW_RATING_STEP,
                "From 1500, with +6.6 over 3 rated games\n"
                "The total is rounded once, to a whole number.",
                "1507");
    assert_step(event, 0, 1, K_STEP, "An outside opponent is given the player’s K", "20");
}

static void
test_formula_of_a_pending_game(void)
{
    g_autoptr(ArpadEvent) event = one_win(ARPAD_METHOD_ELO, TEST_DAY, 1500, 1500);

    arpad_game_set_result(&g_array_index(event->games, ArpadGame, 0), 0, ARPAD_GAME_PENDING, 0);
    assert_step(event, 0, 0, EXPECTED_STEP, "1 / (1 + 10^(0 / 400))", "0.500");
    assert_step(event, 0, 0, CHANGE_STEP, "20 × (1 − 0.500)", "+10.0");
    assert_step(event, 0, 0, CHANGE_STEP + 1, "20 × (½ − 0.500)", "0.0");
    assert_step(event, 0, 0, CHANGE_STEP + 2, "20 × (0 − 0.500)", "−10.0");
}

static void
test_gap_limits(void)
{
    g_autoptr(ArpadEvent) event = one_win(ARPAD_METHOD_FIDE, ARPAD_DATE(2008, 1, 1), 2000, 1500);

    assert_step(event, 0, 0, GAP_STEP, "2000 − 1500 = 500\nA gap counts as at most 350.", "350");
    event->details.start = ARPAD_DATE(2023, 1, 1);
    test_outside_game(event, 0, 1450, ARPAD_SCORE_WIN);
    assert_step(event, 0, 0, GAP_STEP,
                "2000 − 1500 = 500\nThe limit of 400 holds only in the game with the largest gap.",
                "500");
    assert_step(event, 0, 1, GAP_STEP, "1500 − 2000 = −500\nA gap counts as at most 400.", "−400");
    assert_step(event, 1, 0, GAP_STEP, "2000 − 1450 = 550\nA gap counts as at most 400.", "400");
    event->details.rules.method = ARPAD_METHOD_ELO;
    assert_step(event, 0, 0, GAP_STEP, "2000 − 1500 = 500", "500");
    event->details.rules.limit_gap = true;
    assert_step(event, 0, 0, GAP_STEP, "2000 − 1500 = 500\nA gap counts as at most 400.", "400");
}

static void
test_no_limit_from_2650(void)
{
    g_autoptr(ArpadEvent) event = one_win(ARPAD_METHOD_FIDE, ARPAD_DATE(2025, 11, 1), 2700, 1900);

    assert_step(event, 0, 0, GAP_STEP,
                "2700 − 1900 = 800\nThere is no limit for a player rated 2650 or more.", "800");
    assert_step(event, 0, 0, EXPECTED_STEP,
                "FIDE’s table 8.1.2, gaps from 736: 1.00 for the higher rating, 0.00 for the lower",
                "1.00");
    assert_step(event, 0, 1, GAP_STEP, "1900 − 2700 = −800\nA gap counts as at most 400.", "−400");
}

static void
test_limit_of_700(void)
{
    g_autoptr(ArpadEvent) event = one_win(ARPAD_METHOD_FIDE, TEST_DAY, 1500, 1500);

    while (event->games->len < 39)
        test_game(event, 0, 1, ARPAD_SCORE_DRAW);
    assert_step(event, 0, 0, K_STEP,
                "For players with 30 games or more who never reached 2400. Lowered from 20 to 17: "
                "K × games may not pass 700",
                "17");
    assert_step(event, 0, 0, CHANGE_STEP, "17 × (1 − 0.50)", "+8.5");
}

static void
test_floor(void)
{
    g_autoptr(ArpadEvent) event = one_win(ARPAD_METHOD_LADDER, TEST_DAY, 1500, 1500);

    event->details.rules.floor = 1496;
    assert_step(event, 0, 0, CHANGE_STEP, "20 × (1 − 0.500)", "+10.0");
    assert_step(event, 0, 1, CHANGE_STEP, "20 × (0 − 0.500)\nThe floor of 1496 cuts the loss.",
                "−4.0");
    assert_step(event, 0, 1, NEW_RATING_STEP, "From 1500, with −4.0 over 1 rated game", "1496.0");
    event->details.rules.method = ARPAD_METHOD_ELO;
    assert_step(event, 0, 1, CHANGE_STEP, "20 × (0 − 0.500)", "−10.0");
    assert_step(event, 0, 1, NEW_RATING_STEP,
                "From 1500, with −4.0 over 1 rated game\nThe floor of 1496 cuts the loss.",
                "1496.0");
}

static void
test_not_rated(void)
{
    static const struct {
        double ratings[2];
        ArpadGameKind kind;
        bool alone;
        const char *words;
    } cases[] = {
        { { 1500, 1500 }, ARPAD_GAME_BYE, true, "A bye counts" },
        { { 1500, 1500 }, ARPAD_GAME_FORFEIT, false, "A forfeit counts" },
        { { 1500, 1500 }, ARPAD_GAME_NOT_RATED, false, "marked as not rated" },
        { { 1500, 1500 }, ARPAD_GAME_PLAYED, true, "no opponent" },
        { { 1500, ARPAD_NONE }, ARPAD_GAME_PLAYED, false, "opponent has no rating" },
        { { ARPAD_NONE, 1500 }, ARPAD_GAME_PLAYED, false, "towards a first rating" },
        { { 2700, 2100 }, ARPAD_GAME_PLAYED, false, "gap is 600 or more" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event =
            one_win(ARPAD_METHOD_FIDE_RAPID, TEST_DAY, cases[i].ratings[0], cases[i].ratings[1]);
        ArpadGame *game = &g_array_index(event->games, ArpadGame, 0);

        game->kind = cases[i].kind;
        if (cases[i].alone)
            game->sides[1] = (ArpadSide){ .kind = ARPAD_SIDE_NOBODY };

        g_autoptr(ArpadRatings) ratings = arpad_rate(event);
        g_autoptr(GArray) steps = arpad_explain(ratings, 0, 0);

        g_assert_cmpuint(steps->len, ==, arpad_has(cases[i].ratings[0]) ? 1 : 2);
        g_assert_nonnull(strstr(g_array_index(steps, ArpadStep, 0).working, cases[i].words));
    }
}

static void
test_source_of_each_k(void)
{
    static const char *const sources[] = { "first games", "without their own", "adjustment" };
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ada = test_player(event, "Ada", ARPAD_NONE, ARPAD_NONE);

    event->details.rules.provisional_games = 1;
    event->details.rules.provisional_k = 16;
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
        test_outside_game(event, ada, 1500, ARPAD_SCORE_WIN)->date = TEST_DAY + i;
    test_adjust(event, ada, TEST_DAY + 2, ARPAD_NONE, 48);

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(GArray) steps = arpad_explain(ratings, i, 0);

        g_assert_true(
            g_str_has_suffix(g_array_index(steps, ArpadStep, K_STEP).working, sources[i]));
    }
}

static void
test_month(void)
{
    g_autoptr(ArpadEvent) event = test_season();

    arpad_adjustments_set(event->adjustments, (ArpadAdjustment){ 0, OCTOBER, 1850, 40, 19 });
    assert_step(event, 0, 0, 1 + NEW_RATING_STEP,
                "From 1800, with +10.0 over 1 rated game\n"
                "Each month’s total is rounded to a whole number.",
                "1810");
    assert_step(event, 0, 0, 2 + NEW_RATING_STEP, "After October 2026", "1848");
    assert_step(event, 1, 0, 1 + GAP_STEP, "1850 − 1810 = 40", "40");
    assert_step(event, 1, 0, 1 + K_STEP,
                "Given for this month or an earlier one. Lowered from 40 to 35: K × games may not "
                "pass 700, with 19 games in other events",
                "35");
}

static void
test_first_rating(void)
{
    g_autoptr(ArpadEvent) event = one_win(ARPAD_METHOD_FIDE, TEST_DAY, ARPAD_NONE, 1832);
    ArpadPlayer *ada = g_ptr_array_index(event->players, 0);

    assert_step(event, 0, 0, 1,
                "This event: 1 of 1 against an average of 1832\n"
                "Not yet: needs 4 more games against rated players",
                "–");
    ada->earlier = (ArpadEarlierGames){ 4, 4, 1918.75 };
    assert_step(event, 0, 0, 1,
                "Earlier: 2 of 4 against an average of 1919\n"
                "This event: 1 of 1 against an average of 1832\n"
                "With two draws against 1800: 4 of 7 against an average of 1872\n"
                "The performance of that, up to 2200",
                "1922");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/explanation/table", test_table);
    g_test_add_func("/explanation/formula-of-a-pending-game", test_formula_of_a_pending_game);
    g_test_add_func("/explanation/gap-limits", test_gap_limits);
    g_test_add_func("/explanation/no-limit-from-2650", test_no_limit_from_2650);
    g_test_add_func("/explanation/limit-of-700", test_limit_of_700);
    g_test_add_func("/explanation/floor", test_floor);
    g_test_add_func("/explanation/not-rated", test_not_rated);
    g_test_add_func("/explanation/source-of-each-k", test_source_of_each_k);
    g_test_add_func("/explanation/month", test_month);
    g_test_add_func("/explanation/first-rating", test_first_rating);
    return g_test_run();
}
