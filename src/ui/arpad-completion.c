#include "arpad-completion.h"

#include "arpad-access.h"
#include "arpad-list-search.h"
#include "arpad-listed-row.h"
#include "arpad-player-item.h"
#include "arpad-player-row.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

enum {
    MOST_OFFERED = 6, /* of the event's players */
    MOST_ROWS = 8,    /* with those of the rating list */
};

struct _ArpadCompletion {
    GtkPopover parent_instance;

    GtkListBox *list;
    bool eager;
    bool steered; /* by an arrow key, since the last offer */
};

static guint chosen_signal;
static guint listed_signal;

G_DEFINE_FINAL_TYPE(ArpadCompletion, arpad_completion, GTK_TYPE_POPOVER)

static GArray *
complete(ArpadDocument *document, const char *text, ArpadPlayerId except)
{
    return arpad_names_complete(arpad_document_get_names(document), text, except, MOST_OFFERED);
}

static bool
holds(const GArray *players, ArpadPlayerId player)
{
    for (guint i = 0; i < players->len; i++) {
        if (g_array_index(players, ArpadPlayerId, i) == player)
            return true;
    }
    return false;
}

static GtkWidget *
make_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL);
}

static void
clear(ArpadCompletion *self)
{
    self->steered = false;
    arpad_trim_list_box(self->list, 0);
}

static void
add_players(ArpadCompletion *self, ArpadDocument *document, const GArray *players)
{
    for (guint i = 0; i < players->len; i++) {
        const ArpadSpot spot = { g_array_index(players, ArpadPlayerId, i) };
        g_autoptr(ArpadPlayerItem) item = arpad_item_new(ARPAD_TYPE_PLAYER_ITEM, document, spot);

        gtk_list_box_append(self->list, g_object_new(ARPAD_TYPE_PLAYER_ROW, "item", item, NULL));
    }
}

static void
add_listed(ArpadCompletion *self, ArpadDocument *document, const GPtrArray *listed,
           const GError *error)
{
    if (listed->len == 0 && error == NULL)
        return;

    GtkWidget *heading =
        make_label(error != NULL ? _("The rating list can’t be read") : _("From the rating list"));

    gtk_widget_add_css_class(heading, "caption-heading");
    gtk_widget_add_css_class(heading, "dim-label");
    gtk_list_box_append(self->list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", heading,
                                                 "selectable", FALSE, "activatable", FALSE, NULL));
    for (guint i = 0; i < listed->len; i++)
        gtk_list_box_append(self->list,
                            arpad_listed_row_new(g_ptr_array_index(listed, i), document));
}

/* Past a heading. With no row selected, down leads to the first. */
static void
move_selection(ArpadCompletion *self, int step)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int index = row != NULL ? gtk_list_box_row_get_index(row) : -1;

    do {
        index += step;
        row = index >= 0 ? gtk_list_box_get_row_at_index(self->list, index) : NULL;
    } while (row != NULL && !gtk_list_box_row_get_selectable(row));
    if (row != NULL)
        gtk_list_box_select_row(self->list, row);
}

/* Or hides, with no rows. */
static void
pop_up(ArpadCompletion *self, bool select_first)
{
    if (gtk_list_box_get_row_at_index(self->list, 0) == NULL) {
        gtk_widget_hide(GTK_WIDGET(self));
        return;
    }
    if (select_first)
        move_selection(self, 1);
    gtk_widget_show(GTK_WIDGET(self));
    gtk_popover_present(GTK_POPOVER(self));
}

static void
row_activated(ArpadCompletion *self, GtkListBoxRow *row)
{
    GtkWidget *child = gtk_list_box_row_get_child(row);
    const ArpadPlayerId player =
        ARPAD_IS_PLAYER_ROW(child) ? arpad_item_row_get_spot(child).player : ARPAD_NO_PLAYER;

    gtk_widget_hide(GTK_WIDGET(self));
    if (ARPAD_IS_LISTED_ROW(child)) {
        /* What a handler does to the field replaces the rows. */
        g_autoptr(ArpadListed) listed =
            arpad_listed_copy(arpad_listed_row_get_listed(ARPAD_LISTED_ROW(child)));

        g_signal_emit(self, listed_signal, 0, listed);
    } else {
        g_signal_emit(self, chosen_signal, 0, player);
    }
}

static gboolean
key_pressed(ArpadCompletion *self, guint key, guint code, GdkModifierType state)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    const bool enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return GDK_EVENT_PROPAGATE;

    if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        move_selection(self, key == GDK_KEY_Down ? 1 : -1);
        self->steered = true;
    } else if (row != NULL && (key == GDK_KEY_Tab || (enter && (self->eager || self->steered)))) {
        row_activated(self, row);
    } else if (key == GDK_KEY_Escape) {
        gtk_widget_hide(GTK_WIDGET(self));
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void
arpad_completion_class_init(ArpadCompletionClass *klass)
{
    chosen_signal = g_signal_new("chosen", ARPAD_TYPE_COMPLETION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    listed_signal = g_signal_new("listed-chosen", ARPAD_TYPE_COMPLETION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
arpad_completion_init(ArpadCompletion *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    gtk_widget_add_css_class(GTK_WIDGET(self), "completion");
    arpad_set_name(self->list, _("Matching Players"));
    g_object_set(self, "child", self->list, "autohide", FALSE, "has-arrow", FALSE, "can-focus",
                 FALSE, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(row_activated), self);
}

ArpadCompletion *
arpad_completion_new(gpointer entry, bool eager)
{
    ArpadCompletion *self = g_object_new(ARPAD_TYPE_COMPLETION, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    self->eager = eager;
    gtk_widget_set_parent(GTK_WIDGET(self), GTK_WIDGET(entry));
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(key_pressed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(gtk_widget_hide), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(entry), keys);
    gtk_widget_add_controller(GTK_WIDGET(entry), focus);
    return self;
}

void
arpad_completion_offer(ArpadCompletion *self, ArpadDocument *document, const char *text,
                       ArpadPlayerId except)
{
    g_autoptr(GArray) players = complete(document, text, except);

    clear(self);
    add_players(self, document, players);
    pop_up(self, true);
}

void
arpad_completion_offer_opponents(ArpadCompletion *self, ArpadDocument *document, const char *text,
                                 ArpadPlayerId except, const char *other)
{
    g_autoptr(GArray) players = complete(document, text, except);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) listed = arpad_list_search(document, text, &error);

    /* Whoever is in the event already is offered as its player. */
    for (guint i = listed->len; i > 0; i--) {
        const ArpadPlayerId player = arpad_find_listed(document, g_ptr_array_index(listed, i - 1));

        if (player == ARPAD_NO_PLAYER)
            continue;
        g_ptr_array_remove_index(listed, i - 1);
        if (player != except && !holds(players, player) && players->len < MOST_OFFERED)
            g_array_append_val(players, player);
    }
    g_ptr_array_set_size(listed, (int)MIN(listed->len, MOST_ROWS - players->len));

    clear(self);
    add_players(self, document, players);
    if (other != NULL && (players->len > 0 || listed->len > 0 || error != NULL))
        gtk_list_box_append(self->list, make_label(other));
    add_listed(self, document, listed, error);
    /* A stranger from the list is never taken by Enter alone. */
    pop_up(self, players->len > 0 || other != NULL);
}

void
arpad_completion_offer_listed(ArpadCompletion *self, ArpadDocument *document, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) listed = arpad_list_search(document, text, &error);

    clear(self);
    add_listed(self, document, listed, error);
    pop_up(self, listed->len > 0 && arpad_is_id_of(text, g_ptr_array_index(listed, 0)));
}
