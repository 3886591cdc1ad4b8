/* The games of one round, or all of a ladder's, under the field that adds them. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_GAMES_PAGE (arpad_games_page_get_type())
G_DECLARE_FINAL_TYPE(ArpadGamesPage, arpad_games_page, ARPAD, GAMES_PAGE, AdwBin)

GtkWidget *arpad_games_page_new(ArpadDocument *document);

/* Turns to the game and gives it the focus. */
void arpad_games_page_show_game(ArpadGamesPage *self, ArpadGameId game);
void arpad_games_page_show_round(ArpadGamesPage *self, guint16 round);

void arpad_games_page_enter(ArpadGamesPage *self, const char *lines);
void arpad_games_page_focus_field(ArpadGamesPage *self);
