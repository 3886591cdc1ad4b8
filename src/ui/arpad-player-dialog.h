/* A player's facts, which take effect together. It emits `added` with a new player's id. */
#pragma once

#include "arpad-edit-dialog.h"

#define ARPAD_TYPE_PLAYER_DIALOG (arpad_player_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerDialog, arpad_player_dialog, ARPAD, PLAYER_DIALOG, ArpadEditDialog)

/* With ARPAD_NO_PLAYER it adds one. */
ArpadPlayerDialog *arpad_player_dialog_show(GtkWidget *parent, ArpadDocument *document,
                                            ArpadPlayerId player);
