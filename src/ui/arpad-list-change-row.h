#pragma once

#include <gtk/gtk.h>

/* Makes the rows for a list of ArpadListChange, each with a check box, and with a heading where a
 * kind begins. It borrows the list. */
GtkListItemFactory *arpad_list_change_row_factory_new(GListModel *changes);
