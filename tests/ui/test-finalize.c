/* A leak checker misses a widget that is still reachable, so each must be seen to go. */
#include "visits.h"

static void
forget(gpointer alive, GObject *object)
{
    g_hash_table_remove(alive, object);
}

static void
watch(GHashTable *alive, gpointer object)
{
    if (g_hash_table_add(alive, object))
        g_object_weak_ref(object, forget, alive);
}

static void
assert_all_gone(GHashTable *alive)
{
    const gint64 deadline = g_get_monotonic_time() + (gint64)20 * G_USEC_PER_SEC;

    while (g_hash_table_size(alive) > 0 && g_get_monotonic_time() < deadline) {
        if (!g_main_context_iteration(NULL, FALSE))
            g_usleep(1000);
    }

    g_autoptr(GList) left = g_hash_table_get_keys(alive);

    for (const GList *link = left; link != NULL; link = link->next)
        g_printerr("Still alive: %s\n", G_OBJECT_TYPE_NAME(link->data));
    g_assert_null(left);
}

/* `alive` may hold more that is to go with it. */
static void
close_and_see_it_go(GtkWidget *window, GHashTable *alive)
{
    g_autoptr(GPtrArray) widgets = list_widgets(window);

    watch(alive, window);
    for (guint i = 0; i < widgets->len; i++) {
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widgets->pdata[i]), "Arpad"))
            watch(alive, widgets->pdata[i]);
    }
    gtk_window_close(GTK_WINDOW(window));
    assert_all_gone(alive);
}

static void
close_dialog(GtkWidget *dialog)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);

    close_and_see_it_go(dialog, alive);
}

static void
close_window(ArpadWindow *window)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);

    /* Every model holds the document, so it is the last to go. */
    watch(alive, arpad_window_get_document(window));
    close_and_see_it_go(GTK_WIDGET(window), alive);
}

int
main(int argc, char **argv)
{
    static const Visitor checks = { let_it_paint, close_dialog, close_window };

    g_test_init(&argc, &argv, NULL);
    add_visits("finalize");
    return run_visits(&checks);
}
