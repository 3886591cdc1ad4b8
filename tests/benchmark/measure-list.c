/* "load FILE" loads a rating list into the user's data folder. "search FILE" types each of the
 * file's lines into it, a letter at a time, and "offer FILE" also makes and lays out the matches'
 * rows. Each prints lines of a unit and a value. */
#include "arpad-completion.h"
#include "arpad-list-search.h"
#include "arpad-list-store.h"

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
settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static ArpadCompletion *
show_entry(void)
{
    adw_init();

    GtkWidget *entry = gtk_entry_new();

    gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", entry, NULL));
    settle();
    return arpad_completion_new(entry, true);
}

static void
search(const char *path, ArpadCompletion *completion)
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

            if (completion != NULL) {
                arpad_completion_offer_listed(completion, document, typed);
                n_found += gtk_widget_get_visible(GTK_WIDGET(completion));
            } else {
                g_autoptr(GPtrArray) found = arpad_list_search(document, typed, NULL);

                n_found += found->len;
            }
            show_time_since(start);
            settle();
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
        search(argv[2], g_str_equal(argv[1], "offer") ? show_entry() : NULL);
    return 0;
}
