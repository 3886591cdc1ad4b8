#pragma once

#include "arpad-row-list.h"

/* A row widget, and the position that it shows or ARPAD_NO_ROW while it is spare. */
typedef struct {
    GtkWidget *widget;
    guint position;
} ArpadSlot;

struct _ArpadRowList {
    GtkWidget parent_instance;

    ArpadItemList *items;
    ArpadMakeRow make_row;
    gpointer make_row_data;
    GArray *slots;

    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    int row_height;
    int measured_width; /* for which that is the tallest row so far */
    guint update_tick;
    bool allocating;
    bool reveal_cursor; /* at the next allocation */

    guint32 cursor;
    guint cursor_position; /* or ARPAD_NO_ROW */
    guint32 anchor;        /* where a range starts */
    GtkBitset *selection;  /* of ids */
    bool multiple;
    bool single_click_activate;
};

static inline guint
arpad_row_list_count(ArpadRowList *self)
{
    return self->items != NULL ? arpad_item_list_get_ids(self->items)->len : 0;
}

static inline guint32
arpad_row_list_id_at(ArpadRowList *self, guint position)
{
    return position < arpad_row_list_count(self)
               ? g_array_index(arpad_item_list_get_ids(self->items), guint32, position)
               : ARPAD_NO_ROW;
}

/* Brings the rows in sight up to date for the next frame. */
void arpad_row_list_queue_update(ArpadRowList *self);

/* The row widget for this position, up to date. */
GtkWidget *arpad_row_list_show_position(ArpadRowList *self, guint position);

/* The keyboard and the pointer, and what they select. */
void arpad_row_list_class_add_input(GtkWidgetClass *widget_class);
void arpad_row_list_add_input(ArpadRowList *self);
