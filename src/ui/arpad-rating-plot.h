/* Draws a player's ArpadHistoryPoint, a game to a step. */
#pragma once

#include "arpad-history.h"

#include <gtk/gtk.h>

/* The line has the widget's colour, and the scale `ink`. There are at least two points. */
void arpad_rating_plot_draw(GtkWidget *area, cairo_t *cr, const GdkRGBA *ink, const GArray *points,
                            guint marked);

/* The point nearest to this place across the widget. */
guint arpad_rating_plot_find(GtkWidget *area, const GArray *points, double x);
