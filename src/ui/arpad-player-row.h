/* Shows an ArpadPlayerItem. */
#pragma once

#include "arpad-item-row.h"

#include <adwaita.h>

#define ARPAD_TYPE_PLAYER_ROW (arpad_player_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerRow, arpad_player_row, ARPAD, PLAYER_ROW, ArpadItemRow)
