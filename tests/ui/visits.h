/* Shows a test every page and dialog from within the program. */
#pragma once

#include "../list/lists.h"
#include "arpad-application.h"
#include "arpad-career-dialog.h"
#include "arpad-earlier-dialog.h"
#include "arpad-explanation-dialog.h"
#include "arpad-game-dialog.h"
#include "arpad-month-dialog.h"
#include "arpad-player-dialog.h"
#include "arpad-prospects-dialog.h"
#include "arpad-roster-questions.h"
#include "arpad-test-months.h"
#include "arpad-window.h"

typedef struct {
    void (*page)(GtkWidget *window);
    void (*dialog)(GtkWidget *dialog);  /* must close it */
    void (*leave)(ArpadWindow *window); /* must close it */
    void (*prepare)(void);              /* before each window is made, or NULL */
} Visitor;

static const Visitor *visitor;

static inline void
just_close(ArpadWindow *window)
{
    gtk_window_close(GTK_WINDOW(window));
}

static inline gboolean
count_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
    return ++*(int *)frames < 3;
}

static inline void
let_it_paint(GtkWidget *window)
{
    int frames = 0;

    gtk_widget_add_tick_callback(window, count_frame, &frames, NULL);
    while (frames < 3)
        g_main_context_iteration(NULL, TRUE);
}

/* The widget and all that it holds. */
static inline GPtrArray *
list_widgets(GtkWidget *top)
{
    GPtrArray *widgets = g_ptr_array_new();

    g_ptr_array_add(widgets, top);
    for (guint i = 0; i < widgets->len; i++) {
        for (GtkWidget *child = gtk_widget_get_first_child(widgets->pdata[i]); child != NULL;
             child = gtk_widget_get_next_sibling(child))
            g_ptr_array_add(widgets, child);
    }
    return widgets;
}

static inline GtkWidget *
find_dialog(GtkWidget *window)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (const GList *link = windows; link != NULL; link = link->next) {
        if (link->data != window && gtk_widget_get_mapped(link->data))
            return link->data;
    }
    return NULL;
}

static inline bool
is_working(GtkWidget *dialog)
{
    g_autoptr(GPtrArray) widgets = list_widgets(dialog);

    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];

        if ((GTK_IS_SPINNER(widget) || GTK_IS_PROGRESS_BAR(widget)) &&
            gtk_widget_get_mapped(widget))
            return true;
    }
    return false;
}

static inline GtkWidget *
await_dialog(GtkWidget *window)
{
    GtkWidget *dialog = NULL;

    while ((dialog = find_dialog(window)) == NULL || is_working(dialog))
        g_main_context_iteration(NULL, TRUE);
    let_it_paint(dialog);
    return dialog;
}

static inline void
visit_dialog(GtkWidget *window)
{
    visitor->dialog(await_dialog(window));
}

static inline void
visit_actions(GtkWidget *window, const char *const *actions)
{
    for (; *actions != NULL; actions++) {
        g_assert_true(gtk_widget_activate_action(window, *actions, NULL));
        visit_dialog(window);
    }
}

/* Takes the event, and visits its pages. */
static inline GtkWidget *
enter(ArpadEvent *event)
{
    static const char *const pages[] = { "games", "standings", "players" };

    if (visitor->prepare != NULL)
        visitor->prepare();

    GtkWidget *window = GTK_WIDGET(arpad_window_new(GTK_APPLICATION(g_application_get_default())));

    arpad_document_replace(arpad_window_get_document(ARPAD_WINDOW(window)), event, NULL);
    gtk_window_present(GTK_WINDOW(window));
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        gtk_widget_activate_action(window, "win.page", "s", pages[i]);
        let_it_paint(window);
        visitor->page(window);
    }
    gtk_widget_activate_action(window, "win.show-player", "u", 0);
    let_it_paint(window);
    visitor->page(window);
    return window;
}

