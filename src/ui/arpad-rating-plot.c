#include "arpad-rating-plot.h"

#include "arpad-text.h"

enum {
    MARGIN = 8,
    LEAST_SPAN = 40, /* in rating points */
    MOST_LINES = 4,
};

typedef struct {
    const GArray *points;
    const double *places;
    graphene_rect_t box;
    double low;
    double high;
    double step; /* between the scale's lines */
} Plot;

static const ArpadHistoryPoint *
get_point(const Plot *plot, guint i)
{
    return &g_array_index(plot->points, ArpadHistoryPoint, i);
}

static guint
count_days(ArpadDate date)
{
    GDate day = { 0 };

    if (date == 0)
        return 0;
    g_date_set_dmy(&day, arpad_date_day(date), arpad_date_month(date), arpad_date_year(date));
    return g_date_get_julian(&day);
}

static Plot
lay_out(GtkWidget *area, const GArray *points, const double *places)
{
    g_autoptr(PangoLayout) widest = gtk_widget_create_pango_layout(area, "00000");
    Plot plot = {
        .points = points, .places = places, .low = INFINITY, .high = -INFINITY, .step = 10
    };
    int width = 0;
    int height = 0;

    pango_layout_get_pixel_size(widest, &width, &height);
    graphene_rect_init(&plot.box, (float)width, MARGIN,
                       (float)MAX(gtk_widget_get_width(area) - width - MARGIN, 1),
                       (float)MAX(gtk_widget_get_height(area) - height - 2 * MARGIN, 1));
    for (guint i = 0; i < points->len; i++) {
        plot.low = MIN(plot.low, get_point(&plot, i)->rating);
        plot.high = MAX(plot.high, get_point(&plot, i)->rating);
    }

    const double spare = MAX(LEAST_SPAN - (plot.high - plot.low), 0) / 2;

    plot.low -= spare;
    plot.high += spare;
    /* 10, 20, 50, 100, 200... */
    for (int i = 0; (plot.high - plot.low) / plot.step > MOST_LINES; i++)
        plot.step *= i % 3 == 1 ? 2.5 : 2;
    return plot;
}

static double
get_x(const Plot *plot, guint i)
{
    return plot->box.origin.x + plot->box.size.width * plot->places[i];
}

static double
get_y(const Plot *plot, double rating)
{
    return plot->box.origin.y +
           plot->box.size.height * (plot->high - rating) / (plot->high - plot->low);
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
    const guint last = plot->points->len - 1;
    const double bottom = gtk_widget_get_height(area);

    for (int line = (int)ceil(plot->low / plot->step); line * plot->step <= plot->high; line++) {
        const double y = round(get_y(plot, line * plot->step));

        cairo_set_source_rgba(cr, ink->red, ink->green, ink->blue, 0.15 * ink->alpha);
        cairo_rectangle(cr, plot->box.origin.x, y, plot->box.size.width, 1);
        cairo_fill(cr);
        cairo_set_source_rgba(cr, ink->red, ink->green, ink->blue, 0.7 * ink->alpha);
        draw_text(area, cr, arpad_text_whole(line * plot->step).str, plot->box.origin.x - 6, y, 1,
                  0.5);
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
    for (guint i = 0; i < plot->points->len;) {
        const double x = get_x(plot, i);
        double low = get_point(plot, i)->rating;
        double high = low;

        for (i++; i < plot->points->len && get_x(plot, i) < x + 1; i++) {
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
arpad_rating_plot_draw(GtkWidget *area, cairo_t *cr, const GdkRGBA *ink, const GArray *points,
                       const double *places, guint marked)
{
    const Plot plot = lay_out(area, points, places);
    GdkRGBA colour;

    draw_scale(area, cr, ink, &plot);
    gtk_style_context_get_color(gtk_widget_get_style_context(area), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    trace_line(cr, &plot);
    cairo_stroke(cr);
    for (guint i = 0; i < points->len && plot.box.size.width > 10.0 * points->len; i++)
        draw_dot(cr, &plot, i, 2.5);
    draw_dot(cr, &plot, marked, 5);
}

guint
arpad_rating_plot_find(GtkWidget *area, const GArray *points, const double *places, double x)
{
    const Plot plot = lay_out(area, points, places);
    guint nearest = 0;

    for (guint i = 1; i < points->len; i++) {
        if (fabs(get_x(&plot, i) - x) < fabs(get_x(&plot, nearest) - x))
            nearest = i;
    }
    return nearest;
}

double *
arpad_rating_plot_place(const GArray *points)
{
    const guint last = points->len - 1;
    double *places = g_new0(double, points->len);

    /* In days from the first date, never going back. */
    for (guint i = 0, first = 0; i <= last; i++) {
        const guint day = count_days(g_array_index(points, ArpadHistoryPoint, i).date);

        first = first != 0 ? first : day;
        places[i] = MAX(day > first ? day - first : 0, i > 0 ? places[i - 1] : 0);
    }

    /* A day's games spread into the days after it, far enough to be told apart. */
    const double widest = places[last] > 0 ? places[last] / 20 : 1;

    for (guint start = 0, end = 0; start <= last; start = end) {
        while (end <= last && places[end] == places[start])
            end++;

        const double room = end <= last ? MIN(places[end] - places[start], widest) : widest;

        for (guint i = start + 1; i < end; i++)
            places[i] += room * (i - start) / (end - start);
    }
    for (guint i = 0; i <= last; i++)
        places[i] /= places[last];
    return places;
}
