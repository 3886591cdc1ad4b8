#include "capture.h"

static char *
write_plain(const ArpadReport *report)
{
    GOutputStream *stream = g_memory_output_stream_new_resizable();

    g_assert_true(arpad_plain_write(report, stream, NULL, NULL));
    return take_text(stream);
}

static void
test_alignment(void)
{
    static const char *const rows[][3] = {
        { "Ana", "+6.6", "*" },
        { "李 明", "−124.48", "" },
        { "Zoe\u0308", "2½", "*†" },
        { "כהן", "–", "" },
    };
    g_autoptr(ArpadReport) report = arpad_report_new("Title", NULL);
    ArpadTable *table = arpad_report_add_table(report, ARPAD_TABLE_MAIN, NULL);

    arpad_table_add_column(table, "Name", ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, "Sum", ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, "Rank", ARPAD_COLUMN_FIGURES);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        arpad_table_add_cell(table, rows[i][0]);
        arpad_table_add_cell(table, rows[i][1]);
        arpad_table_mark_cell(table, rows[i][2]);
        arpad_table_add_cell(table, i > 0 ? "1" : "");
    }

    g_autofree char *text = write_plain(report);

    g_assert_cmpstr(text, ==,
                    "Title\n"
                    "\n"
                    "Name       Sum  Rank\n"
                    "--------------------\n"
                    "Ana      +6.6*\n"
                    "李 明  −124.48     1\n"
                    "Zoe\u0308       2½*†     1\n"
                    "כהן\u200e       –        1\n");
}

static void
test_sentences_wrap(void)
{
    g_autoptr(ArpadReport) report = arpad_report_new("Title", "Subtitle");
    g_autofree char *word = g_strnfill(70, 'x');
    g_autofree char *value = g_strconcat(word, " fit not", NULL);
    g_autofree char *expected =
        g_strconcat("Title\nSubtitle\n\nTerm  ", word, " fit\n      not\nK     20\n", NULL);

    arpad_report_add_detail(report, "Term", value);
    arpad_report_add_detail(report, "K", "20");

    g_autofree char *text = write_plain(report);

    g_assert_cmpstr(text, ==, expected);
}

static void
test_controls_are_shown(void)
{
    g_autoptr(ArpadReport) report = arpad_report_new("a\033[31m\n\xc2\x9b\u2028 100%s", NULL);
    g_autofree char *text = write_plain(report);

    g_assert_cmpstr(text, ==, "a␛[31m␊\ufffd\ufffd 100%s\n");
}

static void
test_failure(void)
{
    g_autoptr(ArpadReport) report = summarise(test_open(ARPAD_METHOD_FIDE, 2000, 1, 1));
    g_autoptr(GOutputStream) stream = new_full_stream();
    g_autoptr(GError) error = NULL;

    g_assert_false(arpad_plain_write(report, stream, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/plain/alignment", test_alignment);
    g_test_add_func("/plain/sentences-wrap", test_sentences_wrap);
    g_test_add_func("/plain/controls-are-shown", test_controls_are_shown);
    g_test_add_func("/plain/failure", test_failure);
    return g_test_run();
}
