#include "arpad-list-finder.h"
#include "lists.h"

#include <gio/gunixinputstream.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static guint
count_files(void)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint count = 0;

    while (g_dir_read_name(files) != NULL)
        count++;
    return count;
}

static GPtrArray *
search(ArpadListType type, const char *text, GError **error)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(ArpadListFinder) finder = arpad_list_finder_new(folder, type, error);

    return finder != NULL ? arpad_list_finder_search(finder, text, 4, error) : NULL;
}

static void
assert_finds(const char *text, const char *ids)
{
    g_autoptr(GPtrArray) found = search(ARPAD_LIST_STANDARD, text, NULL);
    g_autoptr(GString) words = g_string_new(NULL);

    for (guint i = 0; i < found->len; i++)
        g_string_append_printf(words, "%u ", (guint)((ArpadListed *)found->pdata[i])->id);
    g_assert_cmpstr(g_strchomp(words->str), ==, ids);
}

static void
assert_ada(ArpadListType type, guint standard, guint own)
{
    g_autoptr(GPtrArray) found = search(type, "Ada", NULL);

    g_assert_cmpuint(found->len, ==, 1);
    g_assert_cmpuint(((ArpadListed *)found->pdata[0])->ratings[0].rating, ==, standard);
    g_assert_cmpuint(((ArpadListed *)found->pdata[0])->ratings[type].rating, ==, own);
}

static void
load_ada(const char *header, const char *numbers, ArpadListType type, ArpadDate month)
{
    g_autoptr(GString) list = g_string_new(header);

    add_row(list, 1, "Ada", numbers);
    load(list, type, month);
}

static void
test_search(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);

    add_row(list, 12, "Gruenfels, Joern", "1500  0   20 1950");
    add_row(list, 123, "Solbo, Kari", "1600  0   20 1960");
    add_row(list, 1234, "O'Neil-Orr, \"Al\"", "1700  0   20 1970");
    add_row(list, 2, "Müller, René", "1800  0   20 1980");
    add_row(list, 3, "Li, Yi", NO_RATING "1990");
    for (guint i = 0; i < 5; i++) {
        g_autofree char *numbers = g_strdup_printf("%u  0   20 %u", 2000 + i, 2000 + i);

        add_row(list, 40 + i, "Liu, Yifan", numbers);
    }
    load(list, ARPAD_LIST_STANDARD, JANUARY);

    assert_finds("Grünfels, Jörn", "12");
    assert_finds("jör GRÜ", "12");
    assert_finds("Solbø, Kari", "123");
    assert_finds("muller", "2");
    assert_finds("rene mueller", "2");
    assert_finds("li", "44 43 42 41");
    assert_finds("li yi", "3 44 43 42");
    assert_finds("liu 2000", "40");
    assert_finds("12", "12 123 1234");
    assert_finds(" #123", "123 1234");
    assert_finds("o’neil", "1234");
    assert_finds("oneil", "1234");
    assert_finds("sol’bo", "123");
    assert_finds("\"al", "1234");
    assert_finds("OR", "1234");
    assert_finds("solbo OR li", "");
    assert_finds("solbo -kari*", "123");
    assert_finds("name:solbo", "");
    assert_finds("NEAR(li yi) ^'; DROP TABLE player; --", "");
    assert_finds("*", "");
    assert_finds("\"", "");
    assert_finds("0", "");
    assert_finds("99999999999999999999999", "");
    assert_finds(NULL, "");
}

static void
test_standard_ratings_rank_first(void)
{
    g_autoptr(GString) list = g_string_new(COMBINED);

    add_row(list, 1, "Ada", NO_RATING NO_RATING NO_RATING "1990");
    add_row(list, 2, "Ada", NO_RATING "1500  0   20 " NO_RATING "1990");
    add_row(list, 3, "Ada", NO_RATING NO_RATING "2500  0   20 1990");
    add_row(list, 4, "Ada", "1400  0   20 " NO_RATING NO_RATING "1990");
    load(list, ARPAD_LIST_STANDARD, JANUARY);
    assert_finds("ada", "4 3 2 1");
}

