/* Finds and orders an event's players by name. It keeps the keys that it works out, and notices by
 * itself when a player was renamed. */
#pragma once

#include "arpad-event.h"

typedef struct ArpadNames ArpadNames;

/* It borrows the event. */
ArpadNames *arpad_names_new(const ArpadEvent *event);
void arpad_names_free(ArpadNames *self);

/* Works out now what a search would need of this player, if there is one. */
void arpad_names_prepare(ArpadNames *self, ArpadPlayerId player);

/* The ArpadPlayerId of each player who has this name, by start number. */
GArray *arpad_names_find(ArpadNames *self, const char *name);

/* The same for those whose name holds every word of `text`, in any order and with any accents, or
 * whose start number it is. No words find everyone. */
GArray *arpad_names_search(ArpadNames *self, const char *text);

/* At most `most` of a search's finds, the likeliest first: the very name, then those that start
 * with the text, then those with a word that does. */
GArray *arpad_names_complete(ArpadNames *self, const char *text, ArpadPlayerId except, guint most);

/* The one player who has this name or start number, or ARPAD_NO_PLAYER. */
ArpadPlayerId arpad_names_identify(ArpadNames *self, const char *text);

/* What identifies the player: their name or, if that is nobody's or shared, their start number. */
char *arpad_names_dup_unique(ArpadNames *self, ArpadPlayerId player);

/* Like strcmp, in the order of the user's language, with the nameless last. */
int arpad_names_compare(ArpadNames *self, ArpadPlayerId a, ArpadPlayerId b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadNames, arpad_names_free)
