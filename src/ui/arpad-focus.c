#include "arpad-focus.h"

static const char unfinished_key[] = "arpad-unfinished";
static const char interrupted_key[] = "arpad-interrupted";

static gboolean
resume(gpointer window)
{
    if (arpad_is_in_open_window(window))
        gtk_widget_activate_action(window, g_object_get_data(window, interrupted_key), NULL);
    return G_SOURCE_REMOVE;
}

static void
interruption_answered(GtkWindow *window, const char *response)
{
    if (!g_str_equal(response, "close"))
        g_idle_add_full(G_PRIORITY_HIGH, resume, g_object_ref(window), g_object_unref);
}

gboolean
arpad_holds_focus(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

    return focus != NULL && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

gboolean
arpad_is_in_open_window(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);

    return root != NULL && gtk_widget_get_mapped(GTK_WIDGET(root));
}

void
arpad_set_unfinished(gpointer field, gboolean unfinished)
{
    g_object_set_data(field, unfinished_key, GINT_TO_POINTER(unfinished));
}

gboolean
arpad_revert_unfinished(GtkWindow *window)
{
    for (GtkWidget *widget = gtk_window_get_focus(window); widget != NULL;
         widget = gtk_widget_get_parent(widget)) {
        if (g_object_get_data(G_OBJECT(widget), unfinished_key) != NULL)
            return gtk_widget_activate_action(widget, "field.revert", NULL);
    }
    return FALSE;
}

gboolean
arpad_finish_typing(GtkWindow *window, const char *action)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (!GTK_IS_TEXT(focus))
        return TRUE;

    g_autoptr(GList) before = gtk_window_group_list_windows(gtk_window_get_group(window));

    gtk_window_set_focus(window, NULL);
    gtk_text_grab_focus_without_selecting(GTK_TEXT(focus));

    g_autoptr(GList) after = gtk_window_group_list_windows(gtk_window_get_group(window));

    for (const GList *link = after; link != NULL; link = link->next) {
        if (g_list_find(before, link->data) == NULL) {
            g_object_set_data(G_OBJECT(window), interrupted_key, (gpointer)action);
            g_signal_connect_object(link->data, "response", G_CALLBACK(interruption_answered),
                                    window, G_CONNECT_SWAPPED);
            return FALSE;
        }
    }
    return TRUE;
}
