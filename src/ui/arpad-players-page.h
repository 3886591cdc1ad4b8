/* The list of players beside the one who is shown. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_PLAYERS_PAGE (arpad_players_page_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayersPage, arpad_players_page, ARPAD, PLAYERS_PAGE, AdwBin)

/* Call it once. */
void arpad_players_page_bind(ArpadPlayersPage *self, ArpadDocument *document);

void arpad_players_page_show_player(ArpadPlayersPage *self, ArpadPlayerId player);

/* Puts the focus where typing starts. */
void arpad_players_page_take_focus(ArpadPlayersPage *self);
