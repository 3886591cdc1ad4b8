/* The findings of the checks in the user's language, as plain text. */
#pragma once

#include "arpad-checks.h"

/* A short heading, in title case. */
const char *arpad_check_words_kind(ArpadFindingKind kind);

/* One sentence on a finding of these ratings, for the caller to free. It may read every game to
 * find the finding's own, so ask only for those that are shown. */
char *arpad_check_words_finding(const ArpadRatings *ratings, const ArpadFinding *finding);
