/* Finds an event's players by name, FIDE id or start number. It borrows the event, and notices
 * players who are added to it; after any other change to the players, it must be reset. */
#pragma once

#include "arpad-event.h"
#include "arpad-slice.h"

/* In place of a player, when more than one fits. */
#define ARPAD_SEVERAL_PLAYERS (ARPAD_NO_PLAYER - 1)

typedef struct ArpadRoster ArpadRoster;

ArpadRoster *arpad_roster_new(const ArpadEvent *event);
void arpad_roster_free(ArpadRoster *roster);
void arpad_roster_reset(ArpadRoster *roster);

/* Reads the players before this one now, and not at the next search. */
void arpad_roster_prepare(ArpadRoster *roster, ArpadPlayerId until);

/* Each gives a player, ARPAD_NO_PLAYER or ARPAD_SEVERAL_PLAYERS. A name is valid UTF-8, and is
 * compared by arpad_name_key(). A spelling that was asked for before costs no allocation. */
ArpadPlayerId arpad_roster_find_name(ArpadRoster *roster, ArpadSlice name);
ArpadPlayerId arpad_roster_find_fide_id(ArpadRoster *roster, guint64 fide_id);

/* A player or ARPAD_NO_PLAYER. Unlike arpad_event_find_number(), it is fit for a loop. */
ArpadPlayerId arpad_roster_find_number(ArpadRoster *roster, guint number);

/* Whether some player's name starts with the text. It reads every name. */
bool arpad_roster_has_prefix(ArpadRoster *roster, ArpadSlice text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadRoster, arpad_roster_free)
