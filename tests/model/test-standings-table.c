#include "arpad-date-text.h"
#include "arpad-player-edits.h"
#include "arpad-roster-edits.h"
#include "arpad-standings-table.h"
#include "documents.h"

static void
assert_rows(ArpadStandingsTable *table, ArpadStandingsView view, const char *expected)
{
    arpad_standings_table_set_view(table, view);
    assert_ids(arpad_item_list_get_ids(arpad_standings_table_get_items(table)), expected);
}

static void
assert_cell(ArpadStandingsTable *table, guint row, const char *column, const char *expected)
{
    g_autoptr(GObject) item =
        g_list_model_get_item(G_LIST_MODEL(arpad_standings_table_get_items(table)), row);

    assert_text(item, column, expected);
}

static char *
copy_all(ArpadStandingsTable *table)
{
    return arpad_standings_table_copy(
        table, arpad_item_list_get_ids(arpad_standings_table_get_items(table)));
}

static ArpadDocument *
open_round(void)
{
    ArpadDocument *document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "Ben beat Ana\nCleo drew Dev\nEve, unrated");
    return document;
}

static void
test_sorting(void)
{
    ArpadDocument *document = open_round();
    ArpadStandingsTable *table = arpad_standings_table_new(document);

    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_RANK }, "13204");
    assert_cell(table, 1, "rank", "2");
    assert_cell(table, 2, "rank", "2");
    assert_cell(table, 3, "rank", "4");
    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_RANK, true }, "04321");
    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_NAME }, "01234");
    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_NAME, true }, "43210");
    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_RATING }, "30124");
    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_RATING, true }, "21034");
    assert_rows(table, (ArpadStandingsView){ ARPAD_STANDINGS_PEAK }, "13204");
    g_assert_finalize_object(table);
    g_assert_finalize_object(document);
}

static void
test_search_keeps_ranks(void)
{
    g_autoptr(ArpadDocument) document = open_round();
    g_autoptr(ArpadStandingsTable) table = arpad_standings_table_new(document);

    arpad_standings_table_set_search(table, "EV");
    assert_rows(table, (ArpadStandingsView){ 0 }, "34");
    assert_cell(table, 0, "rank", "2");
}

static void
test_as_of(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_ladder());
    g_autoptr(ArpadStandingsTable) table = arpad_standings_table_new(document);

    type_lines(document, 0, TEST_DAY + 5, "Cleo beat Ben\nCleo beat Ben");
    assert_rows(table, (ArpadStandingsView){ 0 }, "021");
    assert_cell(table, 1, "movement", "+1");
    assert_rows(table, (ArpadStandingsView){ .as_of = TEST_DAY + 4 }, "012");
    assert_cell(table, 1, "new-rating", "1501.7");
    assert_cell(table, 1, "movement", "−1");
    assert_rows(table, (ArpadStandingsView){ .as_of = TEST_DAY }, "012");
    assert_cell(table, 0, "new-rating", "1611.5");
    assert_cell(table, 0, "since", "−11.9");
}

static void
test_inactive_players(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadStandingsTable) table = arpad_standings_table_new(document);
    const ArpadDate then = ARPAD_DATE(2001, 1, 1);

    type_lines(document, 0, then, "Ana beat Ben");
    type_lines(document, 0, arpad_date_today(), "Ben beat Cleo");
    assert_rows(table, (ArpadStandingsView){ 0 }, "3012");
    assert_rows(table, (ArpadStandingsView){ .inactive_days = 30 }, "12");
    assert_cell(table, 0, "rank", "1");
    assert_rows(table, (ArpadStandingsView){ .inactive_days = 30, .as_of = then + 9 }, "01");
}

static void
test_copy(void)
{
    g_autoptr(ArpadDocument) document = open_round();
    g_autoptr(ArpadStandingsTable) table = arpad_standings_table_new(document);
    g_autoptr(ArpadPlayer) formula = arpad_player_new(4, "=1+1", 1700);

    arpad_set_player(document, DEV, formula);

    g_autofree char *text = copy_all(table);

    g_assert_cmpstr(
        text, ==,
        "Rank\tName\tRating\tK\tGames\tPoints\tExpected\tChange\tNew Rating\tPerformance\n"
        "1\tBen\t1500\t20\t1\t1\t0.36\t12.8\t1513\t2400\n"
        "2\t'=1+1\t1700\t20\t1\t0.5\t0.81\t-6.2\t1694\t1450\n"
        "2\tCleo\t1450\t20\t1\t0.5\t0.19\t6.2\t1456\t1700\n"
        "4\tAna\t1600\t20\t1\t0\t0.64\t-12.8\t1587\t700\n"
        "4\tEve\t\t\t0\t0\t\t\t\t\n");
}

static void
test_copy_leaves_out_who_is_gone(void)
{
    g_autoptr(ArpadDocument) document = open_round();
    g_autoptr(ArpadStandingsTable) table = arpad_standings_table_new(document);

    arpad_standings_table_set_active(table, false);
    arpad_remove_player(document, BEN, ARPAD_KEEP_GAMES);

    g_autofree char *text = copy_all(table);

    g_assert_null(strstr(text, "Ben"));
    g_assert_nonnull(strstr(text, "Ana"));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/standings-table/sorting", test_sorting);
    g_test_add_func("/standings-table/search-keeps-ranks", test_search_keeps_ranks);
    g_test_add_func("/standings-table/as-of", test_as_of);
    g_test_add_func("/standings-table/inactive-players", test_inactive_players);
    g_test_add_func("/standings-table/copy", test_copy);
    g_test_add_func("/standings-table/copy-leaves-out-who-is-gone",
                    test_copy_leaves_out_who_is_gone);
    return g_test_run();
}
