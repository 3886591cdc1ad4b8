/* A game as one row of a list.
 *
 * Text: `when` (a ladder's date, or else the board) and `result`; and for each of `first-` and
 * `second-`, the side's `name`, `note` (its rating, with the expected score or why it is not rated)
 * and `change`. `score` is the first side's ArpadScore in a played game with a whole point to
 * share, else -1. The flag `usual` is for such a game and a pending one. */
#pragma once

#include "arpad-item.h"

#define ARPAD_TYPE_GAME_ITEM (arpad_game_item_get_type())
G_DECLARE_FINAL_TYPE(ArpadGameItem, arpad_game_item, ARPAD, GAME_ITEM, ArpadItem)
