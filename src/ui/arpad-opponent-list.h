/* A player's games as rows, with an empty one after them. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_OPPONENT_LIST (arpad_opponent_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadOpponentList, arpad_opponent_list, ARPAD, OPPONENT_LIST, GtkBox)

/* Call it once. */
void arpad_opponent_list_bind(ArpadOpponentList *self, ArpadDocument *document);
void arpad_opponent_list_set_player(ArpadOpponentList *self, ArpadPlayerId player);

/* Puts the focus on the game's row or, if it has none, on the empty one. */
void arpad_opponent_list_focus(ArpadOpponentList *self, ArpadGameId game);
