/* A game as one of its players sees it, or with no game the empty row that takes the next.
 *
 * Text: `when` (the round, or in a ladder the date), `opponent`, `opponent-rating`, `change`,
 * `outlook` (what each result would bring) and `note`. Flags: `filled` (there is a game) and
 * `listed` (so is the opponent). Numbers: `score` (an ArpadScore, or -1), `kind` (ArpadGameKind),
 * `colour` (ArpadColour) and `rating-input` (ArpadInput). */
#pragma once

#include "arpad-item.h"

#define ARPAD_TYPE_SEAT_ITEM (arpad_seat_item_get_type())
G_DECLARE_FINAL_TYPE(ArpadSeatItem, arpad_seat_item, ARPAD, SEAT_ITEM, ArpadItem)

/* The opponent's side, or NULL while there is no game. */
const ArpadSide *arpad_seat_item_get_opponent(ArpadSeatItem *self);

/* The name, borrowed, and the rating of an outside opponent. NULL and none for any other. */
ArpadOutsider arpad_seat_item_get_outsider(ArpadSeatItem *self);
