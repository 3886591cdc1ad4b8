/* Times edits in the real window, through its own widgets: in the event file of a large open
 * or, without that argument, in a ladder of 100,000 games. */
#include "arpad-application.h"
#include "arpad-test-events.h"
#include "errands.h"
#include "stopwatch.h"

enum {
    FRAME = 16,
    MOMENT = 100,
    SAVES = 5,
    NAME_KEYS = 7,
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

    measure(window, "a keystroke in Rating", FRAME, type_digit,
            stopwatch_find(page, "ArpadValueEntry", "rating"));
    measure(window, "a result on the Players page", FRAME, click,
            stopwatch_find(page, "GtkToggleButton", "draw"));
    stopwatch_run(window, "undo", FRAME, undo);
    measure(window, "the next player", MOMENT, next_player, page);
    measure(window, "a keystroke in the search", FRAME, type_letter,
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

static bool
have_met(const ArpadEvent *event, guint first_number, guint second_number)
{
    const ArpadPlayerId first = arpad_event_find_number(event, first_number);
    const ArpadPlayerId second = arpad_event_find_number(event, second_number);

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (arpad_game_side_of(game, first) >= 0 && arpad_game_side_of(game, second) >= 0)
            return true;
    }
    return false;
}

/* A pair that has met would get a question in place of a game. */
static void
type_game(GtkWidget *window, guint run)
{
    const guint first = 2 * run + 1;
    guint second = first + 1;

    while (have_met(arpad_document_get_event(ARPAD_WINDOW(window)->document), first, second))
        second++;

    g_autofree char *line = g_strdup_printf("%u %u 1-0", first, second);

    gtk_editable_set_text(control, line);
    g_signal_emit_by_name(control, "activate");
    g_assert_cmpstr(gtk_editable_get_text(control), ==, "");
}

static void
type_name(GtkWidget *window, guint run)
{
    const char *name =
        arpad_event_get_player(arpad_document_get_event(ARPAD_WINDOW(window)->document),
                               run / NAME_KEYS)
            ->name;
    g_autofree char *start = g_utf8_substring(name, 0, run % NAME_KEYS + 1);

    gtk_editable_set_text(control, start);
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
    stopwatch_run(window, "another page", MOMENT, next_page);

    turn_page(window, "games");
    GtkWidget *page = stopwatch_find(window, "ArpadGamesPage", NULL);

    measure(window, "a result on the Games page", FRAME, set_result,
            stopwatch_find(page, "ArpadRowList", NULL));
    measure(window, "a game typed by numbers", FRAME, type_game,
            stopwatch_find(page, "GtkEntry", "entry"));
    stopwatch_run(window, "a keystroke of a name, with its completions", FRAME, type_name);
    gtk_editable_set_text(control, "");
    measure(window, "another round", MOMENT, step_round, page);

    turn_page(window, "standings");
    measure(window, "sorting the standings", MOMENT, sort,
            gtk_widget_get_first_child(stopwatch_find(window, "GtkBox", "heads")));
}

/* The first screens fill the caches of glyphs and icons. */
static void
measure_scrolling(GtkWidget *window, GtkScrollable *list)
{
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(list);
    double before = 0;

    for (int screen = 0; screen < 600; screen++) {
        if (screen == 100)
            before = stopwatch_get_mib("VmRSS");
        gtk_adjustment_set_value(adjustment, screen * gtk_adjustment_get_page_size(adjustment));
        stopwatch_settle(window);
    }
    g_print("memory after 500 more screens of games\t%.1f MiB\t%.3f\n", before,
            stopwatch_get_mib("VmRSS"));
}

static void
measure_ladder(GtkWidget *window)
{
    turn_page(window, "games");
    GtkWidget *page = stopwatch_find(window, "ArpadGamesPage", NULL);

    gtk_widget_activate_action(window, "win.show-game", "u", 1);
    measure(window, "correcting the first game", FRAME, correct_first_game, page);
    measure_scrolling(window, stopwatch_find(page, "ArpadRowList", NULL));
    turn_page(window, "standings");
    stopwatch_run(window, "undoing that, on Standings", FRAME, undo);
    turn_page(window, "players");
    measure(window, "a result on the Players page", FRAME, click,
            stopwatch_find(window, "GtkToggleButton", "draw"));
}

static void
measure_file(gpointer application, const char *path)
{
    ArpadWindow *window = errand_new_window(application);

    g_print("open\t%d ms\t%.3f\n", MOMENT, errand_open(window, path));
    measure_open(GTK_WIDGET(window));
    for (int run = 0; run < SAVES; run++)
        g_print("save\t%d ms\t%.3f\n", MOMENT, errand_save(window));
}

int
main(int argc, char **argv)
{
    g_autoptr(ArpadApplication) application = arpad_application_new();

    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return 1;
    if (argc > 1) {
        measure_file(application, argv[1]);
    } else {
        ArpadWindow *window = errand_new_window(application);

        arpad_document_replace(window->document,
                               test_open(ARPAD_METHOD_LADDER, 200, 1000, g_random_int()), NULL);
        measure_ladder(GTK_WIDGET(window));
    }
    return 0;
}
