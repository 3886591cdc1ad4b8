#include "capture.h"
#include "tables.h"

static void
test_one_player(void)
{
    g_autoptr(ArpadReport) report = summarise(test_sam(ARPAD_METHOD_FIDE));

    g_assert_cmpstr(report->title, ==, "Results Summary");
    g_assert_null(report->subtitle);
    assert_row(report, 0, 0, "1|Sam|1500|20|3|1½|1.17|+6.6|1507|1583");
    assert_row(report, 1, 0, "1|Outside opponent|1600|1|0.36|+12.8");
    assert_row(report, 1, 1, "2|Outside opponent|1450|½|0.57|−1.4");
    assert_row(report, 1, 2, "3|Outside opponent|1700|0|0.24|−4.8");
    g_assert_cmpuint(report->key->len + report->warnings->len, ==, 0);
    g_assert_cmpuint(report->notes->len, ==, 1);
    g_assert_true(says(report->notes, "unofficial"));
    g_assert_true(says(report->notes, "forecast"));
}

static void
test_games_not_rated(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId ada = test_player(event, "Ada", 1900, 20);

    test_outside_game(event, ada, ARPAD_NONE, ARPAD_SCORE_WIN)->date = TEST_DAY;
    arpad_game_set_result(test_outside_game(event, ada, 1800, 0), 0, ARPAD_GAME_PENDING, 0);
    arpad_game_swap_sides(test_outside_game(event, ada, 1900, ARPAD_SCORE_WIN));

    g_autoptr(ArpadReport) report = summarise(event);

    assert_row(report, 1, 0, "2027-01-02|Outside opponent|–|1|–|–|Unrated opponent");
    assert_row(report, 1, 1, "–|Outside opponent|1800|–|–|–|No result yet");
    assert_row(report, 1, 2, "–|Outside opponent|1900|1|0.50|+10.0|");
    g_assert_true(says(report->warnings, "1 result is still missing"));
    g_assert_true(says(report->notes, "Points include"));
}

static void
test_ranks(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_ELO);
    const ArpadPlayerId ana = test_player(event, "Ana", 1500, ARPAD_NONE);
    const ArpadPlayerId ben = test_player(event, "Ben", ARPAD_NONE, ARPAD_NONE);

    test_player(event, NULL, 1300, ARPAD_NONE);
    test_game(event, ben, ana, ARPAD_SCORE_WIN);

    g_autoptr(ArpadReport) report = summarise(event);

    g_assert_cmpuint(report->tables->len, ==, 1);
    assert_row(report, 0, 0, "1|Ben|1500|32|1|1|0.500|+16.0|1516.0|2300");
    assert_row(report, 0, 1, "2|Ana|1500|32|1|0|0.500|−16.0|1484.0|700");
    assert_row(report, 0, 2, "2|Player 3|1300|32|0|0|0.000|0.0|1300.0|–");
    g_assert_false(says(report->notes, "FIDE"));
}

static void
test_k_marks(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId ana = test_player(event, "Ana", 1800, ARPAD_NONE);
    const ArpadPlayerId ben = test_player(event, "Ben", 1800, 40);

    test_player(event, "Cleo", 1700, ARPAD_NONE);
    test_player(event, "Gus", ARPAD_NONE, ARPAD_NONE);
    for (int i = 0; i < 39; i++)
        test_game(event, ana, ben, ARPAD_SCORE_DRAW);

    g_autoptr(ArpadReport) report = summarise(event);

    assert_row(report, 0, 0, "1|Ana|1800|17*†|39|19½|19.50|0.0|1800|1800");
    assert_row(report, 0, 1, "1|Ben|1800|17†|39|19½|19.50|0.0|1800|1800");
    assert_row(report, 0, 2, "3|Cleo|1700|20*|0|0|0.00|0.0|1700|–");
    assert_row(report, 0, 3, "3|Gus|–|–|0|0|–|–|–|–");
    g_assert_true(says(report->notes, "An unrated player has no change"));
    g_assert_cmpuint(report->key->len, ==, 2);
    g_assert_nonnull(strstr(find_entry(report->key, "*"), "Suggested"));
    g_assert_nonnull(strstr(find_entry(report->key, "†"), "700"));
}

static ArpadReport *
summarise_newcomer(guint draws)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId gus = test_player(event, "Gus", ARPAD_NONE, ARPAD_NONE);

    for (guint i = 0; i < draws; i++)
        test_outside_game(event, gus, 1660, ARPAD_SCORE_DRAW);
    return summarise(event);
}

