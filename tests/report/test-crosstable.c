#include "arpad-round-robin.h"
#include "tables.h"

static ArpadReport *
cross(const ArpadEvent *event, ArpadReportOrder order)
{
    return build(event, (ArpadReportOptions){ ARPAD_REPORT_CROSSTABLE, order });
}

static ArpadEvent *
new_event(guint players)
{
    static const char *const names[] = { "Ada", "Cleo", "Dev", "Ben", "Eve" };
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    for (guint i = 0; i < players; i++)
        test_player(event, names[i], 1800, 20);
    return event;
}

static ArpadGame *
play(ArpadEvent *event, guint round, ArpadPlayerId white, ArpadPlayerId black, ArpadScore score)
{
    ArpadGame *game = test_game(event, white, black, score);

    game->round = round;
    game->colours_known = true;
    return game;
}

/* Ada met Ben when he was fourth, and he ends second. */
static void
test_numbers_are_the_tables_own(void)
{
    g_autoptr(ArpadEvent) event = new_event(4);

    play(event, 1, 0, 3, ARPAD_SCORE_WIN);
    play(event, 1, 1, 2, ARPAD_SCORE_DRAW);
    play(event, 2, 1, 0, ARPAD_SCORE_LOSS);
    play(event, 2, 3, 2, ARPAD_SCORE_WIN);

    g_autoptr(ArpadReport) by_rank = cross(event, ARPAD_REPORT_BY_RANK);

    assert_row(by_rank, 0, 0, "1|Ada|1800|2w1|3b1|2|1|+20.0");
    assert_row(by_rank, 0, 1, "2|Ben|1800|1b0|4w1|1|2|0.0");

    ((ArpadPlayer *)g_ptr_array_index(event->players, 3))->name[0] = 'Z';

    g_autoptr(ArpadReport) by_name = cross(event, ARPAD_REPORT_BY_NAME);

    assert_row(by_name, 0, 0, "1|Ada|1800|4w1|2b1|2|1|+20.0");
}

static void
test_every_kind_of_cell(void)
{
    g_autoptr(ArpadEvent) event = new_event(2);
    const ArpadGame bye = { .round = 5,
                            .kind = ARPAD_GAME_BYE,
                            .sides = { arpad_side_listed(0, ARPAD_SCORE_DRAW) } };

    play(event, 1, 0, 1, ARPAD_SCORE_WIN)->kind = ARPAD_GAME_FORFEIT;
    play(event, 2, 1, 0, ARPAD_SCORE_DRAW)->kind = ARPAD_GAME_NOT_RATED;
    arpad_game_set_result(play(event, 3, 0, 1, 0), 0, ARPAD_GAME_PENDING, 0);
    arpad_event_add_game(event, &bye);
    test_outside_game(event, 0, 1800, ARPAD_SCORE_DRAW)->round = 6;
    play(event, 7, 0, 1, ARPAD_SCORE_WIN);
    play(event, 7, 1, 0, ARPAD_SCORE_WIN);

    g_autoptr(ArpadReport) report = cross(event, ARPAD_REPORT_BY_RANK);

    assert_row(report, 0, 0, "1|Ada|1800|2w+|2b½°|2w?|bye ½|X·½|2w1 2b0|3½|1|0.0");
    assert_row(report, 0, 1, "2|Cleo|1800|1b−|1w½°|1b?|||1b0 1w1|1½|2|0.0");
    g_assert_cmpuint(find_column(get_table(report, 0), "R5"), ==, 6);
    g_assert_cmpuint(report->key->len, ==, 7);
    g_assert_true(says(report->warnings, "1 result is still missing"));
}

