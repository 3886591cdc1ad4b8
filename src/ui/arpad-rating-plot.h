/* Draws an ArpadRatingCurve in a widget. */
#pragma once

#include "arpad-rating-curve.h"

#include <gtk/gtk.h>

/* The line has the widget's colour, and the scale `ink`. */
void arpad_rating_plot_draw(GtkWidget *area, cairo_t *cr, const GdkRGBA *ink,
                            const ArpadRatingCurve *curve, guint marked);

/* The point nearest to this place across the widget. */
guint arpad_rating_plot_find(GtkWidget *area, const ArpadRatingCurve *curve, double x);
