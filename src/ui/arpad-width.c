#include "arpad-width.h"

typedef struct {
    GtkWidget *widget;
    ArpadWidthFunc changed;
    int width;
} Watch;

static gboolean
tell(GtkWidget *widget, GdkFrameClock *clock, gpointer watch)
{
    ((const Watch *)watch)->changed(widget);
    return G_SOURCE_REMOVE;
}

static void
laid_out(Watch *watch)
{
    if (watch->width == gtk_widget_get_width(watch->widget))
        return;
    watch->width = gtk_widget_get_width(watch->widget);
    gtk_widget_add_tick_callback(watch->widget, tell, watch, NULL);
}

static void
start(GtkWidget *widget, Watch *watch)
{
    g_signal_connect_data(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(laid_out), watch,
                          NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
stop(GtkWidget *widget, Watch *watch)
{
    g_signal_handlers_disconnect_by_data(gtk_widget_get_frame_clock(widget), watch);
}

void
arpad_watch_width(gpointer widget, ArpadWidthFunc changed)
{
    Watch *watch = g_memdup2(&(Watch){ widget, changed }, sizeof *watch);

    g_object_set_data_full(widget, "arpad-width", watch, g_free);
    g_signal_connect(widget, "map", G_CALLBACK(start), watch);
    g_signal_connect(widget, "unmap", G_CALLBACK(stop), watch);
}
