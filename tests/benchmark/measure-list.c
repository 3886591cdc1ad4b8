/* "load FILE" loads a rating list into the user's data folder. "search FILE" types each of the
 * file's lines into it, a letter at a time. Each prints lines of a unit and a value. */
#include "arpad-list-finder.h"
#include "arpad-list-search.h"

#include <stdio.h>

static void
show_time_since(gint64 start)
{
    printf("ms %f\n", (double)(g_get_monotonic_time() - start) / 1000);
}

/* Not getrusage(), which starts from the size of the process that ran this one. */
static void
show_peak_memory(void)
{
    g_autofree char *status = NULL;

    g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
    printf("MiB %f\n", g_ascii_strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024);
}

static void
load(const char *path)
{
    const gint64 start = g_get_monotonic_time();
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GInputStream) stream = G_INPUT_STREAM(g_file_read(file, NULL, NULL));
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, path, 0, NULL);
    g_autoptr(GError) error = NULL;
    ArpadListLabel label;

    if (arpad_list_reader_open(reader, &label, &error))
        arpad_list_store_load(folder, reader, &label, NULL, NULL, &error);
    g_assert_no_error(error);
    show_time_since(start);
    show_peak_memory();
}

static void
search(const char *path)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autofree char *text = NULL;
    guint n_found = 0;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (guint i = 0; lines[i] != NULL; i++) {
        for (gsize length = 1; length <= strlen(lines[i]); length++) {
            g_autofree char *typed = g_strndup(lines[i], length);
            const gint64 start = g_get_monotonic_time();
            g_autoptr(GPtrArray) found = arpad_list_search(document, typed, NULL);

            show_time_since(start);
            n_found += found->len;
        }
    }
    g_assert_cmpuint(n_found, >, 0);
}

int
main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 3);
    if (g_str_equal(argv[1], "load"))
        load(argv[2]);
    else
        search(argv[2]);
    return 0;
}
