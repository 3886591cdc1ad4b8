/* One player: the leading figures, the rating and K, and the games. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_PLAYER_VIEW (arpad_player_view_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerView, arpad_player_view, ARPAD, PLAYER_VIEW, GtkBox)

/* Call it once. The view has a back button while the leaflet is folded. */
void arpad_player_view_bind(ArpadPlayerView *self, ArpadDocument *document, AdwLeaflet *leaflet);

/* Drops whatever was half typed, also when it is the same player. */
void arpad_player_view_set_player(ArpadPlayerView *self, ArpadPlayerId player);

void arpad_player_view_focus_rating(ArpadPlayerView *self);

/* With no game, the focus goes to the empty row. */
void arpad_player_view_focus_game(ArpadPlayerView *self, ArpadGameId game);
