/* Tab reaches every control of every page and dialog, and brings it into sight. */
#include "arpad-message.h"
#include "arpad-row-list.h"
#include "visits.h"

enum {
    MOST_STOPS = 500
};

typedef enum {
    SIGHT_NONE,
    SIGHT_PART,
    SIGHT_WHOLE,
} Sight;

/* What lies in these is worked by other keys than Tab. */
static bool
has_own_keys(GtkWidget *widget)
{
    return GTK_IS_WINDOW_CONTROLS(widget) || ADW_IS_VIEW_SWITCHER(widget) ||
           ARPAD_IS_ROW_LIST(widget) || GTK_IS_LIST_VIEW(widget);
}

static bool
is_control(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return false;
    for (GtkWidget *above = widget; (above = gtk_widget_get_parent(above)) != NULL;) {
        if (has_own_keys(above))
            return false;
    }
    if (GTK_IS_TEXT(widget))
        return gtk_editable_get_editable(GTK_EDITABLE(widget));
    if (GTK_IS_LIST_VIEW(widget))
        return gtk_widget_get_ancestor(widget, ADW_TYPE_COMBO_ROW) == NULL;
    return GTK_IS_BUTTON(widget) || GTK_IS_SWITCH(widget) || GTK_IS_CHECK_BUTTON(widget) ||
           ADW_IS_COMBO_ROW(widget) || ADW_IS_VIEW_SWITCHER(widget) || ARPAD_IS_ROW_LIST(widget);
}

static Sight
get_sight(GtkWidget *widget)
{
    Sight sight = gtk_widget_get_mapped(widget) ? SIGHT_WHOLE : SIGHT_NONE;

    if (GTK_IS_TEXT(widget))
        widget = gtk_widget_get_parent(widget);
    for (GtkWidget *frame = widget; frame != NULL; frame = gtk_widget_get_parent(frame)) {
        graphene_rect_t own;
        graphene_rect_t room;

        if (!GTK_IS_SCROLLED_WINDOW(frame) && !GTK_IS_WINDOW(frame))
            continue;
        if (!gtk_widget_compute_bounds(widget, frame, &own) ||
            !gtk_widget_compute_bounds(frame, frame, &room) ||
            !graphene_rect_intersection(&own, &room, NULL))
            return SIGHT_NONE;
        if (!graphene_rect_contains_rect(&room, &own))
            sight = MIN(sight, SIGHT_PART);
    }
    return sight;
}

static void
add_fault(GString *faults, const char *fault, GtkWidget *widget)
{
    g_string_append(faults, fault);
    for (; widget != NULL; widget = gtk_widget_get_parent(widget))
        g_string_append_printf(faults, " %s", G_OBJECT_TYPE_NAME(widget));
    g_string_append_c(faults, '\n');
}

/* Returns what has had the focus, and what holds that. */
static GHashTable *
tab_round(GtkWidget *window, GString *faults)
{
    g_autoptr(GHashTable) stops = g_hash_table_new(NULL, NULL);
    GHashTable *reached = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < MOST_STOPS; i++) {
        const GtkWidget *before = gtk_window_get_focus(GTK_WINDOW(window));

        g_signal_emit_by_name(window, "move-focus", GTK_DIR_TAB_FORWARD);

        GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));

        if (focus == NULL)
            continue;
        /* A label keeps the focus for each of its links. */
        if (!g_hash_table_add(stops, focus) && !(GTK_IS_LABEL(focus) && focus == before))
            break;
        /* GTK works out the next scroll from the layout, so that must follow this one. */
        if (get_sight(focus) != SIGHT_WHOLE)
            let_it_paint(window);
        if (get_sight(focus) == SIGHT_NONE)
            add_fault(faults, "Out of sight:", focus);
        for (; focus != NULL; focus = gtk_widget_get_parent(focus))
            g_hash_table_add(reached, focus);
    }
    return reached;
}

/* A row with the focus stands for the control that it activates. */
static bool
is_reached(GHashTable *reached, GtkWidget *control)
{
    GtkWidget *row = gtk_widget_get_ancestor(control, ADW_TYPE_ACTION_ROW);

    return g_hash_table_contains(reached, control) ||
           (row != NULL && g_hash_table_contains(reached, row) &&
            adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row)) == control);
}

static char *
find_faults(GtkWidget *window)
{
    GString *faults = g_string_new(NULL);
    g_autoptr(GHashTable) reached = tab_round(window, faults);
    g_autoptr(GPtrArray) widgets = list_widgets(window);

    for (guint i = 0; i < widgets->len; i++) {
        if (is_control(widgets->pdata[i]) && !is_reached(reached, widgets->pdata[i]))
            add_fault(faults, "Out of reach:", widgets->pdata[i]);
    }
    return g_string_free(faults, FALSE);
}

