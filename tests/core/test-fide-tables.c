/* FIDE's two tables against an independent copy, when one lies beside the checkout. */
#include "arpad-fide.h"
#include "figures.h"

/* The file's lines, heading first, or NULL after marking the test as skipped. */
static GStrv
read_table(const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../../shared/cases", name, NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;

    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_test_skip("../shared is not there");
        return NULL;
    }
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static double
cell(const char *line, guint column)
{
    g_auto(GStrv) cells = g_strsplit(line, ",", -1);

    g_assert_cmpuint(column, <, g_strv_length(cells));
    return *cells[column] != '\0' ? g_ascii_strtod(cells[column], NULL) : ARPAD_NONE;
}

static void
check_gap(guint gap, const char *line)
{
    /* From 2650 up the gap has no limit on either side. */
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 2650 + gap, 2650, 10, DRAW);
    const ArpadFideRow row = arpad_fide_row(gap);

    assert_exact(row.from, cell(line, 0));
    assert_exact(row.to, arpad_or(cell(line, 1), G_MAXUINT));
    assert_exact(rate_player(event, 0).expected, cell(line, 2));
    assert_exact(rate_player(event, 1).expected, cell(line, 3));
}

static void
test_expected_score(void)
{
    g_auto(GStrv) lines = read_table("pd.csv");
    guint gap = 0;

    if (lines == NULL)
        return;
    for (guint i = 1; lines[i] != NULL; i++) {
        for (; gap <= arpad_or(cell(lines[i], 1), 1000); gap++)
            check_gap(gap, lines[i]);
    }
    g_assert_cmpuint(gap, ==, 1001);
}

static void
test_rating_difference(void)
{
    g_auto(GStrv) lines = read_table("dp.csv");

    if (lines == NULL)
        return;
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 101);
    for (guint i = 1; lines[i] != NULL; i++) {
        const ArpadRecord record = { .games = 100, .half_points = lround(200 * cell(lines[i], 0)) };

        assert_exact(arpad_fide_performance(&record), cell(lines[i], 1));
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fide-tables/expected-score", test_expected_score);
    g_test_add_func("/fide-tables/rating-difference", test_rating_difference);
    return g_test_run();
}
