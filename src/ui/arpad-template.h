/* Tying widgets to their templates and to models. */
#pragma once

#include <gtk/gtk.h>

/* Gives the class the template `name`.ui, whose labels may use the handlers `hide_if_empty` and
 * `arpad_colour_by_sign`. */
void arpad_template_install(gpointer klass, const char *name);

/* The target's property follows the source's, from now on. */
void arpad_follow(gpointer target, const char *target_property, gpointer source,
                  const char *source_property);

/* The label shows the source's text, and is hidden while that is empty. */
void arpad_follow_or_hide(GtkLabel *label, gpointer source, const char *source_property);

/* A handler of `notify::label` that colours a gain or a loss by the sign that it starts with. */
void arpad_colour_by_sign(GtkLabel *label);

void arpad_set_css_class(gpointer widget, const char *name, gboolean present);
void arpad_set_action_enabled(gpointer map, const char *name, gboolean enabled);

/* Whether the focus of the widget's window is on or in it, even while that window is not active. */
gboolean arpad_holds_focus(gpointer widget);

/* False once its window is closing, when a field that loses the focus must ask nothing. */
gboolean arpad_is_in_open_window(gpointer widget);

/* Shows the dialog over the widget's window. Escape closes it. */
void arpad_present_dialog(gpointer dialog, gpointer widget);

/* Calls `show` with the widget now, and whenever the item moves or its document changes. */
void arpad_show_with_item(gpointer widget, gpointer item, GCallback show);

/* The button builds the menu when it is first opened, which keeps that out of launch. */
void arpad_set_menu(GtkMenuButton *button, GMenuModel *menu);

/* Says whether a field holds text that has not reached the document. Undo then takes back that text
 * first, through the field's action `field.revert`. */
void arpad_set_unfinished(gpointer field, gboolean unfinished);

/* Does so if the focus is in such a field, and returns whether it was. */
gboolean arpad_revert_unfinished(GtkWindow *window);
