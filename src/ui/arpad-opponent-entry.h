/* The name of a game's opponent, with completion. A name takes effect when it is finished, and one
 * that is not listed gets a question. `entered` is emitted when the user has finished and the focus
 * should move on. */
#pragma once

#include "arpad-seat-item.h"

#include <adwaita.h>

#define ARPAD_TYPE_OPPONENT_ENTRY (arpad_opponent_entry_get_type())
G_DECLARE_FINAL_TYPE(ArpadOpponentEntry, arpad_opponent_entry, ARPAD, OPPONENT_ENTRY, GtkEntry)

/* Call it once. The item must outlive the entry. */
void arpad_opponent_entry_bind(ArpadOpponentEntry *self, ArpadSeatItem *item);

/* Drops whatever was typed and shows the opponent's name. */
void arpad_opponent_entry_reset(ArpadOpponentEntry *self);

/* While the text changes: whether that is the user's doing. */
bool arpad_opponent_entry_is_typing(ArpadOpponentEntry *self);