static void
test_one_list_of_each_type(void)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GError) error = NULL;

    load_ada(COMBINED, "1500  0   20 1600  0   20 1700  0   20 1990", 0, JANUARY);
    assert_ada(ARPAD_LIST_RAPID, 1500, 1600);
    load_ada(SINGLE, "1510  0   20 1990", ARPAD_LIST_STANDARD, ARPAD_DATE(2027, 2, 1));
    assert_ada(ARPAD_LIST_STANDARD, 1510, 1510);
    assert_ada(ARPAD_LIST_BLITZ, 1510, 1700);
    g_assert_cmpuint(arpad_list_store_get_catalogue(folder).lists[0].month, ==, 20270201);
    g_assert_cmpuint(arpad_list_store_get_catalogue(folder).lists[1].month, ==, JANUARY);

    /* A single rapid list has only those with a rapid rating. */
    g_autoptr(GString) rapid = g_string_new(SINGLE);

    add_row(rapid, 2, "Ben", "1800  0   20 1990");
    load(rapid, ARPAD_LIST_RAPID, JANUARY);
    assert_ada(ARPAD_LIST_RAPID, 1510, 0);
    g_assert_cmpuint(count_files(), ==, 4);

    g_assert_true(arpad_list_store_remove(folder, ARPAD_LIST_STANDARD, NULL));
    assert_ada(ARPAD_LIST_BLITZ, 0, 1700);
    g_assert_null(search(ARPAD_LIST_STANDARD, "Ada", &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    g_assert_cmpuint(count_files(), ==, 3);
}

static void
test_failure_changes_nothing(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    load_ada(SINGLE, "1500  0   20 1990", ARPAD_LIST_STANDARD, JANUARY);
    add_row(list, 1, "Ada", "1600  0   20 1990");
    g_cancellable_cancel(cancellable);
    g_assert_false(try_load(list->str, ARPAD_LIST_STANDARD, JANUARY, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    add_row(list, 2, "Ben", "16");
    g_assert_false(try_load(list->str, ARPAD_LIST_STANDARD, JANUARY, NULL, NULL));
    assert_ada(ARPAD_LIST_STANDARD, 1500, 1500);
    g_assert_cmpuint(count_files(), ==, 2);
}

/* Never returns, as the list never ends. */
static void
load_from(int descriptor, const char *folder)
{
    GInputStream *stream = g_unix_input_stream_new(descriptor, TRUE);
    ArpadListReader *reader = arpad_list_reader_new(stream, "pipe", 0, NULL);
    ArpadListLabel label;

    if (arpad_list_reader_open(reader, &label, NULL))
        arpad_list_store_load(folder, reader, &label, NULL, NULL, NULL);
    _exit(1);
}

static void
test_kill_changes_nothing(void)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GString) list = g_string_new(SINGLE);
    g_autoptr(GError) error = NULL;
    int ends[2];

    load_ada(SINGLE, "1500  0   20 1990", ARPAD_LIST_STANDARD, JANUARY);
    for (guint id = 1; id < 20000; id++)
        add_row(list, id, "Ada", "1600  0   20 1990");
    g_assert_no_errno(pipe(ends));

    const pid_t child = fork();

    if (child == 0) {
        close(ends[1]);
        load_from(ends[0], folder);
    }
    /* A pipe holds little, so by the end of this the load is well under way. */
    close(ends[0]);
    g_assert_cmpint(write(ends[1], list->str, list->len), ==, list->len);
    assert_ada(ARPAD_LIST_STANDARD, 1500, 1500);
    g_assert_false(arpad_list_store_remove(folder, ARPAD_LIST_STANDARD, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_BUSY);
    arpad_list_store_tidy(folder);
    g_assert_cmpuint(count_files(), ==, 3);

    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    close(ends[1]);
    arpad_list_store_tidy(folder);
    assert_ada(ARPAD_LIST_STANDARD, 1500, 1500);
    g_assert_cmpuint(count_files(), ==, 2);
}

static void
test_damaged_database_is_replaced(void)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GError) error = NULL;

    load_ada(SINGLE, "1500  0   20 1990", ARPAD_LIST_STANDARD, JANUARY);

    g_autofree char *path =
        g_build_filename(folder, arpad_list_store_get_catalogue(folder).lists[0].file, NULL);

    g_assert_true(g_file_set_contents(path, SINGLE, -1, NULL));
    g_assert_null(search(ARPAD_LIST_STANDARD, "Ada", &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_FAILED);
    g_assert_true(g_str_has_suffix(error->message, "Load the list again."));
    load_ada(SINGLE, "1600  0   20 1990", ARPAD_LIST_STANDARD, JANUARY);
    assert_ada(ARPAD_LIST_STANDARD, 1600, 1600);
}

static void
test_repeated_id_is_noted_and_counted_once(void)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GString) list = g_string_new(SINGLE);

    add_row(list, 1, "Ada", "1500  0   20 1990");
    add_row(list, 2, "Ben", "1500  0   20 1990");
    add_row(list, 1, "Ada", "1600  0   20 1990");
    add_row(list, 2, "Ben", "1500  0   20 1990");

    g_autoptr(GInputStream) stream = open_text(list->str);
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, "list", 0, NULL);
    ArpadListLabel label;

    g_assert_true(arpad_list_reader_open(reader, &label, NULL));
    g_assert_true(arpad_list_store_load(folder, reader, &label, NULL, NULL, NULL));
    g_assert_cmpuint(arpad_list_store_get_catalogue(folder).lists[0].n_players, ==, 2);
    g_assert_cmpstrv(
        arpad_list_reader_get_notes(reader),
        ((const char *[]){
            "list: The FIDE ID 1 comes again with other figures, so neither is used.", NULL }));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/store/search", test_search);
    add_test("/store/standard-ratings-rank-first", test_standard_ratings_rank_first);
    add_test("/store/one-list-of-each-type", test_one_list_of_each_type);
    add_test("/store/failure-changes-nothing", test_failure_changes_nothing);
    add_test("/store/kill-changes-nothing", test_kill_changes_nothing);
    add_test("/store/damaged-database-is-replaced", test_damaged_database_is_replaced);
    add_test("/store/repeated-id", test_repeated_id_is_noted_and_counted_once);
    return run_tests();
}