static void
test_first_rating(void)
{
    g_autoptr(ArpadReport) early = summarise_newcomer(3);
    g_autoptr(ArpadReport) earned = summarise_newcomer(5);

    g_assert_true(says(early->notes, "needs 2 more games"));
    g_assert_null(find_entry(early->key, "‡"));
    assert_row(earned, 0, 0, "1|Gus|–|–|5|2½|–|–|1700‡|1660");
    g_assert_cmpstr(find_entry(earned->key, "‡"), ==, "First rating.");
    g_assert_false(says(earned->notes, "Unrated"));
}

static ArpadReport *
summarise_game(double rating, double opponent, ArpadScore score, ArpadDate start)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    event->details.start = start;
    test_outside_game(event, test_player(event, "Ada", rating, 20), opponent, score);
    return summarise(event);
}

static void
test_under_1400(void)
{
    g_autoptr(ArpadReport) falls = summarise_game(1400, 1400, ARPAD_SCORE_LOSS, TEST_DAY);
    g_autoptr(ArpadReport) rises = summarise_game(1399, 1390, ARPAD_SCORE_WIN, TEST_DAY);
    g_autoptr(ArpadReport) old = summarise_game(1200, 1200, 0, ARPAD_DATE(2024, 2, 29));

    g_assert_true(says(falls->notes, "under 1400 as unrated"));
    g_assert_false(says(falls->notes, "no rating under 1400"));
    g_assert_true(says(rises->notes, "no rating under 1400. 2 such"));
    g_assert_false(says(rises->notes, "as unrated"));
    g_assert_false(says(old->notes, "1400"));
}

static ArpadReport *
summarise_with_options(ArpadMethod method)
{
    ArpadEvent *event = test_event(method);
    ArpadRules *rules = &event->details.rules;

    event->details.name = g_strdup("Club Night");
    event->details.place = g_strdup("Tromsø");
    event->details.end = ARPAD_DATE(2027, 1, 5);
    *rules = (ArpadRules){ method,
                           .k = 24,
                           .by_round = true,
                           .start_rating = 1000,
                           .provisional_games = 5,
                           .provisional_k = 50,
                           .floor = 1500,
                           .limit_gap = true };
    test_outside_game(event, test_player(event, "Ada", 1505, ARPAD_NONE), 1505, ARPAD_SCORE_LOSS);
    return summarise(event);
}

static void
test_details(void)
{
    g_autoptr(ArpadReport) elo = summarise_with_options(ARPAD_METHOD_ELO);
    g_autoptr(ArpadReport) blitz = summarise_with_options(ARPAD_METHOD_FIDE_BLITZ);

    g_assert_cmpstr(elo->title, ==, "Club Night");
    g_assert_cmpstr(elo->subtitle, ==, "Results Summary");
    g_assert_cmpstr(find_entry(elo->details, "Dates"), ==, "2 January 2027 to 5 January 2027");
    g_assert_cmpstr(find_entry(elo->details, "Place"), ==, "Tromsø");
    g_assert_null(find_entry(elo->details, "Director"));
    g_assert_cmpstr(
        find_entry(elo->details, "Rules"), ==,
        "Ratings move after each round. K is 24 for players without their own. "
        "Players without a rating start at 1000. They have K 50 for their first 5 "
        "games. No loss takes a rating below 1500. A rating gap counts as at most 400.");
    assert_row(elo, 0, 0, "1|Ada|1505|24|1|0|0.500|−5.0*|1500.0|705");
    g_assert_nonnull(strstr(find_entry(elo->key, "*"), "floor"));

    g_assert_cmpstr(find_entry(blitz->details, "Method"), ==, "FIDE Blitz");
    g_assert_cmpstr(find_entry(blitz->details, "Rules"), ==,
                    "FIDE’s Rating Regulations as they stood on 2 January 2027. A rating gap "
                    "counts as at most 400. A game with a gap of 600 or more is not rated if a "
                    "player is above 2600. K is 24 for players without their own.");
}

static void
test_rules_of_an_old_event(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    event->details.start = ARPAD_DATE(2011, 9, 30);

    g_autoptr(ArpadReport) report = summarise(event);

    g_assert_cmpstr(find_entry(report->details, "Rules"), ==,
                    "FIDE’s Rating Regulations of 2024, but with the rounding and the limit on the "
                    "gap of 30 September 2011. A rating gap counts as at most 400. A suggested K "
                    "may not be the one that FIDE used then.");
}

