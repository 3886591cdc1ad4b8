#include "arpad-rating-plot.h"

#include "arpad-text.h"

enum {
    MARGIN = 8
};

typedef struct {
    const ArpadRatingCurve *curve;
    graphene_rect_t box;
} Plot;

static const ArpadHistoryPoint *
get_point(const Plot *plot, guint i)
{
    return arpad_rating_curve_get_point(plot->curve, i);
}

static Plot
lay_out(GtkWidget *area, const ArpadRatingCurve *curve)
{
    g_autoptr(PangoLayout) widest = gtk_widget_create_pango_layout(area, "00000");
    Plot plot = { curve };
    int width = 0;
    int height = 0;

    pango_layout_get_pixel_size(widest, &width, &height);
    graphene_rect_init(&plot.box, (float)width, MARGIN,
                       (float)MAX(gtk_widget_get_width(area) - width - MARGIN, 1),
                       (float)MAX(gtk_widget_get_height(area) - height - 2 * MARGIN, 1));
    return plot;
}

static double
get_x(const Plot *plot, guint i)
{
    return plot->box.origin.x + plot->box.size.width * plot->curve->places[i];
}

static double
get_y(const Plot *plot, double rating)
{
    return plot->box.origin.y + plot->box.size.height * (plot->curve->high - rating) /
                                    (plot->curve->high - plot->curve->low);
}

/* The alignments say how much of the text lies left of and above the place. */
static void
draw_text(GtkWidget *area, cairo_t *cr, const char *text, double x, double y, double xalign,
          double yalign)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(area, text);
    int width = 0;
    int height = 0;

    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, round(x - xalign * width), round(y - yalign * height));
    pango_cairo_show_layout(cr, layout);
}

static void
draw_scale(GtkWidget *area, cairo_t *cr, const GdkRGBA *ink, const Plot *plot)
{
    const guint last = plot->curve->points->len - 1;
    const double step = plot->curve->step;
    const double bottom = gtk_widget_get_height(area);

    for (int line = (int)ceil(plot->curve->low / step); line * step <= plot->curve->high; line++) {
        const double y = round(get_y(plot, line * step));

        cairo_set_source_rgba(cr, ink->red, ink->green, ink->blue, 0.15 * ink->alpha);
        cairo_rectangle(cr, plot->box.origin.x, y, plot->box.size.width, 1);
        cairo_fill(cr);
        cairo_set_source_rgba(cr, ink->red, ink->green, ink->blue, 0.7 * ink->alpha);
        draw_text(area, cr, arpad_text_whole(line * step).str, plot->box.origin.x - 6, y, 1, 0.5);
    }
    draw_text(area, cr, arpad_text_short_date(get_point(plot, 0)->date).str, get_x(plot, 0), bottom,
              0, 1);
    draw_text(area, cr, arpad_text_short_date(get_point(plot, last)->date).str, get_x(plot, last),
              bottom, 1, 1);
}

/* Where many points fall on one pixel, only their extremes are drawn. */
static void
trace_line(cairo_t *cr, const Plot *plot)
{
    cairo_new_path(cr);
    for (guint i = 0; i < plot->curve->points->len;) {
        const double x = get_x(plot, i);
        double low = get_point(plot, i)->rating;
        double high = low;

        for (i++; i < plot->curve->points->len && get_x(plot, i) < x + 1; i++) {
            low = MIN(low, get_point(plot, i)->rating);
            high = MAX(high, get_point(plot, i)->rating);
        }
        cairo_line_to(cr, x, get_y(plot, low));
        cairo_line_to(cr, x, get_y(plot, high));
    }
}

static void
draw_dot(cairo_t *cr, const Plot *plot, guint i, double radius)
{
    cairo_new_path(cr);
    cairo_arc(cr, get_x(plot, i), get_y(plot, get_point(plot, i)->rating), radius, 0, 2 * G_PI);
    cairo_fill(cr);
}

void
arpad_rating_plot_draw(GtkWidget *area, cairo_t *cr, const GdkRGBA *ink,
                       const ArpadRatingCurve *curve, guint marked)
{
    const Plot plot = lay_out(area, curve);
    GdkRGBA colour;

    draw_scale(area, cr, ink, &plot);
    gtk_style_context_get_color(gtk_widget_get_style_context(area), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    trace_line(cr, &plot);
    cairo_stroke(cr);
    for (guint i = 0; i < curve->points->len && plot.box.size.width > 10.0 * curve->points->len;
         i++)
        draw_dot(cr, &plot, i, 2.5);
    draw_dot(cr, &plot, marked, 5);
}

guint
arpad_rating_plot_find(GtkWidget *area, const ArpadRatingCurve *curve, double x)
{
    const graphene_rect_t box = lay_out(area, curve).box;

    return arpad_rating_curve_find(curve, (x - box.origin.x) / box.size.width);
}
