/* Words for FIDE's month and for what a player needs, as plain text that the caller frees. */
#pragma once

#include "arpad-months.h"
#include "arpad-prospects.h"

/* A month's rating, K, score and new rating. */
char *arpad_words_month(const ArpadMonthFigures *month);

/* Such as "2 of 3 against an average of 1650". */
char *arpad_words_score_against(guint half_points, guint games, double average);

/* Such as "1½ of 3", for a score in the pending games. For none, that no score will do. */
char *arpad_words_least_score(const ArpadProspects *prospects, double score);

/* What an outcome's `avoids_loss` means for this player, as a heading. */
const char *arpad_words_goal(const ArpadPlayerFigures *figures);

/* What the outcomes take for granted, in whole sentences. NULL if nothing. */
char *arpad_words_prospects(const ArpadProspects *prospects, const ArpadPlayerFigures *figures);
