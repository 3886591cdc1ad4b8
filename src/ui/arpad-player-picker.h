/* A list to tick players in, with a search. It emits `changed` when the user ticks or unticks one.
 */
#pragma once

#include "arpad-document.h"

#include <gtk/gtk.h>

#define ARPAD_TYPE_PLAYER_PICKER (arpad_player_picker_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerPicker, arpad_player_picker, ARPAD, PLAYER_PICKER, GtkBox)

ArpadPlayerPicker *arpad_player_picker_new(ArpadDocument *document);

/* The ArpadPlayerId of those who are ticked. The array is the picker's, and changes with it. */
GArray *arpad_player_picker_get_players(ArpadPlayerPicker *self);