static void
test_round_robin(void)
{
    g_autoptr(ArpadEvent) event = new_event(3);
    g_autoptr(GArray) games = arpad_round_robin_new(event, true);

    for (guint i = 0; i < games->len; i++) {
        ArpadGame *game = &g_array_index(games, ArpadGame, i);
        const int ada = arpad_game_side_of(game, 0);

        if (game->kind == ARPAD_GAME_PENDING && ada >= 0)
            arpad_game_set_result(game, ada, ARPAD_GAME_PLAYED,
                                  game->round <= 3 ? ARPAD_SCORE_WIN : ARPAD_SCORE_DRAW);
        arpad_event_add_game(event, game);
    }

    g_autoptr(ArpadReport) report = cross(event, ARPAD_REPORT_BY_RANK);

    assert_row(report, 0, 0, "1|Ada|1800|×|1 ½|1 ½|3|1|+20.0");
    assert_row(report, 0, 2, "3|Dev|1800|0 ½|? ?|×|½|2|−10.0");
}

static void
test_without_rounds(void)
{
    g_autoptr(ArpadEvent) event = new_event(3);

    for (int i = 0; i < 5; i++)
        test_game(event, 0, 1, ARPAD_SCORE_DRAW);
    test_game(event, 0, 2, ARPAD_SCORE_WIN);

    g_autoptr(ArpadReport) matrix = cross(event, ARPAD_REPORT_BY_RANK);

    assert_row(matrix, 0, 0, "1|Ada|1800|×|2½ of 5|1|3½|1|+10.0");
    test_outside_game(event, 2, 1800, ARPAD_SCORE_WIN);

    g_autoptr(ArpadReport) by_game = cross(event, ARPAD_REPORT_BY_RANK);

    assert_row(by_game, 0, 2, "3|Dev|1800|1·0|X·1|||||1|3|0.0");
}

static void
test_too_large(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_LADDER, 5000, 0, 1);

    for (guint i = 0; i < 1001; i++)
        test_game(event, 0, 1 + i, ARPAD_SCORE_WIN);

    g_autoptr(ArpadReport) report = cross(event, ARPAD_REPORT_BY_RANK);

    g_assert_cmpuint(report->tables->len, ==, 0);
    g_assert_true(says(report->warnings, "too large"));
}

/* The signs of the results, which end each code. */
static double
add_up(const ArpadCell *cell, ArpadGridKind grid)
{
    g_auto(GStrv) codes = g_strsplit(cell->text, " ", -1);
    double points = 0;

    if (grid == ARPAD_GRID_RESULTS && strstr(cell->text, " of ") != NULL)
        return g_ascii_strtod(codes[0], NULL) + (g_str_has_suffix(codes[0], "½") ? 0.5 : 0);
    for (guint i = 0; codes[i] != NULL; i++) {
        points += g_str_has_suffix(codes[i], "1") || g_str_has_suffix(codes[i], "+");
        points += g_str_has_suffix(codes[i], "½") ? 0.5 : 0;
    }
    return points;
}

static void
test_rows_add_up(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);

    for (int trial = 0; trial < 300; trial++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);
        g_autoptr(ArpadReport) report = cross(event, trial % ARPAD_N_REPORT_ORDERS);
        const ArpadTable *table = get_table(report, 0);

        for (guint row = 0; row < arpad_table_count_rows(table); row++) {
            const ArpadCell *total = arpad_table_get_cell(table, row, find_column(table, "Points"));
            double points = 0;

            for (guint i = 0; i < table->columns->len; i++) {
                const ArpadGridKind grid = arpad_table_get_column(table, i)->grid;

                if (grid != ARPAD_GRID_NONE)
                    points += add_up(arpad_table_get_cell(table, row, i), grid);
            }
            g_assert_cmpfloat(points, ==, total->value.number);
        }
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/crosstable/numbers-are-the-tables-own", test_numbers_are_the_tables_own);
    g_test_add_func("/crosstable/every-kind-of-cell", test_every_kind_of_cell);
    g_test_add_func("/crosstable/round-robin", test_round_robin);
    g_test_add_func("/crosstable/without-rounds", test_without_rounds);
    g_test_add_func("/crosstable/too-large", test_too_large);
    g_test_add_func("/crosstable/rows-add-up", test_rows_add_up);
    return g_test_run();
}
