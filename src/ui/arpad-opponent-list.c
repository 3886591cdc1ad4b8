#include "arpad-opponent-list.h"

#include "arpad-focus.h"
#include "arpad-opponent-row.h"
#include "arpad-seat-list.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

struct _ArpadOpponentList {
    GtkBox parent_instance;

    GtkButton *earlier;
    GtkWidget *rows; /* a plain box: a list box would make each row a stop for Tab */
    GtkSizeGroup *whens;

    ArpadSeatList *seats;
};

G_DEFINE_FINAL_TYPE(ArpadOpponentList, arpad_opponent_list, GTK_TYPE_BOX)

static GtkWidget *
get_row_after(ArpadOpponentList *self, GtkWidget *row)
{
    return row != NULL ? gtk_widget_get_next_sibling(row) : gtk_widget_get_first_child(self->rows);
}

static void
items_changed(ArpadOpponentList *self, guint position, guint removed, guint added,
              GListModel *items)
{
    GtkWidget *before = NULL;

    for (guint i = 0; i < position; i++)
        before = get_row_after(self, before);
    for (guint i = 0; i < removed; i++) {
        GtkWidget *row = get_row_after(self, before);

        /* The empty row is last and never goes, so there is a next one. */
        if (arpad_holds_focus(row))
            arpad_opponent_row_focus(ARPAD_OPPONENT_ROW(get_row_after(self, row)));
        gtk_box_remove(GTK_BOX(self->rows), row);
    }
    for (guint i = 0; i < added; i++) {
        g_autoptr(ArpadSeatItem) item = g_list_model_get_item(items, position + i);
        GtkWidget *row = arpad_opponent_row_new(item, self->whens);

        gtk_box_insert_child_after(GTK_BOX(self->rows), row, before);
        before = row;
    }
}

static void
show_earlier_count(ArpadOpponentList *self)
{
    const guint count = arpad_seat_list_get_n_earlier(self->seats);
    g_autofree char *label =
        g_strdup_printf(ngettext("%u Earlier Game", "%u Earlier Games", count), count);

    gtk_button_set_label(self->earlier, label);
    gtk_widget_set_visible(GTK_WIDGET(self->earlier), count > 0);
}

static void
earlier_clicked(ArpadOpponentList *self)
{
    arpad_seat_list_show_earlier(self->seats);
}

static void
arpad_opponent_list_dispose(GObject *object)
{
    g_clear_object(&ARPAD_OPPONENT_LIST(object)->seats);
    G_OBJECT_CLASS(arpad_opponent_list_parent_class)->dispose(object);
}

static void
arpad_opponent_list_class_init(ArpadOpponentListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    arpad_template_install(klass, "arpad-opponent-list");
    G_OBJECT_CLASS(klass)->dispose = arpad_opponent_list_dispose;
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentList, earlier);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentList, rows);
    gtk_widget_class_bind_template_child(widget_class, ArpadOpponentList, whens);
    gtk_widget_class_bind_template_callback(widget_class, earlier_clicked);
}

static void
arpad_opponent_list_init(ArpadOpponentList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
arpad_opponent_list_bind(ArpadOpponentList *self, ArpadDocument *document)
{
    self->seats = arpad_seat_list_new(document);

    GListModel *items = arpad_seat_list_get_items(self->seats);

    g_signal_connect_swapped(items, "items-changed", G_CALLBACK(items_changed), self);
    g_signal_connect_swapped(self->seats, "notify::n-earlier", G_CALLBACK(show_earlier_count),
                             self);
    items_changed(self, 0, 0, g_list_model_get_n_items(items), items);
}

void
arpad_opponent_list_set_player(ArpadOpponentList *self, ArpadPlayerId player)
{
    arpad_seat_list_set_player(self->seats, player);
}

void
arpad_opponent_list_focus(ArpadOpponentList *self, ArpadGameId game)
{
    GtkWidget *row = gtk_widget_get_first_child(self->rows);

    while (gtk_widget_get_next_sibling(row) != NULL &&
           arpad_item_get_spot(arpad_opponent_row_get_item(ARPAD_OPPONENT_ROW(row))).game != game)
        row = gtk_widget_get_next_sibling(row);
    arpad_opponent_row_focus(ARPAD_OPPONENT_ROW(row));
}
