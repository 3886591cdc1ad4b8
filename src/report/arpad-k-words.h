/* Why a player has their K, in the user's language, as plain text that the caller frees. */
#pragma once

#include "arpad-event.h"
#include "arpad-figures.h"

/* Whether the change is K × (score − expected): K stayed the same, and no floor came into it. */
static inline bool
arpad_change_is_one_sum(const ArpadPlayerFigures *figures)
{
    return fabs(figures->k * (figures->rated_score - figures->expected) - figures->change) <= 1e-4;
}

/* Where the player's K comes from, or who gets such a K, and what the 700 limit did to it. */
char *arpad_words_k(ArpadMethod method, const ArpadPlayerFigures *figures);

/* The same, but a K of the player's own, as one from FIDE's list is, gets the one reason that
 * fits what is known of them, if there is one. */
char *arpad_words_k_of(const ArpadDetails *details, const ArpadPlayer *player,
                       const ArpadPlayerFigures *figures);
