#include "arpad-page-view.h"

#include "arpad-template.h"

#include <glib/gi18n.h>

static const double BORDER = 12;
static const double ENLARGED = 1.5; /* pixels a point */

struct _ArpadPageView {
    GtkBox parent_instance;

    GtkScrolledWindow *scroller;
    GtkDrawingArea *area;
    GtkActionBar *bar;
    GtkLabel *position;
    GtkToggleButton *enlarge;

    ArpadPreview *preview;
    guint page;
};

G_DEFINE_FINAL_TYPE(ArpadPageView, arpad_page_view, GTK_TYPE_BOX)

/* Paper is white in every style. */
static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const ArpadPageView *self = data;

    if (self->page >= arpad_preview_get_count(self->preview) || MIN(width, height) <= 4 * BORDER)
        return;

    const ArpadSheet sheet = arpad_preview_get_sheet(self->preview);
    const double scale =
        fmin((width - 2 * BORDER) / sheet.width, (height - 2 * BORDER) / sheet.height);
    const double across = round(scale * sheet.width);
    const double down = round(scale * sheet.height);

    cairo_translate(cr, floor((width - across) / 2), floor((height - down) / 2));
    cairo_set_source_rgba(cr, 0, 0, 0, 0.25);
    cairo_rectangle(cr, -1, -1, across + 2, down + 3);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, across, down);
    cairo_clip(cr);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    arpad_preview_draw(self->preview, self->page, cr);
}

static char *
describe_position(ArpadPageView *self)
{
    switch (arpad_preview_get_state(self->preview)) {
    case ARPAD_PREVIEW_WAITING:
        return g_strdup(_("Preparing…"));
    case ARPAD_PREVIEW_FIRST_PAGE:
        return g_strdup(_("Page 1 of …"));
    case ARPAD_PREVIEW_COMPLETE:
        break;
    }
    return g_strdup_printf(_("Page %u of %u"), self->page + 1,
                           arpad_preview_get_count(self->preview));
}

static void
show_page(ArpadPageView *self)
{
    const ArpadSheet sheet = arpad_preview_get_sheet(self->preview);
    const double enlarged = gtk_toggle_button_get_active(self->enlarge) ? ENLARGED : 0;
    const bool complete = arpad_preview_get_state(self->preview) == ARPAD_PREVIEW_COMPLETE;

    if (!complete)
        self->page = 0;

    g_autofree char *position = describe_position(self);

    gtk_label_set_text(self->position, position);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   position, -1);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "pages.previous", self->page > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "pages.next",
                                  complete &&
                                      self->page + 1 < arpad_preview_get_count(self->preview));
    gtk_drawing_area_set_content_width(self->area, (int)(enlarged * sheet.width));
    gtk_drawing_area_set_content_height(self->area, (int)(enlarged * sheet.height));
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void
turn(ArpadPageView *self, gint64 pages)
{
    const gint64 last = MAX(arpad_preview_get_count(self->preview), 1) - 1;

    self->page = (guint)CLAMP(self->page + pages, 0, last);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    show_page(self);
}

static void
turn_by_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    turn(ARPAD_PAGE_VIEW(widget), g_str_equal(name, "pages.next") ? 1 : -1);
}

static gboolean
turn_by_key(ArpadPageView *self, guint key, guint code, GdkModifierType modifiers)
{
    const int pages = (modifiers & GDK_CONTROL_MASK) != 0 ? G_MAXINT : 1;

    if (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down)
        turn(self, pages);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up)
        turn(self, -pages);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* An enlarged page scrolls instead. */
static gboolean
turn_by_wheel(ArpadPageView *self, double across, double down)
{
    if (gtk_toggle_button_get_active(self->enlarge))
        return GDK_EVENT_PROPAGATE;
    turn(self, (gint64)down);
    return GDK_EVENT_STOP;
}

/* The arrow keys then move the page. */
static void
enlarge_toggled(ArpadPageView *self)
{
    show_page(self);
    if (gtk_toggle_button_get_active(self->enlarge))
        gtk_widget_grab_focus(GTK_WIDGET(self->scroller));
}

static gboolean
move_by_key(ArpadPageView *self, guint key)
{
    const bool across = key == GDK_KEY_Left || key == GDK_KEY_Right;
    GtkAdjustment *adjustment = across ? gtk_scrolled_window_get_hadjustment(self->scroller)
                                       : gtk_scrolled_window_get_vadjustment(self->scroller);
    const double step = gtk_adjustment_get_step_increment(adjustment);

    if (!across && key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    gtk_adjustment_set_value(adjustment,
                             gtk_adjustment_get_value(adjustment) +
                                 (key == GDK_KEY_Left || key == GDK_KEY_Up ? -step : step));
    return GDK_EVENT_STOP;
}

static void
arpad_page_view_dispose(GObject *object)
{
    g_clear_object(&ARPAD_PAGE_VIEW(object)->preview);
    G_OBJECT_CLASS(arpad_page_view_parent_class)->dispose(object);
}

static void
arpad_page_view_class_init(ArpadPageViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_page_view_dispose;
    arpad_template_install(klass, "arpad-page-view");
    gtk_widget_class_bind_template_child(widget_class, ArpadPageView, scroller);
    gtk_widget_class_bind_template_child(widget_class, ArpadPageView, area);
    gtk_widget_class_bind_template_child(widget_class, ArpadPageView, bar);
    gtk_widget_class_bind_template_child(widget_class, ArpadPageView, position);
    gtk_widget_class_bind_template_child(widget_class, ArpadPageView, enlarge);
    gtk_widget_class_bind_template_callback(widget_class, enlarge_toggled);
    gtk_widget_class_bind_template_callback(widget_class, turn_by_wheel);
    gtk_widget_class_bind_template_callback(widget_class, move_by_key);
    gtk_widget_class_install_action(widget_class, "pages.previous", NULL, turn_by_action);
    gtk_widget_class_install_action(widget_class, "pages.next", NULL, turn_by_action);
}

static void
arpad_page_view_init(ArpadPageView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
arpad_page_view_bind(ArpadPageView *self, ArpadPreview *preview, GtkWidget *extra)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->preview = g_object_ref(preview);
    g_signal_connect_object(preview, "changed", G_CALLBACK(show_page), self, G_CONNECT_SWAPPED);
    gtk_drawing_area_set_draw_func(self->area, draw, self, NULL);
    gtk_action_bar_pack_start(self->bar, extra);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(turn_by_key), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self))), keys);
}
