/* A ladder player's adjustments, each with a button that removes it. It hides while there are none.
 */
#pragma once

#include "arpad-player-sheet.h"

#include <adwaita.h>

#define ARPAD_TYPE_ADJUSTMENT_LIST (arpad_adjustment_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadAdjustmentList, arpad_adjustment_list, ARPAD, ADJUSTMENT_LIST, AdwBin)

/* The sheet must outlive it. */
GtkWidget *arpad_adjustment_list_new(ArpadPlayerSheet *sheet);
