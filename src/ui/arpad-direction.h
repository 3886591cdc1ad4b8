/* What must not be mirrored in a window that runs from right to left. */
#pragma once

#include <gtk/gtk.h>

/* From now on a label without letters, or of the style `numeric`, keeps the order of its signs and
 * digits, and lies where the mirrored layout has it. GTK must be initialized. */
void arpad_direction_guard_figures(void);

/* The widget, and all that is in it now, is laid out from left to right. */
void arpad_direction_keep(gpointer widget);
