/* The field that takes games, players and whole lists, with what came of them beneath it. It emits
 * `entered` with the last game's id, or 0. */
#pragma once

#include "arpad-game-list.h"

#include <adwaita.h>

#define ARPAD_TYPE_GAME_FIELD (arpad_game_field_get_type())
G_DECLARE_FINAL_TYPE(ArpadGameField, arpad_game_field, ARPAD, GAME_FIELD, GtkBox)

/* Call it once. Games go to the list's sitting, and a line that names another turns to it. The list
 * must outlive the field. */
void arpad_game_field_bind(ArpadGameField *self, ArpadGameList *list);

/* As if the text had been typed, and Enter pressed. */
void arpad_game_field_enter(ArpadGameField *self, const char *text);
