/* The focus, and text that is still being typed where it is. */
#pragma once

#include <gtk/gtk.h>

/* Whether the focus of the widget's window is on or in it, even while that window is not active. */
gboolean arpad_holds_focus(gpointer widget);

/* False once its window is closing, when a field that loses the focus must ask nothing. */
gboolean arpad_is_in_open_window(gpointer widget);

/* Says whether a field holds text that has not reached the document. Undo then takes back that text
 * first, through the field's action `field.revert`. */
void arpad_set_unfinished(gpointer field, gboolean unfinished);

/* Does so if the focus is in such a field, and returns whether it was. */
gboolean arpad_revert_unfinished(GtkWindow *window);

/* Lets what was typed into the focused field take effect. If that raises a question this returns
 * false, and the action, whose name must last, is activated again once that is answered. */
gboolean arpad_finish_typing(GtkWindow *window, const char *action);
