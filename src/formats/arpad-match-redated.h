/* Finds a tournament that a ladder holds already under other dates: nearly all the games that both
 * have went alike, and neither was half over when the other began. */
#pragma once

#include "arpad-match-pass.h"

/* After the pass for games of the same day. `doubtful` is by the file's game, and is set for those
 * that are left unmatched although they look like games of the ladder. */
void arpad_match_redated(const ArpadMatching *matching, bool *doubtful);
