/* Words for what a player needs from the games to come. A `char *` is the caller's to free. */
#pragma once

#include "arpad-prospects.h"

/* Such as "1½ of 3", for a score in the pending games. For none, that no score will do. */
char *arpad_words_least_score(const ArpadProspects *prospects, double score);

/* What an outcome's `avoids_loss` means for this player, as a heading. */
const char *arpad_words_goal(const ArpadPlayerFigures *figures);

/* What the outcomes take for granted, in whole sentences. NULL if nothing. */
char *arpad_words_prospects(const ArpadProspects *prospects, const ArpadPlayerFigures *figures);
