#include "arpad-player-picker.h"

#include "arpad-access.h"
#include "arpad-game-words.h"
#include "arpad-item-row.h"
#include "arpad-player-list.h"
#include "arpad-row-list.h"

#include <glib/gi18n.h>

enum {
    SPACING = 6,
    LEAST_LIST_HEIGHT = 150,
};

struct _ArpadPlayerPicker {
    GtkBox parent_instance;

    GtkEditable *search;
    GtkLabel *count;
    ArpadRowList *rows;

    ArpadDocument *document;
    ArpadPlayerList *players;
    GArray *ticked;
};

G_DEFINE_FINAL_TYPE(ArpadPlayerPicker, arpad_player_picker, GTK_TYPE_BOX)

static guint changed_signal;

/* The place among the ticked, or their number. */
static guint
find_ticked(const ArpadPlayerPicker *self, ArpadPlayerId player)
{
    guint i = 0;

    while (i < self->ticked->len && g_array_index(self->ticked, ArpadPlayerId, i) != player)
        i++;
    return i;
}

/* A search may hide those who are ticked. */
static void
show_count(ArpadPlayerPicker *self)
{
    const guint count = self->ticked->len;
    g_autofree char *names =
        arpad_words_players(arpad_document_get_event(self->document), self->ticked);
    g_autofree char *text =
        g_strdup_printf(ngettext("%u chosen: %s", "%u chosen: %s", count), count, names);

    gtk_label_set_text(self->count, count > 0 ? text : _("Nobody chosen"));
}

static void
toggle(ArpadPlayerPicker *self, ArpadPlayerId player)
{
    const guint place = find_ticked(self, player);

    if (place < self->ticked->len)
        g_array_remove_index(self->ticked, place);
    else
        g_array_append_val(self->ticked, player);
    show_count(self);
    g_signal_emit(self, changed_signal, 0);
}

static void
show_tick(GtkWidget *row)
{
    const ArpadPlayerPicker *self = g_object_get_data(G_OBJECT(row), "picker");
    g_autoptr(ArpadItem) item = NULL;

    g_object_get(row, "item", &item, NULL);
    gtk_check_button_set_active(
        GTK_CHECK_BUTTON(gtk_widget_get_first_child(row)),
        item != NULL && find_ticked(self, arpad_item_get_spot(item).player) < self->ticked->len);
}

/* The list takes the clicks and keys, so a check button only shows how things are. */
static GtkWidget *
make_row(gpointer self)
{
    GtkWidget *row = g_object_new(ARPAD_TYPE_ITEM_ROW, "spacing", SPACING, NULL);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "can-focus", FALSE, "can-target", FALSE, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, NULL);

    gtk_box_append(GTK_BOX(row), check);
    gtk_box_append(GTK_BOX(row), name);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(check), GTK_ACCESSIBLE_RELATION_LABELLED_BY, name,
                                   NULL, -1);
    g_object_set_data(G_OBJECT(row), "picker", self);
    arpad_item_row_bind(row, "name", name, "label");
    g_signal_connect(row, "notify::item", G_CALLBACK(show_tick), NULL);
    g_signal_connect_object(self, "changed", G_CALLBACK(show_tick), row, G_CONNECT_SWAPPED);
    return row;
}

static void
search_changed(ArpadPlayerPicker *self)
{
    arpad_player_list_set_search(self->players, gtk_editable_get_text(self->search));
    arpad_row_list_scroll_to_top(self->rows);
}

/* Ticks the first find, and is ready for the next name. */
static void
search_activated(ArpadPlayerPicker *self)
{
    const GArray *found = arpad_item_list_get_ids(arpad_player_list_get_items(self->players));

    if (found->len == 0)
        return;
    toggle(self, g_array_index(found, ArpadPlayerId, 0));
    gtk_editable_select_region(self->search, 0, -1);
}

static void
search_stopped(ArpadPlayerPicker *self)
{
    if (*gtk_editable_get_text(self->search) != '\0')
        gtk_editable_set_text(self->search, "");
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "window.close", NULL);
}

static gboolean
arpad_player_picker_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ARPAD_PLAYER_PICKER(widget)->search));
}

static void
arpad_player_picker_finalize(GObject *object)
{
    ArpadPlayerPicker *self = ARPAD_PLAYER_PICKER(object);

    g_object_unref(self->players);
    g_array_unref(self->ticked);
    G_OBJECT_CLASS(arpad_player_picker_parent_class)->finalize(object);
}

static void
arpad_player_picker_class_init(ArpadPlayerPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_player_picker_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = arpad_player_picker_grab_focus;
    changed_signal = g_signal_new("changed", ARPAD_TYPE_PLAYER_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
arpad_player_picker_init(ArpadPlayerPicker *self)
{
    self->ticked = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));
    self->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Name or number"), NULL);
    self->count =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 1, "margin-top", SPACING, "margin-start", SPACING, NULL);
    self->rows = g_object_new(ARPAD_TYPE_ROW_LIST, "single-click-activate", TRUE, NULL);
    arpad_set_name(self->search, _("Search Players"));
    arpad_set_name(self->rows, _("Player list"));
    gtk_widget_add_css_class(GTK_WIDGET(self->rows), "navigation-sidebar");
    gtk_widget_add_css_class(GTK_WIDGET(self->count), "caption");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->search));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->count));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "min-content-height", LEAST_LIST_HEIGHT, "vexpand", TRUE, "child",
                                self->rows, NULL));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(search_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(search_stopped), self);
    g_signal_connect_swapped(self->rows, "activated", G_CALLBACK(toggle), self);
}

ArpadPlayerPicker *
arpad_player_picker_new(ArpadDocument *document)
{
    ArpadPlayerPicker *self =
        g_object_new(ARPAD_TYPE_PLAYER_PICKER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->document = document;
    self->players = arpad_player_list_new(document);
    arpad_player_list_set_order(self->players, ARPAD_ORDER_NAME);
    arpad_row_list_bind(self->rows, arpad_player_list_get_items(self->players), make_row, self);
    show_count(self);
    return self;
}

GArray *
arpad_player_picker_get_players(ArpadPlayerPicker *self)
{
    return self->ticked;
}
