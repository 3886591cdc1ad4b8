/* The list of players, with its search and order. It emits `selected` with the ArpadPlayerId that
 * the user picks, and `activated` when they want to go on to that player. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_PLAYER_SIDEBAR (arpad_player_sidebar_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerSidebar, arpad_player_sidebar, ARPAD, PLAYER_SIDEBAR, GtkBox)

/* Call it once. One click activates while the leaflet is folded. */
void arpad_player_sidebar_bind(ArpadPlayerSidebar *self, ArpadDocument *document,
                               AdwLeaflet *leaflet);

/* Marks the player whenever the search finds them, and scrolls there. */
void arpad_player_sidebar_select(ArpadPlayerSidebar *self, ArpadPlayerId player);

/* Who is listed this many rows from the marked player, or first if none is marked. ARPAD_NO_PLAYER
 * past either end. */
ArpadPlayerId arpad_player_sidebar_get_neighbour(ArpadPlayerSidebar *self, int rows);

/* While it is held, edits leave the order as it is. */
void arpad_player_sidebar_set_held(ArpadPlayerSidebar *self, bool held);

void arpad_player_sidebar_focus_search(ArpadPlayerSidebar *self);
void arpad_player_sidebar_clear_search(ArpadPlayerSidebar *self);
