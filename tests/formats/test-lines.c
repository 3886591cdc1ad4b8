#include "arpad-lines.h"
#include "arpad-test-reading.h"

/* Each line holds its own number. */
static bool
take_line(gpointer found, ArpadSlice line, guint number, GError **error)
{
    g_autofree char *expected = g_strdup_printf("é𝄞%u", number);

    g_assert_cmpmem(line.str, line.len, expected, strlen(expected));
    g_array_append_val(found, number);
    return true;
}

/* Long enough to cross blocks, with endings of every kind falling on their edges. */
static void
check_random_text(GRand *rand, const char *encoding)
{
    static const char *const endings[] = { "\n", "\r\n", "\r" };
    const char *ending = endings[g_rand_int_range(rand, 0, G_N_ELEMENTS(endings))];
    g_autoptr(GString) text = g_string_new("\ufeff");
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
    gsize size = 0;
    ArpadSlice line;

    for (guint number = 1; text->len < (gsize)3 * ARPAD_HEAD_SIZE; number++) {
        if (number > 1)
            g_string_append(text, ending);
        if (number == 1 || g_rand_boolean(rand)) {
            g_string_append_printf(text, "é𝄞%u", number);
            g_array_append_val(numbers, number);
        }
    }

    g_autofree char *bytes = g_convert(text->str, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(bytes, (gssize)size, NULL);
    g_autoptr(ArpadLines) lines = arpad_lines_new(stream, NULL, NULL);

    g_assert_true(arpad_lines_peek(lines, &line, NULL));
    g_assert_true(arpad_lines_decode(lines, encoding, NULL));
    g_assert_true(arpad_lines_read_all(lines, take_line, found, NULL));
    g_assert_cmpmem(found->data, found->len * sizeof(guint), numbers->data,
                    numbers->len * sizeof(guint));
}

static void
test_endings_and_blocks(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint i = 0; i < 30; i++)
        check_random_text(rand, i % 2 == 0 ? "UTF-8" : "UTF-16LE");
}

/* Only a file on disk is read ahead. */
static TestReading *
read_from_disk(const GString *text)
{
    g_autoptr(GFileIOStream) both = NULL;
    g_autoptr(GFile) file = g_file_new_tmp(NULL, &both, NULL);

    g_assert_true(g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(both)),
                                            text->str, text->len, NULL, NULL, NULL));

    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);

    g_assert_true(g_file_delete(file, NULL, NULL));
    return test_read_stream(G_INPUT_STREAM(stream), NULL);
}

/* Mostly endings and long lines, so that both fall on the edges of blocks. The fault is in the
 * middle or at the end. */
