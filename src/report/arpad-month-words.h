/* Words for FIDE's month and for games before the event, as plain text that the caller frees. */
#pragma once

#include "arpad-months.h"

/* A month's rating, K, score and new rating. */
char *arpad_words_month(const ArpadMonthFigures *month);

/* Such as "2 of 3 against an average of 1650". */
char *arpad_words_score_against(guint half_points, guint games, double average);
