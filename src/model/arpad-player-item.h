/* A player as one row of a list, in text: `number`, `name`, `ratings` (from old to new), `change`.
 */
#pragma once

#include "arpad-item.h"

#define ARPAD_TYPE_PLAYER_ITEM (arpad_player_item_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerItem, arpad_player_item, ARPAD, PLAYER_ITEM, ArpadItem)
