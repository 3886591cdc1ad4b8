/* A game's players, round, board and date, which take effect together. */
#pragma once

#include "arpad-edit-dialog.h"

#define ARPAD_TYPE_GAME_DIALOG (arpad_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadGameDialog, arpad_game_dialog, ARPAD, GAME_DIALOG, ArpadEditDialog)

GtkWindow *arpad_game_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadGameId game);
