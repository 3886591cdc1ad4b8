/* Which players and games of a file are those that an event has already. The file's event has no
 * removed players. docs/importing.md has the rules. */
#pragma once

#include "arpad-notes.h"
#include "arpad-roster.h"
#include "arpad-survey.h"

#define ARPAD_NO_MATCH G_MAXUINT

/* Whom one of a file's players is. With neither, they are a new player. */
typedef struct {
    ArpadPlayerId own;  /* a player of the event, or ARPAD_NO_PLAYER */
    ArpadPlayerId twin; /* another of the file's players, or ARPAD_NO_PLAYER */
} ArpadJoin;

/* An ArpadJoin for each of the file's players: by FIDE id, else by name. The roster is the event's.
 */
GArray *arpad_match_players(const ArpadEvent *event, ArpadRoster *roster, const ArpadEvent *file,
                            ArpadNotes *notes);

/* For each of these ArpadGame, whose sides are the event's, its place among the event's games or
 * ARPAD_NO_MATCH. No place is given twice. `content` is their file's. The caller frees it. In
 * a ladder, a new game may be given the day that the event knows for its round. */
guint *arpad_match_games(const ArpadEvent *event, GArray *games, ArpadContent content,
                         ArpadNotes *notes);

/* The game with its sides in the order that its match has them. */
ArpadGame arpad_match_align(const ArpadGame *game, const ArpadGame *match);
