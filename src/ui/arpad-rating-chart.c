#include "arpad-rating-chart.h"

#include "arpad-adjustment-edits.h"
#include "arpad-game-words.h"
#include "arpad-message.h"
#include "arpad-rating-plot.h"
#include "arpad-template.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

struct _ArpadRatingChart {
    GtkBox parent_instance;

    GtkLabel *peak;
    GtkLabel *record;
    GtkDrawingArea *area;
    GtkLabel *caption;

    ArpadPlayerSheet *sheet;
    ArpadFilling filling;
    ArpadRatingCurve *curve; /* NULL while it hides */
    guint marked;
};

G_DEFINE_FINAL_TYPE(ArpadRatingChart, arpad_rating_chart, GTK_TYPE_BOX)

static char *
describe(ArpadRatingChart *self, guint point)
{
    return arpad_words_history_point(
        arpad_document_get_ratings(arpad_item_get_document(self->sheet)),
        arpad_rating_curve_get_point(self->curve, point));
}

static void
mark(ArpadRatingChart *self, gint64 point)
{
    self->marked = CLAMP(point, 0, self->curve->points->len - 1);

    g_autofree char *words = describe(self, self->marked);

    gtk_label_set_label(self->caption, words);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   words, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void
show_history(ArpadRatingChart *self)
{
    ArpadDocument *document = arpad_item_get_document(self->sheet);
    const ArpadPlayerId player = arpad_item_get_spot(self->sheet).player;

    gtk_widget_set_visible(GTK_WIDGET(self), arpad_has_past(document, player));
    if (!arpad_needs_filling(self, self->sheet, &self->filling))
        return;

    const ArpadPlayerFigures *figures =
        arpad_ratings_get_player(arpad_document_get_ratings(document), player);
    g_autofree char *peak = g_strdup_printf(
        _("Peak %s"), arpad_text_new_rating(ARPAD_METHOD_LADDER, figures->peak).str);
    g_autofree char *record = arpad_words_record(figures->wins, figures->draws, figures->losses);

    gtk_label_set_label(self->peak, peak);
    gtk_label_set_label(self->record, record);
    g_clear_pointer(&self->curve, arpad_rating_curve_free);
    self->curve = arpad_rating_curve_new(arpad_document_get_ratings(document), player);
    mark(self, G_MAXUINT);
}

/* Out of sight, the points would name games that are gone. */
static void
forget_history(ArpadRatingChart *self)
{
    g_clear_pointer(&self->curve, arpad_rating_curve_free);
    self->filling = (ArpadFilling){ 0 };
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    ArpadRatingChart *self = data;
    GdkRGBA ink;

    gtk_style_context_get_color(gtk_widget_get_style_context(data), &ink);
    arpad_rating_plot_draw(GTK_WIDGET(area), cr, &ink, self->curve, self->marked);
}

static void
pointed(ArpadRatingChart *self, double x)
{
    if (self->curve != NULL)
        mark(self, arpad_rating_plot_find(GTK_WIDGET(self->area), self->curve, x));
}

static void
go_to_game(ArpadRatingChart *self)
{
    const ArpadHistoryPoint *point = arpad_rating_curve_get_point(self->curve, self->marked);
    const ArpadEvent *event = arpad_document_get_event(arpad_item_get_document(self->sheet));

    if (point->kind == ARPAD_HISTORY_GAME)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.show-game", "u",
                                   arpad_event_get_game(event, point->game)->id);
}

static void
clicked(ArpadRatingChart *self, int presses, double x)
{
    pointed(self, x);
    gtk_widget_grab_focus(GTK_WIDGET(self->area));
    if (presses == 2)
        go_to_game(self);
}

static gboolean
key_pressed(ArpadRatingChart *self, guint key)
{
    if (self->curve == NULL)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        mark(self, (gint64)self->marked + (key == GDK_KEY_Left ? -1 : 1));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        mark(self, key == GDK_KEY_Home ? 0 : G_MAXUINT);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        go_to_game(self);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void
copy(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadRatingChart *self = ARPAD_RATING_CHART(widget);
    g_autoptr(GString) text = g_string_new(NULL);

    if (self->curve == NULL)
        return;
    for (guint i = 0; i < self->curve->points->len; i++) {
        g_autofree char *words = describe(self, i);

        g_string_append_printf(text, "%s\n", words);
    }
    arpad_copy_rows(self, text->str, self->curve->points->len);
}

static void
arpad_rating_chart_finalize(GObject *object)
{
    g_clear_pointer(&ARPAD_RATING_CHART(object)->curve, arpad_rating_curve_free);
    G_OBJECT_CLASS(arpad_rating_chart_parent_class)->finalize(object);
}

static void
arpad_rating_chart_class_init(ArpadRatingChartClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_rating_chart_finalize;
    arpad_template_install(klass, "arpad-rating-chart");
    gtk_widget_class_bind_template_child(widget_class, ArpadRatingChart, peak);
    gtk_widget_class_bind_template_child(widget_class, ArpadRatingChart, record);
    gtk_widget_class_bind_template_child(widget_class, ArpadRatingChart, area);
    gtk_widget_class_bind_template_child(widget_class, ArpadRatingChart, caption);
    gtk_widget_class_bind_template_callback(widget_class, pointed);
    gtk_widget_class_bind_template_callback(widget_class, clicked);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_install_action(widget_class, "chart.copy", NULL, copy);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "chart.copy",
                                        NULL);
}

static void
arpad_rating_chart_init(ArpadRatingChart *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->area, draw, self, NULL);
}

GtkWidget *
arpad_rating_chart_new(ArpadPlayerSheet *sheet)
{
    ArpadRatingChart *self = g_object_new(ARPAD_TYPE_RATING_CHART, NULL);

    self->sheet = sheet;
    g_signal_connect(self, "map", G_CALLBACK(show_history), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(forget_history), NULL);
    arpad_show_with_item(self, sheet, G_CALLBACK(show_history));
    return GTK_WIDGET(self);
}
