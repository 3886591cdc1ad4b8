/* The cells of a row that is a game, other than its players and its date. */
#pragma once

#include "arpad-layout.h"
#include "arpad-result-text.h"

/* From whichever of the result, score, winner and draw columns there are. `sides` are as
 * arpad_layout_find_sides() gives them. */
bool arpad_game_cells_read_result(const ArpadLayout *layout, const ArpadMeaning sides[2],
                                  const ArpadRow *row, ArpadResult *result, GError **error);

/* Whether a result has the first side behind. */
bool arpad_game_cells_is_loss(ArpadSlice cell);

/* Leaves each as it is where the row gives none. */
bool arpad_game_cells_read_round(const ArpadLayout *layout, const ArpadRow *row, ArpadGame *game,
                                 GError **error);

/* Takes “Round 3”, “Rd. 3” or “3. Runde” off the start of the text. */
bool arpad_game_cells_take_round(ArpadSlice *text, guint64 *round);