static void
test_dates_of_a_ladder(void)
{
    static const struct {
        ArpadDate end;
        ArpadDate games[2];
        const char *dates;
    } cases[] = {
        { 0, { 20110926, 0 }, "26 September 2011 to 2 January 2027" },
        { 0, { 20110926, 20120301 }, "26 September 2011 to 1 March 2012" },
        { 20270105, { 20270103, 20270301 }, "2 January 2027 to 1 March 2027" },
        { 20270105, { 20270103, 20270104 }, "2 January 2027 to 5 January 2027" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        ArpadEvent *event = test_event(ARPAD_METHOD_LADDER);
        const ArpadPlayerId ada = test_player(event, "Ada", 1500, 32);
        const ArpadPlayerId ben = test_player(event, "Ben", 1500, 32);

        event->details.end = cases[i].end;
        for (guint j = 0; j < 2; j++)
            test_game(event, ada, ben, ARPAD_SCORE_WIN)->date = cases[i].games[j];

        g_autoptr(ArpadReport) report = summarise(event);

        g_assert_cmpstr(find_entry(report->details, "Dates"), ==, cases[i].dates);
    }
}

static void
test_adjusted_rating(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ada = test_player(event, "Ada", 1500, 32);

    test_game(event, ada, test_player(event, "Ben", 1500, 32), ARPAD_SCORE_WIN);
    test_adjust(event, ada, TEST_DAY, 1600, 16);

    g_autoptr(ArpadReport) report = summarise(event);

    assert_row(report, 0, 0, "1|Ada|1600.0§|1500|+16.0|16|1|1|0|0");
    assert_row(report, 0, 1, "2|Ben|1484.0|1500|−16.0|32|1|0|0|1");
    g_assert_nonnull(strstr(find_entry(report->key, "§"), "adjusted"));
}

static void
test_no_players(void)
{
    g_autoptr(ArpadReport) report = summarise(test_event(ARPAD_METHOD_FIDE));

    g_assert_cmpuint(report->tables->len, ==, 0);
    g_assert_true(says(report->warnings, "no players"));
}

static void
assert_names(const ArpadEvent *event, ArpadReportOrder order, const char *expected)
{
    g_autoptr(ArpadReport) report = build(event, (ArpadReportOptions){ .order = order });
    const ArpadTable *table = get_table(report, 0);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint row = 0; row < arpad_table_count_rows(table); row++)
        g_string_append_printf(names, "%s.%s ", arpad_table_get_cell(table, row, 0)->text,
                               arpad_table_get_cell(table, row, 1)->text);
    g_assert_cmpstr(names->str, ==, expected);
}

static void
test_orders(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId zoe = test_player(event, "Zoe", 2000, 20);
    const ArpadPlayerId emile = test_player(event, "Émile", 1600, 20);

    test_player(event, "ana", ARPAD_NONE, ARPAD_NONE);
    test_game(event, zoe, emile, ARPAD_SCORE_DRAW);
    assert_names(event, ARPAD_REPORT_BY_RANK, "1.Zoe 1.Émile 3.ana ");
    assert_names(event, ARPAD_REPORT_BY_NAME, "3.ana 1.Émile 1.Zoe ");
    assert_names(event, ARPAD_REPORT_BY_CHANGE, "1.Émile 1.Zoe 3.ana ");
}

static void
test_highlights(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId ana = test_player(event, "Ana", 1800, 20);
    const ArpadPlayerId ben = test_player(event, "Ben", 1800, 20);
    const ArpadPlayerId lucky = test_player(event, "Lucky", 1800, 40);
    const ArpadPlayerId gus = test_player(event, "Gus", ARPAD_NONE, ARPAD_NONE);

    test_player(event, "Idle", 1800, 20);
    test_player(event, "Absent", 1800, 20);
    test_game(event, lucky, ben, ARPAD_SCORE_WIN);
    for (int i = 0; i < 4; i++)
        test_game(event, ana, ben, i < 3 ? ARPAD_SCORE_WIN : ARPAD_SCORE_DRAW);
    for (int i = 0; i < 5; i++)
        test_outside_game(event, gus, 1660, ARPAD_SCORE_DRAW);

    for (int order = 0; order < ARPAD_N_REPORT_ORDERS; order++) {
        g_autoptr(ArpadReport) report = build(event, (ArpadReportOptions){ .order = order });

        g_assert_cmpuint(arpad_table_count_rows(get_table(report, 1)), ==, 2);
        assert_row(report, 1, 0, "Ana|1800|+30.0");
        assert_row(report, 1, 1, "Lucky|1800|+20.0");
        assert_row(report, 2, 0, "Ana|1800|2136");
        assert_row(report, 2, 1, "Gus|–|1660");
        assert_row(report, 3, 0, "Gus|5|1660|2½|1700");
        g_assert_true(says(report->notes, "at least 2 games"));
    }
}

