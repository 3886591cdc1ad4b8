/* Draws a player's ArpadHistoryPoint over time. There are always at least two. */
#pragma once

#include "arpad-history.h"

#include <gtk/gtk.h>

/* Each point's place across the plot, from 0 to 1, for the caller to free. */
double *arpad_rating_plot_place(const GArray *points);

/* The line has the widget's colour, and the scale `ink`. */
void arpad_rating_plot_draw(GtkWidget *area, cairo_t *cr, const GdkRGBA *ink, const GArray *points,
                            const double *places, guint marked);

/* The point nearest to this place across the widget. */
guint arpad_rating_plot_find(GtkWidget *area, const GArray *points, const double *places, double x);
