#include "arpad-completion.h"

#include "arpad-player-item.h"
#include "arpad-player-row.h"

#include <glib/gi18n.h>

enum {
    MOST_OFFERED = 6
};

struct _ArpadCompletion {
    GtkPopover parent_instance;

    GtkListBox *list;
    bool eager;
    bool steered; /* by an arrow key, since the last offer */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(ArpadCompletion, arpad_completion, GTK_TYPE_POPOVER)

static void
row_activated(ArpadCompletion *self, GtkListBoxRow *row)
{
    GtkWidget *child = gtk_list_box_row_get_child(row);
    const ArpadPlayerId player =
        ARPAD_IS_PLAYER_ROW(child) ? arpad_item_row_get_spot(child).player : ARPAD_NO_PLAYER;

    gtk_widget_hide(GTK_WIDGET(self));
    g_signal_emit(self, chosen_signal, 0, player);
}

static gboolean
key_pressed(ArpadCompletion *self, guint key, guint code, GdkModifierType state)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);

    if (!gtk_widget_get_visible(GTK_WIDGET(self)) || row == NULL)
        return GDK_EVENT_PROPAGATE;

    if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        row = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(row) +
                                                            (key == GDK_KEY_Down ? 1 : -1));
        if (row != NULL)
            gtk_list_box_select_row(self->list, row);
        self->steered = true;
    } else if (key == GDK_KEY_Tab || ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
                                      (self->eager || self->steered))) {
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
}

static void
arpad_completion_init(ArpadCompletion *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    gtk_widget_add_css_class(GTK_WIDGET(self), "completion");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Matching Players"), -1);
    g_object_set(self, "child", self->list, "autohide", FALSE, "has-arrow", FALSE, "can-focus",
                 FALSE, "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(row_activated), self);
}

ArpadCompletion *
arpad_completion_new(GtkEntry *entry, bool eager)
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
                       ArpadPlayerId except, const char *other)
{
    g_autoptr(GArray) players =
        arpad_names_complete(arpad_document_get_names(document), text, except, MOST_OFFERED);
    GtkListBoxRow *row = NULL;

    self->steered = false;
    while ((row = gtk_list_box_get_row_at_index(self->list, 0)) != NULL)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    if (players->len == 0) {
        gtk_widget_hide(GTK_WIDGET(self));
        return;
    }

    for (guint i = 0; i < players->len; i++) {
        const ArpadSpot spot = { g_array_index(players, ArpadPlayerId, i) };
        g_autoptr(ArpadPlayerItem) item = arpad_item_new(ARPAD_TYPE_PLAYER_ITEM, document, spot);

        gtk_list_box_append(self->list, g_object_new(ARPAD_TYPE_PLAYER_ROW, "item", item, NULL));
    }
    if (other != NULL)
        gtk_list_box_append(self->list,
                            g_object_new(GTK_TYPE_LABEL, "label", other, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "max-width-chars", 30, NULL));
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_widget_show(GTK_WIDGET(self));
    gtk_popover_present(GTK_POPOVER(self));
}
