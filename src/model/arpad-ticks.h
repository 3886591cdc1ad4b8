/* Which differences of an import are accepted, kept from one merge to the next. A tick belongs to
 * one player or game and to what was offered for it, so it never passes to another offer. */
#pragma once

#include "arpad-merge.h"

typedef GHashTable ArpadTicks;

ArpadTicks *arpad_ticks_new(void);
void arpad_ticks_free(ArpadTicks *ticks);

/* For both, `event` is the one that was merged into. */
void arpad_ticks_keep(ArpadTicks *ticks, const ArpadMerge *merge, const ArpadEvent *event);

/* A difference that was never kept stays as the merge proposes. */
void arpad_ticks_restore(ArpadTicks *ticks, ArpadMerge *merge, const ArpadEvent *event);
