/* The base of widgets that show whichever ArpadItem is their `item`. */
#pragma once

#include "arpad-item.h"

#include <gtk/gtk.h>

#define ARPAD_TYPE_ITEM_ROW (arpad_item_row_get_type())
G_DECLARE_DERIVABLE_TYPE(ArpadItemRow, arpad_item_row, ARPAD, ITEM_ROW, GtkBox)

struct _ArpadItemRowClass {
    GtkBoxClass parent_class;

    /* The ids of the template's labels that a screen reader says for the row, ending with NULL. */
    const char *const *spoken;
};

ArpadSpot arpad_item_row_get_spot(gpointer self);

/* Gives the list's row that holds it the accessible name that its `spoken` labels make. */
void arpad_item_row_name_parent(gpointer self);

/* The target's property follows that of each item in turn. */
void arpad_item_row_bind(gpointer self, const char *property, gpointer target,
                         const char *target_property);

/* For a class with a template: each of its labels with one of these ids, which end with NULL, shows
 * the item's property of that name. */
void arpad_item_row_class_bind_labels(gpointer klass, const char *const *ids);
void arpad_item_row_bind_labels(gpointer self, const char *const *ids);
