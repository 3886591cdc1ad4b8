#include "arpad-rival-list.h"

#include "arpad-adjustment-edits.h"
#include "arpad-game-words.h"
#include "arpad-template.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    RIVALS_AT_FIRST = 10,
    RIVALS_AT_A_TIME = 50,
};

enum {
    COLUMN_NAME,
    COLUMN_RECORD,
    COLUMN_CHANGE,
};

struct _ArpadRivalList {
    GtkBox parent_instance;

    GtkGrid *grid;
    GtkButton *more;

    ArpadPlayerSheet *sheet;
    ArpadFilling filling;
    guint most;
};

G_DEFINE_FINAL_TYPE(ArpadRivalList, arpad_rival_list, GTK_TYPE_BOX)

static void
set_cell(ArpadRivalList *self, int column, guint row, const char *text)
{
    GtkWidget *cell = gtk_grid_get_child_at(self->grid, column, (int)row);

    if (cell == NULL) {
        const bool name = column == COLUMN_NAME;

        cell = g_object_new(GTK_TYPE_LABEL, "xalign", name ? 0.0 : 1.0, "hexpand", name,
                            "ellipsize", name ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
        gtk_widget_add_css_class(cell, "numeric");
        arpad_set_css_class(cell, "dim-label", column == COLUMN_RECORD);
        if (column == COLUMN_CHANGE)
            g_signal_connect(cell, "notify::label", G_CALLBACK(arpad_colour_by_sign), NULL);
        gtk_grid_attach(self->grid, cell, column, (int)row, 1, 1);
    }
    gtk_label_set_label(GTK_LABEL(cell), text);
}

static void
show_rivals(ArpadRivalList *self)
{
    ArpadDocument *document = arpad_item_get_document(self->sheet);
    const ArpadPlayerId player = arpad_item_get_spot(self->sheet).player;

    gtk_widget_set_visible(GTK_WIDGET(self), arpad_has_past(document, player));
    if (!arpad_needs_filling(self, self->sheet, &self->filling))
        return;

    g_autoptr(GArray) rivals = arpad_rivals_new(arpad_document_get_ratings(document), player);
    const guint shown = MIN(rivals->len, self->most);
    g_autofree char *more =
        g_strdup_printf(ngettext("%u More Opponent", "%u More Opponents", rivals->len - shown),
                        rivals->len - shown);

    while (gtk_grid_get_child_at(self->grid, COLUMN_NAME, (int)shown) != NULL)
        gtk_grid_remove_row(self->grid, (int)shown);
    for (guint i = 0; i < shown; i++) {
        const ArpadRival *rival = &g_array_index(rivals, ArpadRival, i);
        g_autofree char *name =
            arpad_words_side(arpad_document_get_event(document), &rival->opponent);
        g_autofree char *record = arpad_words_record(rival->wins, rival->draws, rival->losses);

        set_cell(self, COLUMN_NAME, i, name);
        set_cell(self, COLUMN_RECORD, i, record);
        set_cell(self, COLUMN_CHANGE, i, arpad_text_change(ARPAD_METHOD_LADDER, rival->change).str);
    }
    gtk_button_set_label(self->more, more);
    gtk_widget_set_visible(GTK_WIDGET(self->more), shown < rivals->len);
}

static void
more_clicked(ArpadRivalList *self)
{
    self->most += RIVALS_AT_A_TIME;
    self->filling = (ArpadFilling){ 0 };
    show_rivals(self);
}

static void
start_afresh(ArpadRivalList *self)
{
    if (self->most != RIVALS_AT_FIRST)
        self->filling = (ArpadFilling){ 0 };
    self->most = RIVALS_AT_FIRST;
}

static void
arpad_rival_list_class_init(ArpadRivalListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    arpad_template_install(klass, "arpad-rival-list");
    gtk_widget_class_bind_template_child(widget_class, ArpadRivalList, grid);
    gtk_widget_class_bind_template_child(widget_class, ArpadRivalList, more);
    gtk_widget_class_bind_template_callback(widget_class, more_clicked);
}

static void
arpad_rival_list_init(ArpadRivalList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    start_afresh(self);
}

GtkWidget *
arpad_rival_list_new(ArpadPlayerSheet *sheet)
{
    ArpadRivalList *self = g_object_new(ARPAD_TYPE_RIVAL_LIST, NULL);

    self->sheet = sheet;
    g_signal_connect_object(sheet, "moved", G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(show_rivals), NULL);
    arpad_show_with_item(self, sheet, G_CALLBACK(show_rivals));
    return GTK_WIDGET(self);
}
