/* Who the two sides of a PGN's games are, and what the games say of them. */
#pragma once

#include "arpad-builder.h"
#include "arpad-pgn-scanner.h"

/* In place of a player, beside ARPAD_NO_PLAYER for a side whose name is not known. */
#define ARPAD_PGN_BYE (ARPAD_SEVERAL_PLAYERS - 1)

typedef struct ArpadPgnPlayers ArpadPgnPlayers;

/* It borrows the builder, to which nobody else adds players. */
ArpadPgnPlayers *arpad_pgn_players_new(ArpadBuilder *builder);
void arpad_pgn_players_free(ArpadPgnPlayers *players);

/* Finds or adds White and Black, of a game in this month. */
bool arpad_pgn_players_read(ArpadPgnPlayers *players, const ArpadPgnGame *tags, ArpadDate month,
                            ArpadPlayerId who[2], GError **error);

/* Turns the ratings that changed into a clue to the method, or else into notes. */
void arpad_pgn_players_finish(const ArpadPgnPlayers *players);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPgnPlayers, arpad_pgn_players_free)
