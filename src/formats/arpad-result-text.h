/* Results as people write them: 1-0, ½-½, 0.5:0.5, +/-. */
#pragma once

#include "arpad-game.h"
#include "arpad-slice.h"

typedef struct {
    ArpadGameKind kind;
    ArpadScore scores[2];
} ArpadResult;

/* A played game with this score for the first side. */
static inline ArpadResult
arpad_result_of_score(ArpadScore score)
{
    return (ArpadResult){ ARPAD_GAME_PLAYED, { score, arpad_score_opposite(score) } };
}

/* As the second side has it. */
static inline ArpadResult
arpad_result_reverse(ArpadResult result)
{
    return (ArpadResult){ result.kind, { result.scores[1], result.scores[0] } };
}

/* Each returns how many bytes at the start of `text` it has read. With 0 it has set nothing. The
 * caller judges what follows them. 0-0 is a double forfeit, and 1-1 is no result. */
gsize arpad_score_scan(ArpadSlice text, ArpadScore *score);
gsize arpad_result_scan(ArpadSlice text, ArpadResult *result);

/* The same for a hyphen, a dash or a minus. */
gsize arpad_dash_scan(ArpadSlice text);
