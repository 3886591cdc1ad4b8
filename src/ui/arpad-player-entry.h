/* A field for a listed player, by name with completion or by start number. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_PLAYER_ENTRY (arpad_player_entry_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerEntry, arpad_player_entry, ARPAD, PLAYER_ENTRY, GtkEntry)

/* `text` is what it shows at first. The document must outlive it. */
ArpadPlayerEntry *arpad_player_entry_new(ArpadDocument *document, const char *label,
                                         const char *text);

/* Whether the text is no longer what it showed at first. */
bool arpad_player_entry_is_edited(ArpadPlayerEntry *self);

/* Whom the text names, or ARPAD_NO_PLAYER. */
ArpadPlayerId arpad_player_entry_get_player(ArpadPlayerEntry *self);
