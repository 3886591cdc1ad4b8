#include "tables.h"

static ArpadReport *
make_slips(const ArpadEvent *event, GArray *players)
{
    return build(event, (ArpadReportOptions){ ARPAD_REPORT_SLIPS, .players = players });
}

static void
test_can_be_checked_by_hand(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    test_outside_game(event, 0, 1900, ARPAD_SCORE_WIN)->kind = ARPAD_GAME_FORFEIT;

    g_autoptr(ArpadReport) report = make_slips(event, NULL);
    const ArpadTable *slip = get_table(report, 0);

    g_assert_cmpstr(slip->title, ==, "Sam");
    g_assert_cmpstr(find_entry(slip->details, "Points"), ==, "2½");
    g_assert_cmpstr(find_entry(slip->details, "New rating"), ==, "1507");
    assert_row(report, 0, 0, "1|Outside opponent|1600|−100|1|0.36|+12.8|");
    assert_row(report, 0, 3, "–|Outside opponent|1900|–|1|–|–|Forfeit");
    assert_row(report, 0, 4, "|3 rated games|||1½|1.17|+6.6|");
    g_assert_true(says(slip->notes, "20 × (1½ − 1.17) = +6.6"));
    g_assert_true(says(slip->notes, "1500 + 6.6 rounds to 1507"));
}

static void
test_ladder_slip(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ada = test_player(event, "Ada", 1500, 32);

    event->details.rules.floor = 1495;
    test_outside_game(event, ada, 1500, ARPAD_SCORE_LOSS)->date = TEST_DAY;
    test_adjust(event, ada, TEST_DAY + 1, 1600, 16);
    test_outside_game(event, ada, 1600, ARPAD_SCORE_WIN)->date = TEST_DAY + 1;

    g_autoptr(ArpadReport) report = make_slips(event, NULL);
    const GPtrArray *notes = get_table(report, 0)->notes;

    assert_row(report, 0, 0, "2027-01-02|Outside opponent|1500|1500|0.0|0|0.500|32|−5.0*");
    assert_row(report, 0, 1, "2027-01-03|Outside opponent|1600|1600|0.0|1|0.500|16|+8.0");
    g_assert_true(says(notes, "Each change is K"));
    g_assert_true(says(notes, "1500 + 3.0 from games + 105.0 by adjustment gives 1608.0"));
    g_assert_true(says(notes, "* The rating floor"));
}

static void
test_chosen_players(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();
    g_autoptr(GArray) players = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));
    g_autoptr(ArpadReport) none = make_slips(event, players);

    g_array_append_vals(players, (ArpadPlayerId[]){ 2, 0, 2 }, 3);

    g_autoptr(ArpadReport) two = make_slips(event, players);

    g_assert_cmpuint(none->tables->len, ==, 0);
    g_assert_true(says(none->warnings, "No player is chosen"));
    g_assert_cmpuint(two->tables->len, ==, 2);
    g_assert_cmpstr(get_table(two, 0)->title, ==, "Ana");
    g_assert_cmpstr(get_table(two, 1)->title, ==, "Cleo");
}

/* Within what rounding each row for show can add up to. */
static void
assert_total(const ArpadTable *slip, const char *head, double rounding)
{
    const guint games = arpad_table_count_rows(slip) - 1;
    const guint column = find_column(slip, head);
    const ArpadValue total = arpad_table_get_cell(slip, games, column)->value;
    double sum = 0;

    /* Classic Elo's floor cuts the total, which is then marked. */
    if (*arpad_table_get_cell(slip, games, column)->marks != '\0')
        return;
    for (guint row = 0; row < games; row++) {
        const ArpadValue value = arpad_table_get_cell(slip, row, column)->value;

        sum += value.kind == ARPAD_VALUE_NUMBER ? value.number : 0;
    }
    g_assert_cmpfloat_with_epsilon(sum, total.kind == ARPAD_VALUE_NUMBER ? total.number : 0,
                                   rounding * (games + 1) + 1e-9);
}

static void
test_totals_add_up(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);

    for (int trial = 0; trial < 200; trial++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);
        g_autoptr(ArpadReport) report = make_slips(event, NULL);

        g_assert_cmpuint(report->tables->len, ==, arpad_event_count_players(event));
        for (guint i = 0; i < report->tables->len; i++) {
            const ArpadTable *slip = get_table(report, i);

            g_assert_cmpuint(slip->columns->len, ==, get_table(report, 0)->columns->len);
            g_assert_cmpuint(slip->cells->len % slip->columns->len, ==, 0);
            assert_total(slip, "Expected", 0.0005);
            assert_total(slip, "Change", 0.05);
        }
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/slips/can-be-checked-by-hand", test_can_be_checked_by_hand);
    g_test_add_func("/slips/ladder", test_ladder_slip);
    g_test_add_func("/slips/chosen-players", test_chosen_players);
    g_test_add_func("/slips/totals-add-up", test_totals_add_up);
    return g_test_run();
}
