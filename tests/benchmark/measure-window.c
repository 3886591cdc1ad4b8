/* Times edits in the real window, through its own widgets. */
#include "arpad-application.h"
#include "arpad-test-events.h"
#include "arpad-window.h"
#include "stopwatch.h"

enum {
    FRAME = 16,
    MOMENT = 100,
};

/* The widget that the acts below work on, found before the clock starts. */
static gpointer control;

static void
type_or_erase(const char *key, guint run)
{
    GtkEditable *text = gtk_editable_get_delegate(control);

    gtk_editable_set_position(text, -1);
    if (run % 2 == 0)
        g_signal_emit_by_name(text, "backspace");
    else
        g_signal_emit_by_name(text, "insert-at-cursor", key);
}

static void
type_digit(GtkWidget *window, guint run)
{
    type_or_erase("7", run);
}

static void
type_letter(GtkWidget *window, guint run)
{
    type_or_erase("k", run + 1);
}

static void
click(GtkWidget *window, guint run)
{
    g_signal_emit_by_name(control, "clicked");
}

static void
undo(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(window, "win.undo", NULL);
}

static void
next_player(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(control, "players.step", "i", 1);
}

static void
measure(GtkWidget *window, const char *name, int target, Act act, gpointer widget)
{
    control = widget;
    gtk_widget_grab_focus(widget);
    stopwatch_run(window, name, target, act);
}

static void
measure_players_page(GtkWidget *window)
{
    GtkWidget *page = stopwatch_find(window, "ArpadPlayersPage", NULL);

    measure(window, "Open of 2,000: a keystroke in Rating", FRAME, type_digit,
            stopwatch_find(page, "ArpadValueEntry", "rating"));
    measure(window, "Open of 2,000: a result on the Players page", FRAME, click,
            stopwatch_find(page, "GtkToggleButton", "draw"));
    stopwatch_run(window, "Open of 2,000: undo", FRAME, undo);
    measure(window, "Open of 2,000: the next player", MOMENT, next_player, page);
    measure(window, "Open of 2,000: a keystroke in the search", FRAME, type_letter,
            stopwatch_find(page, "GtkSearchEntry", NULL));
}

int
main(void)
{
    g_autoptr(ArpadApplication) application = arpad_application_new();

    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return 1;

    GtkWidget *window = GTK_WIDGET(arpad_window_new(GTK_APPLICATION(application)));
    ArpadDocument *document = arpad_window_get_document(ARPAD_WINDOW(window));

    arpad_document_replace(document, test_open(ARPAD_METHOD_FIDE, 2000, 9, g_random_int()), NULL,
                           false);
    gtk_window_present(GTK_WINDOW(window));
    stopwatch_settle(window);
    measure_players_page(window);
    gtk_window_destroy(GTK_WINDOW(window));
    return 0;
}
