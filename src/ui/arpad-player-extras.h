/* The questions that a player's page can ask besides its fields, as the actions `ask.which-k`,
 * `.prospects`, `.other-games`, `.earlier-games` and `.month`, and the rows that offer them. */
#pragma once

#include "arpad-player-sheet.h"

#include <gtk/gtk.h>

/* Gives `view` the actions. Rows are built when there first is one to show, and
 * appended to `body`. */
void arpad_player_extras_attach(GtkWidget *view, GtkBox *body, ArpadPlayerSheet *sheet);
