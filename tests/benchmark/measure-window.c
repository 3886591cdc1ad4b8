/* Times edits in the real window, through its own widgets. */
#include "arpad-application.h"
#include "arpad-test-events.h"
#include "arpad-window.h"
#include "stopwatch.h"

#include <unistd.h>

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
    gtk_editable_set_text(control, "");
}

static void
turn_page(GtkWidget *window, const char *name)
{
    gtk_widget_activate_action(window, "win.page", "s", name);
}

static void
next_page(GtkWidget *window, guint run)
{
    static const char *const names[] = { "games", "standings", "players" };

    turn_page(window, names[run % G_N_ELEMENTS(names)]);
}

static void
set_result(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(control, "games.result", "s", run % 2 == 0 ? "+/-" : "-/+");
}

static void
correct_first_game(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(control, "games.result-of", "(us)", 1, run % 2 == 0 ? "1-0" : "0-1");
}

static void
type_game(GtkWidget *window, guint run)
{
    g_autofree char *line = g_strdup_printf("%u %u 1-0", 2 * run + 1, 2 * run + 2);

    gtk_editable_set_text(control, line);
    g_signal_emit_by_name(control, "activate");
}

static void
step_round(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(control, "games.step", "i", run % 2 == 0 ? -1 : 1);
}

/* Each column in turn. */
static void
sort(GtkWidget *window, guint run)
{
    do {
        GtkWidget *next = gtk_widget_get_next_sibling(control);

        control = next != NULL ? next : gtk_widget_get_first_child(gtk_widget_get_parent(control));
    } while (!gtk_widget_get_visible(control));
    click(window, run);
}

static void
measure_open(GtkWidget *window)
{
    measure_players_page(window);
    stopwatch_run(window, "Open of 2,000: another page", MOMENT, next_page);

    turn_page(window, "games");
    GtkWidget *page = stopwatch_find(window, "ArpadGamesPage", NULL);

    measure(window, "Open of 2,000: a result on the Games page", FRAME, set_result,
            stopwatch_find(page, "ArpadRowList", NULL));
    measure(window, "Open of 2,000: a game typed by numbers", FRAME, type_game,
            stopwatch_find(page, "GtkEntry", "entry"));
    measure(window, "Open of 2,000: another round", MOMENT, step_round, page);

    turn_page(window, "standings");
    measure(window, "Open of 2,000: sorting the standings", MOMENT, sort,
            gtk_widget_get_first_child(stopwatch_find(window, "GtkBox", "heads")));
}

static double
get_resident_mib(void)
{
    g_autofree char *text = NULL;

    g_file_get_contents("/proc/self/statm", &text, NULL, NULL);
    return g_ascii_strtod(strchr(text, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

/* The first screens fill the caches of glyphs and icons. */
static void
measure_scrolling(GtkWidget *window, GtkScrollable *list)
{
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(list);
    double before = 0;

    for (int screen = 0; screen < 600; screen++) {
        if (screen == 100)
            before = get_resident_mib();
        gtk_adjustment_set_value(adjustment, screen * gtk_adjustment_get_page_size(adjustment));
        stopwatch_settle(window);
    }
    g_print("Ladder of 100,000: memory after 500 more screens of games\t%.1f MiB\t%.3f\n", before,
            get_resident_mib());
}

static void
measure_ladder(GtkWidget *window)
{
    turn_page(window, "games");
    GtkWidget *page = stopwatch_find(window, "ArpadGamesPage", NULL);

    gtk_widget_activate_action(window, "win.show-game", "u", 1);
    measure(window, "Ladder of 100,000: correcting the first game", FRAME, correct_first_game,
            page);
    measure_scrolling(window, stopwatch_find(page, "ArpadRowList", NULL));
    turn_page(window, "standings");
    stopwatch_run(window, "Ladder of 100,000: undoing that, on Standings", FRAME, undo);
    turn_page(window, "players");
    measure(window, "Ladder of 100,000: a result on the Players page", FRAME, click,
            stopwatch_find(window, "GtkToggleButton", "draw"));
}

static void
measure_event(ArpadApplication *application, ArpadEvent *event,
              void (*measure_all)(GtkWidget *window))
{
    GtkWidget *window = GTK_WIDGET(arpad_window_new(GTK_APPLICATION(application)));

    arpad_document_replace(arpad_window_get_document(ARPAD_WINDOW(window)), event, NULL);
    gtk_window_present(GTK_WINDOW(window));
    stopwatch_settle(window);
    measure_all(window);
    gtk_window_destroy(GTK_WINDOW(window));
}

int
main(void)
{
    g_autoptr(ArpadApplication) application = arpad_application_new();

    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return 1;
    measure_event(application, test_open(ARPAD_METHOD_FIDE, 2000, 9, g_random_int()), measure_open);
    measure_event(application, test_open(ARPAD_METHOD_LADDER, 200, 1000, g_random_int()),
                  measure_ladder);
    return 0;
}
