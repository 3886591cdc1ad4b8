/* What a user can do to a game, seen from one of its players. Each function is one step of the undo
 * history. Where the spot has no game, one is added: in a ladder dated today, otherwise in the
 * first round in which its players are free. An event without room for it stays as it is. */
#pragma once

#include "arpad-document.h"
#include "arpad-room.h"

typedef enum {
    ARPAD_COLOUR_UNKNOWN,
    ARPAD_COLOUR_WHITE,
    ARPAD_COLOUR_BLACK,
} ArpadColour;

/* The opponent is another player than the spot's. */
void arpad_set_listed_opponent(ArpadDocument *document, ArpadSpot spot, ArpadPlayerId opponent);

/* Adds a player, who becomes the opponent. */
void arpad_set_new_opponent(ArpadDocument *document, ArpadSpot spot, const char *name,
                            double rating);

/* The same, with a copy of this player under the next start number. */
void arpad_add_opponent(ArpadDocument *document, ArpadSpot spot, const ArpadPlayer *player);

/* With neither a name nor a rating, the opponent is nobody. */
void arpad_set_outside_opponent(ArpadDocument *document, ArpadSpot spot, const char *name,
                                double rating, ArpadEditMode mode);

/* The score is the spot's player's. The game stays a forfeit, a bye or not rated, as far as that
 * score allows. */
void arpad_set_score(ArpadDocument *document, ArpadSpot spot, ArpadScore score);

/* Gives both sides their score, the spot's player's first. A bye loses its opponent. */
void arpad_set_result(ArpadDocument *document, ArpadSpot spot, ArpadGameKind kind, ArpadScore own,
                      ArpadScore other);

/* These do nothing where the spot has no game. */
void arpad_set_rated(ArpadDocument *document, ArpadSpot spot, bool rated);
void arpad_set_colour(ArpadDocument *document, ArpadSpot spot, ArpadColour colour);
void arpad_remove_game(ArpadDocument *document, ArpadSpot spot);

/* Removes a game that has neither an opponent nor a result. */
void arpad_remove_game_if_empty(ArpadDocument *document, ArpadSpot spot);
