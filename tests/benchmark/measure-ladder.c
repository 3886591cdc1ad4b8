/* Works on a very large ladder in the real window, and times the main loop's longest stall during
 * each task. The arguments are its event file, a file to import and a results list to paste. */
#include "arpad-application.h"
#include "arpad-export.h"
#include "arpad-import-dialog.h"
#include "arpad-roster-edits.h"
#include "errands.h"
#include "stopwatch.h"

enum {
    MOMENT = 100,
    RUNS = 3,
    DRAFT_BEGUN = 400, /* ms */
};

static void
report_stall(ArpadWindow *window, const char *task)
{
    stopwatch_settle(GTK_WIDGET(window));
    g_print("longest stall, %s\t%d ms\t%.3f\n", task, MOMENT, stopwatch_take_stall());
}

static void
set_flag(gpointer flag)
{
    *(bool *)flag = true;
}

static guint
count_games(ArpadWindow *window)
{
    return arpad_document_get_event(window->document)->games->len;
}

static void
score_latest(GtkWidget *window, guint run)
{
    g_signal_emit_by_name(stopwatch_find(window, "GtkToggleButton", run % 2 == 0 ? "draw" : "win"),
                          "clicked");
}

static void
next_player(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(GTK_WIDGET(ARPAD_WINDOW(window)->players_page), "players.step", "i",
                               1);
}

static void
correct_first(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(adw_bin_get_child(ARPAD_WINDOW(window)->games_bin),
                               "games.result-of", "(us)", 1, run % 2 == 0 ? "+/-" : "-/+");
}

static void
type_game(GtkWidget *window, guint run)
{
    GtkEditable *entry =
        stopwatch_find(GTK_WIDGET(ARPAD_WINDOW(window)->games_bin), "GtkEntry", "entry");

    gtk_editable_set_text(entry, "1 2 1-0");
    g_signal_emit_by_name(entry, "activate");
}

static void
remove_player(GtkWidget *window, guint run)
{
    arpad_remove_player(ARPAD_WINDOW(window)->document, run, ARPAD_DROP_GAMES);
}

static void
undo(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(window, "win.undo", NULL);
}

static void
next_page(GtkWidget *window, guint run)
{
    gtk_widget_activate_action(window, "win.page", "s", run % 2 == 0 ? "games" : "standings");
}

static void
measure_file(ArpadWindow *window, const char *path)
{
    bool drafting = false;

    stopwatch_take_stall();
    g_print("open\t2000 ms\t%.3f\n", errand_open(window, path));
    report_stall(window, "open");
    arpad_document_mark_unsaved(window->document);
    g_timeout_add_once(DRAFT_BEGUN, set_flag, &drafting);
    stopwatch_take_stall();
    AWAIT(drafting);
    report_stall(window, "draft");
    stopwatch_repeat(GTK_WIDGET(window), "a result on the Players page", MOMENT, score_latest,
                     RUNS);
    stopwatch_take_stall();
    g_print("save\t2000 ms\t%.3f\n", errand_save(window));
    report_stall(window, "save");
    g_print("peak memory to open, edit and save\t300 MiB\t%.3f\n", stopwatch_get_mib("VmHWM"));
}

static void
measure_edits(GtkWidget *window)
{
    stopwatch_repeat(window, "the next player", MOMENT, next_player, RUNS);
    stopwatch_repeat(window, "another page", MOMENT, next_page, RUNS);
    stopwatch_repeat(window, "correcting the first game", MOMENT, correct_first, RUNS);
    stopwatch_repeat(window, "a typed game", MOMENT, type_game, RUNS);
    next_page(window, 1);
    stopwatch_repeat(window, "removing a player, on Standings", MOMENT, remove_player, 1);
    stopwatch_repeat(window, "undo, on Standings", MOMENT, undo, RUNS + 1);
    gtk_widget_activate_action(window, "win.page", "s", "players");
    stopwatch_settle(window);
    stopwatch_take_stall();
}

static void
measure_import(ArpadWindow *window, const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(ArpadImporter) importer = arpad_importer_new();
    const guint before = count_games(window);

    arpad_importer_add_file(importer, file);
    arpad_import_dialog_import(window, importer, window->document);
    g_clear_object(&importer);

    GtkWidget *accept = errand_await_preview(window);

    report_stall(window, "import and its preview");
    g_signal_emit_by_name(accept, "clicked");
    g_assert_cmpuint(count_games(window), >, before);
    report_stall(window, "accepting the import");
    undo(GTK_WIDGET(window), 0);
    report_stall(window, "undoing the import");
}

static void
measure_paste(ArpadWindow *window, const char *path)
{
    g_autofree char *text = NULL;
    const guint before = count_games(window);

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    stopwatch_take_stall();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.paste", NULL);
    AWAIT(count_games(window) > before || arpad_window_find_dialog(window) != NULL);
    if (count_games(window) == before)
        g_signal_emit_by_name(errand_await_preview(window), "clicked");
    g_assert_cmpuint(count_games(window), >, before);
    report_stall(window, "paste");
    undo(GTK_WIDGET(window), 0);
    report_stall(window, "undoing the paste");
}

static void
exported(GObject *source, GAsyncResult *result, gpointer done)
{
    g_assert_true(arpad_export_finish(result, NULL));
    set_flag(done);
}

static void
measure_export(ArpadWindow *window, const char *beside)
{
    g_autofree char *path = g_strconcat(beside, ".html", NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    bool done = false;

    arpad_export_async(window->document, &(ArpadExport){ ARPAD_FORMAT_HTML }, file, NULL, exported,
                       &done);
    AWAIT(done);
    report_stall(window, "export");
}

static GtkWidget *
open_dialog(ArpadWindow *window, const char *action)
{
    gtk_widget_activate_action(GTK_WIDGET(window), action, NULL);
    return GTK_WIDGET(arpad_window_find_dialog(window));
}

static void
close_dialog(ArpadWindow *window, GtkWidget *dialog, const char *task)
{
    stopwatch_settle(dialog);
    gtk_window_close(GTK_WINDOW(dialog));
    report_stall(window, task);
}

static void
measure_checks(ArpadWindow *window)
{
    GtkWidget *dialog = open_dialog(window, "win.checks");
    GtkStack *content = stopwatch_find(dialog, "GtkStack", "content");

    AWAIT(!GTK_IS_SPINNER(gtk_stack_get_visible_child(content)));
    close_dialog(window, dialog, "checks");
}

static void
measure_preview(ArpadWindow *window)
{
    GtkWidget *dialog = open_dialog(window, "win.print");
    GtkLabel *position = stopwatch_find(dialog, "GtkLabel", "position");

    AWAIT(strchr(gtk_label_get_text(position), '1') != NULL);
    close_dialog(window, dialog, "print preview");
}

int
main(int argc, char **argv)
{
    g_autoptr(ArpadApplication) application = arpad_application_new();

    if (argc != 4 || !g_application_register(G_APPLICATION(application), NULL, NULL))
        return 1;

    ArpadWindow *window = errand_new_window(application);

    measure_file(window, argv[1]);
    measure_edits(GTK_WIDGET(window));
    measure_import(window, argv[2]);
    measure_paste(window, argv[3]);
    measure_export(window, argv[1]);
    measure_checks(window);
    measure_preview(window);
    arpad_window_discard(window);
    return 0;
}
