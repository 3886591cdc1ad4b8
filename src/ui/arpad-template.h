/* Tying widgets to their templates and to models. */
#pragma once

#include "arpad-document.h"

#include <gtk/gtk.h>

/* Gives the class the template `name`.ui, whose labels may use the handlers `hide_if_empty`,
 * `keep_figures_with_words` and `arpad_colour_by_sign`. */
void arpad_template_install(gpointer klass, const char *name);

/* The target's property follows the source's, from now on. */
void arpad_follow(gpointer target, const char *target_property, gpointer source,
                  const char *source_property);

/* The label shows the source's text, and is hidden while that is empty. */
void arpad_follow_or_hide(GtkLabel *label, gpointer source, const char *source_property);

/* A handler of `notify::label` that colours a gain or a loss by the sign that it starts with. */
void arpad_colour_by_sign(GtkLabel *label);

/* Visits the widget and all that is in it. */
void arpad_for_each_widget(GtkWidget *top, void (*visit)(GtkWidget *));

void arpad_empty_box(GtkBox *box);

/* Removes all rows after the first `kept`. */
void arpad_trim_list_box(GtkListBox *list, guint kept);

/* Ends an AdwActionRow with the sign that it leads somewhere. */
void arpad_add_arrow(gpointer row);

void arpad_set_css_class(gpointer widget, const char *name, gboolean present);
void arpad_set_action_enabled(gpointer map, const char *name, gboolean enabled);

/* Calls `show` with the widget now, and whenever the item moves or its document changes. */
void arpad_show_with_item(gpointer widget, gpointer item, GCallback show);

/* What a widget was last filled for. All zeros is nothing. */
typedef struct {
    ArpadRevision revision;
    ArpadPlayerId player;
} ArpadFilling;

/* For a widget that is costly to fill, and also asks on "map": whether it is in sight and shows
 * something else than the item's player as they are now. It is then taken to be filled. */
bool arpad_needs_filling(gpointer widget, gpointer item, ArpadFilling *last);

/* The button builds the menu when it is first opened, which keeps that out of launch. */
void arpad_set_menu(GtkMenuButton *button, GMenuModel *menu);
