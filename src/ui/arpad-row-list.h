/* A scrolling list of rows of one height, with widgets only for those in sight. GtkListView keeps
 * 205 rows built, and an edit that moves every rating would lay them all out again.
 *
 * The cursor and the selection are held by id, so they stay with their rows in any order. It emits
 * `picked` with the id when the user moves the cursor, and `activated` on Enter or a double click.
 * With `multiple` set, Shift and Ctrl select more rows; with `single-click-activate`, one click
 * activates. */
#pragma once

#include "arpad-item-list.h"

#include <adwaita.h>

#define ARPAD_TYPE_ROW_LIST (arpad_row_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadRowList, arpad_row_list, ARPAD, ROW_LIST, GtkWidget)

#define ARPAD_NO_ROW G_MAXUINT32

/* Makes a row's content, which is an ArpadItemRow. */
typedef GtkWidget *(*ArpadMakeRow)(gpointer data);

/* Call it once. */
void arpad_row_list_bind(ArpadRowList *self, ArpadItemList *items, ArpadMakeRow make_row,
                         gpointer data);

/* Selects that row alone and scrolls to it, now or whenever it is listed. */
void arpad_row_list_set_cursor(ArpadRowList *self, guint32 id);

/* The id this many rows from the cursor, or ARPAD_NO_ROW. If the cursor is not listed, the first
 * row is the only neighbour. */
guint32 arpad_row_list_get_neighbour(ArpadRowList *self, int rows);

/* The content of the cursor's row, or NULL. */
GtkWidget *arpad_row_list_get_cursor_row(ArpadRowList *self);

/* The ids of the selected rows, in the list's order. */
GArray *arpad_row_list_get_selection(ArpadRowList *self);

void arpad_row_list_scroll_to_top(ArpadRowList *self);
