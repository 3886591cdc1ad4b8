/* Changes to who is listed that reach other players or games. Each is one step of the undo history.
 */
#pragma once

#include "arpad-player-list.h"

typedef enum {
    /* Listed opponents keep theirs, as against an outside opponent with the rating that the player
     * had in each, so nobody's figures change, unless a ladder's games are out of the order of
     * their dates around an adjustment. */
    ARPAD_KEEP_GAMES,
    ARPAD_DROP_GAMES,
} ArpadRemoval;

/* The player's games against `opponent` or, with ARPAD_NO_PLAYER, against any listed one. */
guint arpad_count_meetings(const ArpadEvent *event, ArpadPlayerId player, ArpadPlayerId opponent);

void arpad_remove_player(ArpadDocument *document, ArpadPlayerId id, ArpadRemoval removal);

/* `kept` gets the other's games and adjustments, and any fact that they lack. Games between the two
 * are removed. */
void arpad_merge_players(ArpadDocument *document, ArpadPlayerId kept, ArpadPlayerId other);

/* Gives start numbers from 1, by name or by rating and then name. */
void arpad_renumber_players(ArpadDocument *document, ArpadOrder order);
