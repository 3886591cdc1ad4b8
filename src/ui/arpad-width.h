/* For a widget that shows something else at another width. */
#pragma once

#include <gtk/gtk.h>

typedef void (*ArpadWidthFunc)(GtkWidget *widget);

/* Calls the function before the next frame whenever the widget has been given a new width, since
 * GTK can't take a change of size during the layout. Call it once, before the widget is shown. */
void arpad_watch_width(gpointer widget, ArpadWidthFunc changed);
