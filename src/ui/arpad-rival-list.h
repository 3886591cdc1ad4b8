/* A ladder player's record against each opponent, most games first. It hides while there is none.
 */
#pragma once

#include "arpad-player-sheet.h"

#include <adwaita.h>

#define ARPAD_TYPE_RIVAL_LIST (arpad_rival_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadRivalList, arpad_rival_list, ARPAD, RIVAL_LIST, GtkBox)

/* The sheet must outlive it. */
GtkWidget *arpad_rival_list_new(ArpadPlayerSheet *sheet);