static void
test_ladder_summary(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();
    g_autoptr(ArpadReport) brief = build(event, (ArpadReportOptions){ 0 });
    g_autoptr(ArpadReport) full = build(event, (ArpadReportOptions){ .ladder_games = true });

    g_assert_cmpuint(brief->tables->len, ==, 1);
    assert_row(brief, 0, 0, "1|0|Ana|1599.6|1600|−0.4|32|3|2|0|1|2027-01-05");
    assert_row(brief, 0, 1, "2|0|Ben|1501.7|1500|+1.7|32|3|1|1|1|2027-01-06");
    g_assert_nonnull(strstr(find_entry(brief->key, "Move"), "5 January 2027"));
    g_assert_cmpuint(arpad_table_count_rows(get_table(full, 1)), ==, 5);
    assert_row(full, 1, 0, "2027-01-02|Ana|1600|0.640|+11.5|1–0|Ben|1500|0.360|−11.5");
}

static void
test_no_address(void)
{
    static const char *const cases[][2] = {
        { "Lind, Maja (maja@example.org)", "Lind, Maja" },
        { "IA Maja Lind, maja.lind@example.org, 1234", "IA Maja Lind, 1234" },
        { "maja@example.org", NULL },
        { "@maja & Co", "@maja & Co" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        ArpadEvent *event = test_sam(ARPAD_METHOD_FIDE);

        event->details.director = g_strdup(cases[i][0]);

        g_autoptr(ArpadReport) report = summarise(event);

        g_assert_cmpstr(find_entry(report->details, "Director"), ==, cases[i][1]);
    }
}

static void
test_long_director(void)
{
    g_autofree char *commas = g_strnfill(200000, ',');
    g_autofree char *names = g_strconcat("Ana", commas, "Ben", NULL);
    ArpadEvent *event = test_sam(ARPAD_METHOD_FIDE);

    event->details.director = g_strconcat(names, commas, "ben@example.org", NULL);

    g_autoptr(ArpadReport) report = summarise(event);

    g_assert_cmpstr(find_entry(report->details, "Director"), ==, names);
}

static void
test_values(void)
{
    g_autoptr(ArpadReport) report = summarise(test_sam(ARPAD_METHOD_FIDE));
    const ArpadTable *games = get_table(report, 1);
    const ArpadValue loss = arpad_table_get_cell(games, 2, find_column(games, "Change"))->value;
    const ArpadValue draw = arpad_table_get_cell(games, 1, find_column(games, "Result"))->value;

    g_assert_cmpfloat(loss.number, ==, -4.8);
    g_assert_cmpint(loss.decimals, ==, 1);
    g_assert_cmpfloat(draw.number, ==, 0.5);
    g_assert_cmpint(draw.decimals, ==, 1);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/summary/one-player", test_one_player);
    g_test_add_func("/summary/games-not-rated", test_games_not_rated);
    g_test_add_func("/summary/ranks", test_ranks);
    g_test_add_func("/summary/k-marks", test_k_marks);
    g_test_add_func("/summary/first-rating", test_first_rating);
    g_test_add_func("/summary/under-1400", test_under_1400);
    g_test_add_func("/summary/details", test_details);
    g_test_add_func("/summary/rules-of-an-old-event", test_rules_of_an_old_event);
    g_test_add_func("/summary/dates-of-a-ladder", test_dates_of_a_ladder);
    g_test_add_func("/summary/no-players", test_no_players);
    g_test_add_func("/summary/adjusted-rating", test_adjusted_rating);
    g_test_add_func("/summary/orders", test_orders);
    g_test_add_func("/summary/highlights", test_highlights);
    g_test_add_func("/summary/ladder", test_ladder_summary);
    g_test_add_func("/summary/long-director", test_long_director);
    g_test_add_func("/summary/values", test_values);
    g_test_add_func("/summary/no-address", test_no_address);
    return g_test_run();
}
