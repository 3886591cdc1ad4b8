#include "arpad-hints.h"

#include "arpad-width.h"

#include <glib/gi18n.h>

#define KEY "arpad-hints"

static gboolean
is_too_long(GtkWidget *field, const char *hint)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(field, hint);
    int width = 0;

    pango_layout_get_pixel_size(layout, &width, NULL);
    return width > gtk_widget_get_width(field);
}

static void
show_hint(GtkWidget *entry)
{
    GtkWidget *field = GTK_WIDGET(gtk_editable_get_delegate(GTK_EDITABLE(entry)));
    const char *const *hint = g_object_get_data(G_OBJECT(entry), KEY);

    while (gtk_widget_get_width(field) > 0 && hint[1] != NULL && is_too_long(field, _(*hint)))
        hint++;
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _(*hint));
}

void
arpad_set_hints(gpointer entry, const char *const *hints)
{
    const void *before = g_object_get_data(entry, KEY);

    if (before == hints)
        return;
    if (before == NULL)
        arpad_watch_width(entry, show_hint);
    g_object_set_data(entry, KEY, (gpointer)hints);
    show_hint(entry);
}
