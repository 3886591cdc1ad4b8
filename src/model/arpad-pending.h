/* The games between listed players that wait for a result, found by their pair in either order. */
#pragma once

#include "arpad-event.h"

typedef struct ArpadPending ArpadPending;

/* Knows the event's own, by their places in its order. It borrows nothing. */
ArpadPending *arpad_pending_new(const ArpadEvent *event);
void arpad_pending_free(ArpadPending *self);

/* Does nothing unless the game is pending. */
void arpad_pending_add(ArpadPending *self, const ArpadGame *game, guint place);

/* Finds and forgets the first one of this game's pair in its round. In a ladder, a game without a
 * round takes the first of any. */
bool arpad_pending_take(ArpadPending *self, const ArpadGame *game, guint *place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPending, arpad_pending_free)
