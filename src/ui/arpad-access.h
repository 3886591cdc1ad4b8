/* Names for screen readers, where GTK gives none of its own. */
#pragma once

#include <gtk/gtk.h>

void arpad_set_name(gpointer widget, const char *name);

/* For a dropdown of strings. Its choice becomes its description. */
void arpad_name_drop_down(gpointer drop_down, const char *name);

/* The popover's items take their names each time that it shows. GTK 4.22 leaves them without. */
void arpad_name_menu_items(GtkPopover *popover);

/* By their labels or tooltips, in a window that a library builds. */
void arpad_name_buttons(GtkWidget *top);
