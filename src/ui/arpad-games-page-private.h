#pragma once

#include "arpad-game-field.h"
#include "arpad-games-page.h"
#include "arpad-row-list.h"

struct _ArpadGamesPage {
    AdwBin parent_instance;

    GtkMenuButton *menu_button;
    GtkWidget *previous;
    GtkWidget *next;
    GtkLabel *round;
    GtkWidget *day;
    GtkLabel *missing;
    ArpadGameField *field;
    GtkStack *content;
    ArpadRowList *list;
    GtkLabel *idle;
    GtkLabel *doubled;
    GMenuModel *game_menu;

    ArpadDocument *document; /* the list's */
    ArpadGameList *games;
    ArpadGameId edited; /* in the dialog, which may move it to another round */
};

/* Turns to the game's round and puts the cursor on it, if it is there. */
void arpad_games_page_mark_game(ArpadGamesPage *self, ArpadGameId game);

/* What can be done to the cursor's game. */
void arpad_games_page_class_add_actions(GtkWidgetClass *widget_class);
