/* Every player's games, found in two passes over the event. */
#pragma once

#include "arpad-event.h"

typedef struct ArpadSeating ArpadSeating;

typedef struct {
    const ArpadSeat *at; /* in the event's order */
    guint count;
} ArpadSeats;

ArpadSeating *arpad_seating_new(const ArpadEvent *event);
void arpad_seating_free(ArpadSeating *seating);

ArpadSeats arpad_seating_get(const ArpadSeating *seating, ArpadPlayerId player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadSeating, arpad_seating_free)
