/* One game of the player who is shown. Its neighbours are its siblings. */
#pragma once

#include "arpad-seat-item.h"

#include <adwaita.h>

#define ARPAD_TYPE_OPPONENT_ROW (arpad_opponent_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadOpponentRow, arpad_opponent_row, ARPAD, OPPONENT_ROW, AdwBin)

/* `whens` lines up the rows' rounds or dates. */
GtkWidget *arpad_opponent_row_new(ArpadSeatItem *item, GtkSizeGroup *whens);

ArpadSeatItem *arpad_opponent_row_get_item(ArpadOpponentRow *self);

/* Puts the focus on what is to be typed next: the opponent or, once there is one, the result. */
void arpad_opponent_row_focus(ArpadOpponentRow *self);
