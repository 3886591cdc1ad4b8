/* How one side's figures for a game come about, step by step, with the numbers filled in. */
#pragma once

#include "arpad-ratings.h"

/* Plain text in the user's language. */
typedef struct {
    const char *title;
    char *working;
    char *figure;
} ArpadStep;

/* The ArpadStep of this side of the game at this place in the event's order. */
GArray *arpad_explain(const ArpadRatings *ratings, guint index, int side);
