/* Everyone plays everyone, by FIDE's Berger tables (handbook C.05, annex 1). */
#pragma once

#include "arpad-event.h"

/* The pending ArpadGame, without identities, that the event lacks for a round robin of its players
 * in the order of their start numbers; by round and board. With an odd number of players each round
 * ends in a bye without points or a board.
 *
 * `twice` adds a second cycle with the colours reversed, and swaps the last two rounds of the
 * first.
 *
 * Any game that a pair already has stands for one of their pairings, and any bye for one of that
 * player's; a return game reverses the colours of the one that is there. Fewer than two players
 * have no games. NULL if the event would pass ARPAD_MAX_ROUND or ARPAD_MAX_GAMES. */
GArray *arpad_round_robin_new(const ArpadEvent *event, bool twice);
