/* A leak checker misses a widget that is still reachable, so each must be seen to go. */
#include "arpad-application.h"
#include "arpad-career-dialog.h"
#include "arpad-earlier-dialog.h"
#include "arpad-explanation-dialog.h"
#include "arpad-game-dialog.h"
#include "arpad-month-dialog.h"
#include "arpad-player-dialog.h"
#include "arpad-prospects-dialog.h"
#include "arpad-test-months.h"
#include "arpad-window.h"

static GtkApplication *application;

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
watch_own_widgets(GHashTable *alive, GtkWidget *window)
{
    g_auto(GQueue) queue = G_QUEUE_INIT;

    for (GtkWidget *widget = window; widget != NULL; widget = g_queue_pop_head(&queue)) {
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Arpad"))
            watch(alive, widget);
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&queue, child);
    }
}

static gboolean
count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
    return ++*(int *)frames < 3;
}

static void
let_it_paint(GtkWidget *window)
{
    int frames = 0;

    gtk_widget_add_tick_callback(window, count_frame, &frames, NULL);
    while (frames < 3)
        g_main_context_iteration(NULL, TRUE);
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

static void
close_dialogs(GtkWidget *window)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (const GList *link = windows; link != NULL; link = link->next) {
        if (link->data == window)
            continue;
        let_it_paint(link->data);
        watch_own_widgets(alive, link->data);
        gtk_window_close(link->data);
    }
    g_assert_cmpuint(g_list_length(windows), ==, 2);
    assert_all_gone(alive);
}

static void
close_window(GtkWidget *window, ArpadDocument *document)
{
    g_autoptr(GHashTable) alive = g_hash_table_new(NULL, NULL);

    /* Every model holds the document, so it is the last to go. */
    watch(alive, document);
    watch_own_widgets(alive, window);
    gtk_window_close(GTK_WINDOW(window));
    assert_all_gone(alive);
}

static void
test_everything_goes(gconstpointer method)
{
    static const char *const pages[] = { "games", "standings", "players" };
    GtkWidget *window = GTK_WIDGET(arpad_window_new(application));
    ArpadDocument *document = arpad_window_get_document(ARPAD_WINDOW(window));

    arpad_document_replace(document, test_open(GPOINTER_TO_INT(method), 40, 3, 1), NULL);
    gtk_window_present(GTK_WINDOW(window));
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        gtk_widget_activate_action(window, "win.page", "s", pages[i]);
        let_it_paint(window);
    }

    gtk_widget_activate_action(window, "win.details", NULL);
    close_dialogs(window);
    gtk_widget_activate_action(window, "win.checks", NULL);
    close_dialogs(window);
    gtk_widget_activate_action(window, "win.export", NULL);
    close_dialogs(window);
    gtk_widget_activate_action(window, "win.rating-list", NULL);
    close_dialogs(window);
    gtk_widget_activate_action(window, "win.print", NULL);
    close_dialogs(window);
    arpad_player_dialog_show(window, document, 0);
    close_dialogs(window);
    arpad_game_dialog_show(window, document, 1);
    close_dialogs(window);
    arpad_explanation_dialog_show(window, document, (ArpadSpot){ ARPAD_NO_PLAYER, 1 });
    close_dialogs(window);
    close_window(window, document);
}

static void
test_season_goes(void)
{
    GtkWidget *window = GTK_WIDGET(arpad_window_new(application));
    ArpadDocument *document = arpad_window_get_document(ARPAD_WINDOW(window));
    ArpadEvent *event = test_season();

    for (int i = 0; i < 2; i++)
        arpad_game_set_result(test_outside_game(event, 0, 1800, 0), 0, ARPAD_GAME_PENDING, 0);
    arpad_document_replace(document, event, NULL);
    gtk_window_present(GTK_WINDOW(window));
    let_it_paint(window);
    arpad_career_dialog_show(window, document, 0);
    close_dialogs(window);
    arpad_earlier_dialog_show(window, document, 0);
    close_dialogs(window);
    arpad_month_dialog_show(window, document, 0, OCTOBER);
    close_dialogs(window);
    arpad_prospects_dialog_show(window, document, 0);
    close_dialogs(window);
    close_window(window, document);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autoptr(ArpadApplication) arpad = arpad_application_new();

    application = GTK_APPLICATION(arpad);
    g_assert_true(g_application_register(G_APPLICATION(arpad), NULL, NULL));
    g_test_add_data_func("/finalize/tournament", GINT_TO_POINTER(ARPAD_METHOD_FIDE),
                         test_everything_goes);
    g_test_add_data_func("/finalize/ladder", GINT_TO_POINTER(ARPAD_METHOD_LADDER),
                         test_everything_goes);
    g_test_add_func("/finalize/season", test_season_goes);
    return g_test_run();
}
