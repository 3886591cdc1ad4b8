/* The days on which the tournaments within a ladder began, as their first rounds show. */
#pragma once

#include "arpad-event.h"

/* Rising ArpadDate, from ArpadGame whose sides are the event's. */
GArray *arpad_openings_new(const ArpadEvent *event, const GArray *games);

/* The last of them that is not after the day, or 0. */
ArpadDate arpad_openings_find(const GArray *openings, ArpadDate day);
