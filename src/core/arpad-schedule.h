/* Where a new game belongs among those that an event has. */
#pragma once

#include "arpad-event.h"

/* The first round in which none of the game's listed players has another game, or 0 when every
 * round is taken. */
guint16 arpad_schedule_free_round(const ArpadEvent *event, const ArpadGame *game);

/* The place in the event's order: after the last game of its date or, if it has no date, of its
 * round. A game with neither goes last. */
guint arpad_schedule_position(const ArpadEvent *event, const ArpadGame *game);
