/* Files that give each player a line with an entry a round hold every game twice. This joins the
 * two halves. */
#pragma once

#include "arpad-builder.h"
#include "arpad-lines.h"

typedef struct {
    guint32 opponent; /* the number of their card, or 0 */
    bool paired;      /* else the round is blank */
    char colour;      /* 'w', 'b' or 0 */
    ArpadGameKind kind;
    ArpadScore score;
} ArpadCardEntry;

typedef struct {
    GArray *entries; /* ArpadCardEntry by round; NULL where no player has the number */
    ArpadPlayerId player;
    guint line;
} ArpadCard;

/* `cards` are those of the numbers 1 to `count`. It adds their games round by round, and blames the
 * line of a card that another contradicts. */
bool arpad_cards_add_games(const ArpadCard *cards, guint count, ArpadBuilder *builder,
                           ArpadLines *lines, GError **error);

/* The same for cards whose entries are each player's games in turn, whatever their rounds. The
 * first says whether they pair off so, which the second needs. */
bool arpad_cards_agree_in_turn(const ArpadCard *cards, guint count);
bool arpad_cards_add_games_in_turn(const ArpadCard *cards, guint count, ArpadBuilder *builder,
                                   ArpadLines *lines, GError **error);

/* Whether each opponent's card names the player back. */
bool arpad_cards_agree(const ArpadCard *cards, guint count);
