/* What a user can do to the players. Each function is one step of the undo history. */
#pragma once

#include "arpad-document.h"
#include "arpad-room.h"

/* Whether the event holds nothing but the nameless player of a new calculator. */
bool arpad_has_only_stand_in(const ArpadEvent *event);

/* Whether the document is such a calculator, and so takes the method and start that its first
 * input proposes. Something to redo does not count: what is undone, mended and brought in again is
 * read alike. */
bool arpad_is_blank(ArpadDocument *document);

/* Part of an edit: lets that player give way, if they are all there is. */
void arpad_drop_stand_in(ArpadEdit *edit);

/* The player is copied. Whoever has their start number gets the next free one. */
ArpadPlayerId arpad_add_player(ArpadDocument *document, const ArpadPlayer *player);

/* Whoever else has the new start number gets this player's old one. */
void arpad_set_player(ArpadDocument *document, ArpadPlayerId id, const ArpadPlayer *player);

void arpad_set_player_rating(ArpadDocument *document, ArpadPlayerId id, double rating,
                             ArpadEditMode mode);
void arpad_set_player_k(ArpadDocument *document, ArpadPlayerId id, double k, ArpadEditMode mode);
