#include "arpad-month-list.h"

#include "arpad-month-words.h"
#include "arpad-template.h"
#include "arpad-text.h"

enum {
    MONTHS_AT_A_TIME = 24
};

struct _ArpadMonthList {
    GtkBox parent_instance;

    GtkListBox *list;
    GtkWidget *more;

    ArpadPlayerSheet *sheet;
    guint most;
};

G_DEFINE_FINAL_TYPE(ArpadMonthList, arpad_month_list, GTK_TYPE_BOX)

/* Rows are kept and rewritten, so that the focus stays where an edit was made. */
static GtkListBoxRow *
get_row(ArpadMonthList *self, guint place)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)place);

    if (row != NULL)
        return row;

    GtkWidget *change = gtk_label_new(NULL);

    row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    gtk_widget_set_css_classes(change, (const char *[]){ "numeric", "heading", NULL });
    g_signal_connect(change, "notify::label", G_CALLBACK(arpad_colour_by_sign), NULL);
    g_object_set_data(G_OBJECT(row), "arpad-change", change);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), change);
    arpad_add_arrow(row);
    gtk_list_box_append(self->list, GTK_WIDGET(row));
    return row;
}

static void
show_month(GtkListBoxRow *row, const ArpadMonthFigures *month)
{
    g_autofree char *about = arpad_words_month(month);

    g_object_set(row, "title", arpad_text_month(month->month).str, "subtitle", about,
                 "action-target", g_variant_new_uint32(month->month), "action-name", "ask.month",
                 NULL);
    gtk_label_set_label(g_object_get_data(G_OBJECT(row), "arpad-change"),
                        arpad_text_change(ARPAD_METHOD_FIDE, month->change).str);
}

static void
show_months(ArpadMonthList *self)
{
    const ArpadRatings *ratings = arpad_document_get_ratings(arpad_item_get_document(self->sheet));
    const ArpadPlayerId player = arpad_item_get_spot(self->sheet).player;

    if (arpad_event_get_player(arpad_ratings_get_event(ratings), player) == NULL)
        return;

    g_autoptr(GArray) months = arpad_months_new(ratings, player);
    const guint shown = MIN(months->len, self->most);

    arpad_trim_list_box(self->list, shown);
    for (guint i = 0; i < shown; i++)
        show_month(get_row(self, i), &g_array_index(months, ArpadMonthFigures, i));
    gtk_widget_set_visible(self->more, shown < months->len);
    gtk_widget_set_visible(GTK_WIDGET(self), shown > 0);
}

static void
more_clicked(ArpadMonthList *self)
{
    self->most += MONTHS_AT_A_TIME;
    show_months(self);
}

static void
arpad_month_list_class_init(ArpadMonthListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    arpad_template_install(klass, "arpad-month-list");
    gtk_widget_class_bind_template_child(widget_class, ArpadMonthList, list);
    gtk_widget_class_bind_template_child(widget_class, ArpadMonthList, more);
    gtk_widget_class_bind_template_callback(widget_class, more_clicked);
}

static void
arpad_month_list_init(ArpadMonthList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->most = MONTHS_AT_A_TIME;
}

GtkWidget *
arpad_month_list_new(ArpadPlayerSheet *sheet)
{
    ArpadMonthList *self = g_object_new(ARPAD_TYPE_MONTH_LIST, NULL);

    self->sheet = sheet;
    arpad_show_with_item(self, sheet, G_CALLBACK(show_months));
    return GTK_WIDGET(self);
}
