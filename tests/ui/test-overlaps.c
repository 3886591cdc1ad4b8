/* One thing is asked of the window while another is under way. */
#include "arpad-application.h"
#include "arpad-game-edits.h"
#include "arpad-message.h"
#include "arpad-preview-dialog.h"
#include "arpad-test-events.h"
#include "arpad-window-private.h"

static GtkApplication *application;

static ArpadWindow *
show_tournament(void)
{
    ArpadWindow *window = arpad_window_new(application);

    arpad_document_replace(window->document, test_open(ARPAD_METHOD_FIDE, 4, 1, 1), NULL);
    gtk_window_present(GTK_WINDOW(window));
    while (gtk_widget_get_width(GTK_WIDGET(window)) == 0)
        g_main_context_iteration(NULL, TRUE);
    return window;
}

static GtkWidget *
find_button(gpointer root, const char *action_prefix)
{
    g_auto(GQueue) queue = G_QUEUE_INIT;

    for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head(&queue)) {
        const char *action =
            GTK_IS_BUTTON(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;

        if (action != NULL && g_str_has_prefix(action, action_prefix))
            return widget;
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&queue, child);
    }
    g_assert_not_reached();
}

static void
test_preview_exports_after_a_job(void)
{
    ArpadWindow *window = show_tournament();

    arpad_window_start_job(window, ARPAD_JOB_SAVE, "");

    GtkWindow *preview = arpad_preview_dialog_show(window);

    g_assert_true(gtk_widget_get_sensitive(find_button(preview, "preview.print")));
    g_assert_false(gtk_widget_get_sensitive(find_button(preview, "preview.export")));
    arpad_window_end_job(window, true);
    g_assert_true(gtk_widget_get_sensitive(find_button(preview, "preview.export")));
    gtk_window_close(preview);
    arpad_window_discard(window);
}

static void
test_toast_undoes_while_typing(void)
{
    ArpadWindow *window = show_tournament();
    const ArpadEvent *event = arpad_document_get_event(window->document);
    const guint games = event->games->len;
    GtkWidget *overlay = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));

    arpad_window_turn_to_games(window);
    arpad_remove_game(window->document,
                      (ArpadSpot){ ARPAD_NO_PLAYER, arpad_event_get_game(event, 0)->id });
    arpad_toast_undo(window, window->document, "");
    g_assert_cmpuint(event->games->len, ==, games - 1);

    GtkEditable *field = GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window)));

    gtk_editable_set_text(field, "Zoe 1-0");
    g_signal_emit_by_name(find_button(gtk_widget_get_last_child(overlay), "win.undo"), "clicked");
    g_assert_cmpuint(event->games->len, ==, games);
    g_assert_cmpstr(gtk_editable_get_text(field), ==, "Zoe 1-0");
    arpad_window_discard(window);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);

    g_autoptr(ArpadApplication) arpad = arpad_application_new();

    application = GTK_APPLICATION(arpad);
    g_assert_true(g_application_register(G_APPLICATION(arpad), NULL, NULL));
    g_test_add_func("/overlaps/preview-exports-after-a-job", test_preview_exports_after_a_job);
    g_test_add_func("/overlaps/toast-undoes-while-typing", test_toast_undoes_while_typing);
    return g_test_run();
}
