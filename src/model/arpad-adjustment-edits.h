/* Changing a ladder player's rating or K without changing the past. */
#pragma once

#include "arpad-document.h"
#include "arpad-room.h"

typedef enum {
    ARPAD_ADJUST_RATING,
    ARPAD_ADJUST_K,
} ArpadAdjustable;

/* Whether the event is a ladder in which the player has a result, so that a change to their rating
 * or K would rewrite figures that others have seen. */
bool arpad_has_past(ArpadDocument *document, ArpadPlayerId player);

/* Part of an edit: takes the ArpadAdjustment, in any order, in place of all the event's. Those of
 * one player and day become one, in which the later values stand, and empty ones are dropped. */
void arpad_put_adjustments(ArpadEdit *edit, GArray *adjustments);

/* Each is one step of the undo history. With no date the value is the player's from the start, and
 * a K then replaces their adjustments of it too. Only from the start can the value be none. */
void arpad_adjust(ArpadDocument *document, ArpadPlayerId player, ArpadAdjustable what, double value,
                  ArpadDate from);
void arpad_remove_adjustment(ArpadDocument *document, ArpadPlayerId player, ArpadDate date);
