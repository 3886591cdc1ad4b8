/* A player's K-factor: 40, 20, 10 or a custom number. */
#pragma once

#include "arpad-player-sheet.h"

#include <adwaita.h>

#define ARPAD_TYPE_K_ROW (arpad_k_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadKRow, arpad_k_row, ARPAD, K_ROW, AdwActionRow)

/* Call it once. */
void arpad_k_row_bind(ArpadKRow *self, ArpadPlayerSheet *sheet);
