/* Shows the ArpadPlayerItem that is its `item`. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_PLAYER_ROW (arpad_player_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerRow, arpad_player_row, ARPAD, PLAYER_ROW, GtkBox)

ArpadPlayerId arpad_player_row_get_player(ArpadPlayerRow *self);
