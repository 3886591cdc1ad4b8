/* One player's side of a game's row. Its children are the name, and then a note, which expands,
 * and a change in either order. Those two share a line under the name where they fit on one.
 * Its width does not depend on its text, so that the results of all rows line up. */
#pragma once

#include <gtk/gtk.h>

#define ARPAD_TYPE_GAME_SIDE (arpad_game_side_get_type())
G_DECLARE_FINAL_TYPE(ArpadGameSide, arpad_game_side, ARPAD, GAME_SIDE, GtkBox)