static void
test_large_files_name_their_line(void)
{
    static const char *const endings[] = { "\r\n", "\n", "\r\n", "\r", "\r\n" };
    static const char *const kinds[][3] = {
        { "Ana beat Ben", "# ", "Ana beat Ana" },
        { "[White \"Ana\"][Black \"Ben\"][Result \"1-0\"] 1-0", "; ", "[White Ana]" },
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autofree char *padding = g_strnfill(100000, 'x');

    for (guint i = 0; i < 2 * G_N_ELEMENTS(endings); i++) {
        const char *const *kind = kinds[i % 2];
        const char *ending = endings[i / 2];
        g_autoptr(GString) text = g_string_new(NULL);
        guint line = 1;

        while (text->len < (gsize)5 << 20) {
            g_string_append_printf(text, "%s%s%s%.*s", kind[0], ending, kind[1],
                                   g_rand_int_range(rand, 0, 100000), padding);
            for (gint32 blank = g_rand_int_range(rand, 1, 50000); blank > 0; blank--, line++)
                g_string_append(text, ending);
            line++;
        }
        g_string_append_printf(text, "%s%s", kind[2], ending);
        for (guint more = 0; i % 3 == 0 && more < 60; more++)
            g_string_append_printf(text, "%s%s%s", kind[1], padding, ending);

        g_autoptr(TestReading) reading = read_from_disk(text);

        test_assert_refused(reading, line, "can’t", ARPAD_IMPORT_ERROR_INVALID);
    }
}

static void
test_encoding_is_named(void)
{
    const char text[] = "# caf\xe9\nAna, 1600\nRen\xe9 beat Ana\n";
    g_autoptr(TestReading) plain = test_read(text);
    g_autoptr(TestReading) named = test_read_bytes("Windows-1252", text, strlen(text));
    g_autoptr(TestReading) unknown = test_read_bytes("Klingon", text, strlen(text));

    test_assert_refused(plain, 3, "Choose the encoding", ARPAD_IMPORT_ERROR_ENCODING);
    g_assert_cmpstr(named->games, ==, "René 1-0 Ana");
    test_assert_refused(unknown, 0, "“Klingon”", ARPAD_IMPORT_ERROR_ENCODING);
}

static void
test_wrong_encoding(void)
{
    const char wide[] = "\xff\xfeX\0,\0 \0"
                        "9\0\n\0Y";
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < 20000; i++)
        g_string_append(text, "Ana beat Ben\n");
    g_string_append(text, "Ana beat B\x81n\nAna beat Ben\n");

    g_autoptr(TestReading) late = test_read_bytes("Windows-1252", text->str, text->len);
    g_autoptr(TestReading) unnamed = test_read_bytes(NULL, wide, sizeof wide);
    g_autoptr(TestReading) whole = test_read_bytes("UTF-16", wide, sizeof wide - 2);
    g_autoptr(TestReading) cut = test_read_bytes("UTF-16", wide, sizeof wide - 1);

    test_assert_refused(late, 20001, "chosen encoding", ARPAD_IMPORT_ERROR_ENCODING);
    test_assert_refused(unnamed, 0, "UTF-16", ARPAD_IMPORT_ERROR_ENCODING);
    test_assert_refused(cut, 2, "chosen encoding", ARPAD_IMPORT_ERROR_ENCODING);
    g_assert_cmpstr(whole->players, ==, "1 X 9");
}

static void
test_endless_line(void)
{
    const gssize size = (gssize)4 * ARPAD_MAX_LINE;
    char *text = g_strnfill(size, 'a');

    text[0] = '\n';

    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(text, size, g_free);
    g_autoptr(TestReading) reading = test_read_stream(stream, NULL);

    test_assert_refused(reading, 2, "at most 4 MiB", ARPAD_IMPORT_ERROR_LIMIT);
    g_assert_cmpint(g_seekable_tell(G_SEEKABLE(stream)), <, size / 2);
}

static void
test_huge_file(void)
{
    g_autoptr(GFileIOStream) holes = NULL;
    g_autoptr(GFile) file = g_file_new_tmp(NULL, &holes, NULL);

    g_assert_true(g_seekable_truncate(G_SEEKABLE(holes), ((goffset)2 << 30) + 1, NULL, NULL));

    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);

    g_assert_true(g_file_delete(file, NULL, NULL));

    g_autoptr(TestReading) reading = test_read_stream(G_INPUT_STREAM(stream), NULL);

    test_assert_refused(reading, 0, "at most 2 GiB", ARPAD_IMPORT_ERROR_LIMIT);
}

static void
test_cancelled(void)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data("Ana, 1600", -1, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    g_cancellable_cancel(cancellable);

    g_autoptr(TestReading) reading = test_read_stream(stream, cancellable);

    g_assert_error(reading->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpuint(reading->line, ==, 0);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lines/endings-and-blocks", test_endings_and_blocks);
    g_test_add_func("/lines/encoding-is-named", test_encoding_is_named);
    g_test_add_func("/lines/wrong-encoding", test_wrong_encoding);
    g_test_add_func("/lines/endless-line", test_endless_line);
    g_test_add_func("/lines/huge-file", test_huge_file);
    g_test_add_func("/lines/cancelled", test_cancelled);
    g_test_add_func("/lines/large-files-name-their-line", test_large_files_name_their_line);
    return g_test_run();
}
