/* Shows an ArpadGameItem. Its buttons and its menu use the Games page's actions, on the cursor's
 * game. */
#pragma once

#include "arpad-item-row.h"

#include <adwaita.h>

#define ARPAD_TYPE_GAME_ROW (arpad_game_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadGameRow, arpad_game_row, ARPAD, GAME_ROW, ArpadItemRow)

GtkWidget *arpad_game_row_new(GMenuModel *menu);
void arpad_game_row_show_menu(ArpadGameRow *self);
