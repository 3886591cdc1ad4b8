#include "arpad-focus-sight.h"

#include <gtk/gtk.h>
#include <stdbool.h>

enum {
    MARGIN = 12
};

static bool keys_came_last;

/* Setting the window's `focus-visible` again would wake the program every three seconds. */
static void
show_ring(GtkWindow *window)
{
    if (gtk_window_get_focus_visible(window))
        return;
    for (GtkWidget *widget = gtk_window_get_focus(window); widget != NULL;
         widget = gtk_widget_get_parent(widget)) {
        if (keys_came_last && gtk_window_is_active(window))
            gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_FOCUS_VISIBLE, FALSE);
        else
            gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_FOCUS_VISIBLE);
    }
}

static gboolean
key_pressed(void)
{
    keys_came_last = true;
    return GDK_EVENT_PROPAGATE;
}

static void
pointer_pressed(GtkWindow *window)
{
    keys_came_last = false;
    show_ring(window);
}

static gboolean
scroll_when_laid_out(GtkWidget *focus, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(focus, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;

    if (viewport == NULL || !gtk_viewport_get_scroll_to_focus(GTK_VIEWPORT(viewport)) ||
        !gtk_widget_get_mapped(focus) || !gtk_widget_is_focus(focus))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(focus) == 0)
        return G_SOURCE_CONTINUE;
    if (gtk_widget_compute_bounds(focus, viewport, &bounds)) {
        GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
        const double top = gtk_adjustment_get_value(scrolled) + bounds.origin.y;

        gtk_adjustment_clamp_page(scrolled, top - MARGIN, top + bounds.size.height + MARGIN);
    }
    return G_SOURCE_REMOVE;
}

static void
focus_moved(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    show_ring(window);
    if (focus != NULL && gtk_widget_get_height(focus) == 0)
        gtk_widget_add_tick_callback(focus, scroll_when_laid_out, NULL, NULL);
}

static void
watch(GtkWidget *window)
{
    GtkEventController *keys = g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "name", "arpad-keys",
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    GtkEventController *clicks =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "name", "arpad-clicks", "button", 0,
                     "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    g_signal_connect(keys, "key-pressed", G_CALLBACK(key_pressed), NULL);
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(pointer_pressed), window);
    gtk_widget_add_controller(window, keys);
    gtk_widget_add_controller(window, clicks);
    g_signal_connect(window, "notify::focus-visible", G_CALLBACK(show_ring), NULL);
    g_signal_connect(window, "notify::is-active", G_CALLBACK(show_ring), NULL);
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(focus_moved), NULL);
}

static void
windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = 0; i < added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, position + i);

        watch(window);
    }
}

void
arpad_keep_focus_in_sight(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(windows_changed),
                     NULL);
}