static void
check(GtkWidget *window)
{
    g_autofree char *faults = find_faults(window);

    if (*faults != '\0') {
        g_printerr("%s:\n%s", gtk_window_get_title(GTK_WINDOW(window)), faults);
        g_test_fail();
    }
}

static void
check_and_close(GtkWidget *dialog)
{
    check(dialog);
    gtk_window_close(GTK_WINDOW(dialog));
}

static void
test_faults_are_found(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", box, "scroll-to-focus", FALSE, NULL);
    GtkWidget *window =
        g_object_new(GTK_TYPE_WINDOW, "child",
                     g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, NULL), NULL);

    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SWITCH, "focusable", FALSE, NULL));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_BUTTON, "margin-top", 2000, NULL));
    gtk_window_present(GTK_WINDOW(window));
    let_it_paint(window);

    g_autofree char *faults = find_faults(window);

    g_assert_nonnull(strstr(faults, "Out of reach: GtkSwitch"));
    g_assert_nonnull(strstr(faults, "Out of sight: GtkButton"));
    gtk_window_destroy(GTK_WINDOW(window));
}

static void
test_stacked_answers_keep_the_default(void)
{
    GtkWidget *parent = g_object_new(GTK_TYPE_WINDOW, "default-width", 360, NULL);

    gtk_window_present(GTK_WINDOW(parent));
    let_it_paint(parent);

    AdwMessageDialog *dialog = arpad_message_new(parent, "Discard?", "", "Cancel");

    arpad_message_add_destructive(dialog, "discard", "Discard Everything Typed");
    gtk_window_present(GTK_WINDOW(dialog));
    let_it_paint(GTK_WIDGET(dialog));
    g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(gtk_window_get_focus(GTK_WINDOW(dialog)))), ==,
                    "Cancel");
    gtk_window_destroy(GTK_WINDOW(dialog));
    gtk_window_destroy(GTK_WINDOW(parent));
}

static GtkEventController *
find_controller(GtkWidget *window, const char *name)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(window);

    for (guint i = 0;; i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (g_strcmp0(gtk_event_controller_get_name(controller), name) == 0)
            return controller;
    }
}

static void
test_ring_stays_until_a_click(void)
{
    GtkWidget *button = gtk_button_new();
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "child", button, NULL);
    gboolean handled = FALSE;

    gtk_window_present(GTK_WINDOW(window));
    while (!gtk_window_is_active(GTK_WINDOW(window)))
        g_main_context_iteration(NULL, TRUE);
    g_signal_emit_by_name(find_controller(window, "arpad-keys"), "key-pressed", GDK_KEY_Tab, 0, 0,
                          &handled);
    gtk_window_set_focus_visible(GTK_WINDOW(window), TRUE);
    gtk_window_set_focus_visible(GTK_WINDOW(window), FALSE); /* as GTK's timer does */
    g_assert_true(gtk_widget_get_state_flags(button) & GTK_STATE_FLAG_FOCUS_VISIBLE);
    g_signal_emit_by_name(find_controller(window, "arpad-clicks"), "pressed", 1, 0.0, 0.0);
    g_assert_false(gtk_widget_get_state_flags(button) & GTK_STATE_FLAG_FOCUS_VISIBLE);
    gtk_window_destroy(GTK_WINDOW(window));
}

static void
test_new_field_comes_into_sight(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "margin-top", 2000, NULL);
    GtkWidget *window =
        g_object_new(GTK_TYPE_WINDOW, "default-height", 200, "child",
                     g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, NULL), NULL);

    gtk_window_present(GTK_WINDOW(window));
    let_it_paint(window);
    gtk_box_append(GTK_BOX(box), field);
    gtk_widget_grab_focus(field);
    let_it_paint(window);
    let_it_paint(window);
    g_assert_cmpint(get_sight(field), !=, SIGHT_NONE);
    gtk_window_destroy(GTK_WINDOW(window));
}

int
main(int argc, char **argv)
{
    static const Visitor checks = { check, check_and_close, just_close };

    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/keyboard/faults-are-found", test_faults_are_found);
    g_test_add_func("/keyboard/stacked-answers-keep-the-default",
                    test_stacked_answers_keep_the_default);
    g_test_add_func("/keyboard/ring-stays-until-a-click", test_ring_stays_until_a_click);
    g_test_add_func("/keyboard/new-field-comes-into-sight", test_new_field_comes_into_sight);
    add_visits("keyboard");
    return run_visits(&checks);
}