static inline void
visit_event(ArpadMethod method)
{
    GtkWidget *window = enter(test_open(method, 40, 3, 1));
    ArpadDocument *document = arpad_window_get_document(ARPAD_WINDOW(window));

    visit_actions(window, (const char *[]){ "win.details", "win.checks", "win.export",
                                            "win.rating-list", "win.print", NULL });
    arpad_player_dialog_show(window, document, 0);
    visit_dialog(window);
    arpad_game_dialog_show(window, document, 1);
    visit_dialog(window);
    arpad_explanation_dialog_show(window, document, (ArpadSpot){ ARPAD_NO_PLAYER, 1 });
    visit_dialog(window);
    visitor->leave(ARPAD_WINDOW(window));
}

static inline void
visit_tournament(void)
{
    visit_event(ARPAD_METHOD_FIDE);
}

static inline void
visit_ladder(void)
{
    visit_event(ARPAD_METHOD_LADDER);
}

static inline void
visit_season(void)
{
    ArpadEvent *event = test_season();

    for (int i = 0; i < 2; i++)
        arpad_game_set_result(test_outside_game(event, 0, 1800, 0), 0, ARPAD_GAME_PENDING, 0);

    GtkWidget *window = enter(event);
    ArpadDocument *document = arpad_window_get_document(ARPAD_WINDOW(window));

    arpad_career_dialog_show(window, document, 0);
    visit_dialog(window);
    arpad_earlier_dialog_show(window, document, 0);
    visit_dialog(window);
    arpad_month_dialog_show(window, document, 0, OCTOBER);
    visit_dialog(window);
    arpad_prospects_dialog_show(window, document, 0);
    visit_dialog(window);
    visitor->leave(ARPAD_WINDOW(window));
}

static inline void
visit_the_rest(void)
{
    GtkWidget *window = enter(test_open(ARPAD_METHOD_FIDE, 4, 1, 1));
    ArpadDocument *document = arpad_window_get_document(ARPAD_WINDOW(window));
    g_autoptr(GString) list = g_string_new(SINGLE);

    visit_actions(window, (const char *[]){ "win.shortcuts", "win.about", "app.help",
                                            "win.next-event", "win.update-from-list", NULL });
    arpad_remove_question_ask(window, document, 0);
    visit_dialog(window);
    arpad_merge_question_ask(window, document, 0, 1);
    visit_dialog(window);
    gtk_widget_activate_action(window, "win.import-text", "s", "Name,Rating\nAna,1900\nBen,1800\n");
    visit_dialog(window);

    add_row(list, 1001, arpad_event_get_player(arpad_document_get_event(document), 0)->name,
            "1700  0   20 1990");
    load(list, ARPAD_LIST_STANDARD, ARPAD_DATE(2020, 1, 1));
    gtk_widget_activate_action(window, "win.update-from-list", NULL);

    GtkWidget *question = await_dialog(window);

    g_assert_true(ADW_IS_MESSAGE_DIALOG(question));
    adw_message_dialog_response(ADW_MESSAGE_DIALOG(question), "start");
    gtk_window_destroy(GTK_WINDOW(question));
    visit_dialog(window);
    visitor->leave(ARPAD_WINDOW(window));
}

/* The tests' paths start with `name`. */
static inline void
add_visits(const char *name)
{
    static const struct {
        const char *name;
        GTestFunc visit;
    } visits[] = { { "tournament", visit_tournament },
                   { "ladder", visit_ladder },
                   { "season", visit_season },
                   { "the-rest", visit_the_rest } };

    for (guint i = 0; i < G_N_ELEMENTS(visits); i++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", name, visits[i].name);

        add_test(path, visits[i].visit);
    }
}

static inline int
run_visits(const Visitor *chosen)
{
    g_autoptr(ArpadApplication) application = arpad_application_new();

    /* The rating list's store is emptied, so this must not be a person's own desktop. */
    g_assert_nonnull(g_getenv("ARPAD_TEST_DESKTOP"));
    visitor = chosen;
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    return g_test_run();
}
