#include "arpad-standings-page.h"

#include "arpad-access.h"
#include "arpad-day-button.h"
#include "arpad-fold-box.h"
#include "arpad-message.h"
#include "arpad-standings-grid.h"
#include "arpad-template.h"
#include "arpad-width.h"

#include <glib/gi18n.h>

struct _ArpadStandingsPage {
    GtkBox parent_instance;

    GtkEditable *search;
    GtkWidget *ladder_choices;
    GtkWidget *as_of;
    GtkDropDown *activity;
    ArpadStandingsGrid *grid;
    GtkWidget *empty;
    GtkLabel *note;

    ArpadStandingsTable *table;
    ArpadRowList *list;
};

G_DEFINE_FINAL_TYPE(ArpadStandingsPage, arpad_standings_page, GTK_TYPE_BOX)

static void
search_changed(ArpadStandingsPage *self)
{
    arpad_standings_table_set_search(self->table, gtk_editable_get_text(self->search));
    arpad_row_list_set_cursor(self->list, ARPAD_NO_ROW);
    arpad_row_list_scroll_to_top(self->list);
}

static void
clear_search(ArpadStandingsPage *self)
{
    gtk_editable_set_text(self->search, "");
}

static void
open_player(ArpadStandingsPage *self, ArpadPlayerId player)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-player", "u", player);
}

static void
search_activated(ArpadStandingsPage *self)
{
    const GArray *ids = arpad_item_list_get_ids(arpad_standings_table_get_items(self->table));

    if (ids->len > 0)
        open_player(self, g_array_index(ids, ArpadPlayerId, 0));
}

static gboolean
search_key_pressed(ArpadStandingsPage *self, guint key)
{
    return key == GDK_KEY_Down && gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

static void
day_chosen(ArpadStandingsPage *self, ArpadDate date)
{
    ArpadStandingsView view = arpad_standings_table_get_view(self->table);

    view.as_of = date;
    arpad_standings_table_set_view(self->table, view);
}

static void
activity_changed(ArpadStandingsPage *self)
{
    static const guint days[] = { 0, 30, 90, 365 }; /* in the dropdown's order */

    if (self->table == NULL)
        return;

    ArpadStandingsView view = arpad_standings_table_get_view(self->table);

    view.inactive_days =
        days[MIN(gtk_drop_down_get_selected(self->activity), G_N_ELEMENTS(days) - 1)];
    arpad_standings_table_set_view(self->table, view);
}

/* The chosen rows, or with none chosen all that are listed. */
static void
copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadStandingsPage *self = ARPAD_STANDINGS_PAGE(widget);
    g_autoptr(GArray) chosen = arpad_row_list_get_selection(self->list);
    const GArray *ids = chosen->len > 0
                            ? chosen
                            : arpad_item_list_get_ids(arpad_standings_table_get_items(self->table));
    g_autofree char *text = arpad_standings_table_copy(self->table, ids);

    arpad_copy_rows(self, text, ids->len);
}

static void
focus_search(GtkWidget *widget, const char *name, GVariant *parameter)
{
    gtk_widget_grab_focus(widget);
}

/* Outside a ladder it explains the marks in the column of K. */
static void
show_note(ArpadStandingsPage *self)
{
    const bool applies = gtk_widget_get_visible(self->ladder_choices) ||
                         arpad_standings_grid_has_column(self->grid, ARPAD_STANDINGS_K);

    gtk_widget_set_visible(GTK_WIDGET(self->note),
                           applies && *gtk_label_get_text(self->note) != '\0');
}

static void
fit_width(GtkWidget *widget)
{
    ArpadStandingsPage *self = ARPAD_STANDINGS_PAGE(widget);

    arpad_standings_grid_set_room(self->grid, gtk_widget_get_width(widget));
    show_note(self);
}

static void
document_replaced(ArpadStandingsPage *self)
{
    clear_search(self);
    gtk_drop_down_set_selected(self->activity, 0);
    day_chosen(self, 0);
}

static gboolean
arpad_standings_page_grab_focus(GtkWidget *widget)
{
    GtkEditable *search = ARPAD_STANDINGS_PAGE(widget)->search;
    const gboolean focused = gtk_widget_grab_focus(GTK_WIDGET(search));

    gtk_editable_select_region(search, 0, -1);
    return focused;
}

static void
arpad_standings_page_map(GtkWidget *widget)
{
    arpad_standings_table_set_active(ARPAD_STANDINGS_PAGE(widget)->table, true);
    GTK_WIDGET_CLASS(arpad_standings_page_parent_class)->map(widget);
}

static void
arpad_standings_page_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(arpad_standings_page_parent_class)->unmap(widget);
    arpad_standings_table_set_active(ARPAD_STANDINGS_PAGE(widget)->table, false);
}

static void
arpad_standings_page_finalize(GObject *object)
{
    g_object_unref(ARPAD_STANDINGS_PAGE(object)->table);
    G_OBJECT_CLASS(arpad_standings_page_parent_class)->finalize(object);
}

static void
arpad_standings_page_class_init(ArpadStandingsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_standings_page_finalize;
    widget_class->grab_focus = arpad_standings_page_grab_focus;
    widget_class->map = arpad_standings_page_map;
    widget_class->unmap = arpad_standings_page_unmap;
    g_type_ensure(ARPAD_TYPE_DAY_BUTTON);
    g_type_ensure(ARPAD_TYPE_FOLD_BOX);
    g_type_ensure(ARPAD_TYPE_STANDINGS_GRID);
    arpad_template_install(klass, "arpad-standings-page");
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, search);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, ladder_choices);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, as_of);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, activity);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, grid);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, empty);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsPage, note);
    gtk_widget_class_bind_template_callback(widget_class, search_changed);
    gtk_widget_class_bind_template_callback(widget_class, clear_search);
    gtk_widget_class_bind_template_callback(widget_class, search_activated);
    gtk_widget_class_bind_template_callback(widget_class, search_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, day_chosen);
    gtk_widget_class_bind_template_callback(widget_class, activity_changed);
    gtk_widget_class_install_action(widget_class, "standings.copy", NULL, copy);
    gtk_widget_class_install_action(widget_class, "standings.search", NULL, focus_search);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "standings.copy",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_f, GDK_CONTROL_MASK,
                                        "standings.search", NULL);
}

static void
arpad_standings_page_init(ArpadStandingsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_watch_width(self, fit_width);
    arpad_name_drop_down(self->activity, _("Who Is Listed"));
}

GtkWidget *
arpad_standings_page_new(ArpadDocument *document)
{
    ArpadStandingsPage *self = g_object_new(ARPAD_TYPE_STANDINGS_PAGE, NULL);

    self->table = arpad_standings_table_new(document);
    self->list = arpad_standings_grid_get_list(self->grid);
    arpad_standings_grid_bind(self->grid, self->table);
    arpad_follow(self->ladder_choices, "visible", self->table, "ladder");
    arpad_follow(self->as_of, "label", self->table, "as-of");
    arpad_follow(self->empty, "visible", self->table, "empty");
    arpad_follow(self->note, "label", self->table, "note");
    g_signal_connect_object(self->table, "notify", G_CALLBACK(show_note), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    show_note(self);
    g_signal_connect_swapped(self->list, "activated", G_CALLBACK(open_player), self);
    g_signal_connect_object(document, "replaced", G_CALLBACK(document_replaced), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
