#pragma once

#include "arpad-seat-item.h"

#include <adwaita.h>

/* Asks whether a name that is not listed is a new player, an outside opponent or a slip, and makes
 * it so. Its `response` is "close" when it did nothing. */
GtkWindow *arpad_opponent_question_new(GtkWidget *parent, ArpadSeatItem *item, const char *name);

/* The same, for whether a player from the rating list is the event's `namesake` or a new one. */
GtkWindow *arpad_namesake_question_new(GtkWidget *parent, ArpadSeatItem *item,
                                       const ArpadPlayer *picked, ArpadPlayerId namesake);
