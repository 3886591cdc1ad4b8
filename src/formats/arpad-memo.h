/* Remembers what a text was found to mean, so that a spelling which a file repeats is worked out
 * once. Spellings have no limit, so it forgets them all when they take too much room. */
#pragma once

#include "arpad-slice.h"

typedef struct ArpadMemo ArpadMemo;

ArpadMemo *arpad_memo_new(void);
void arpad_memo_free(ArpadMemo *memo);
void arpad_memo_forget(ArpadMemo *memo);

/* What was added for these very bytes, or NULL. It lasts until the next addition. */
gpointer arpad_memo_find(const ArpadMemo *memo, ArpadSlice text);

/* The same, but sooner where the text is mostly the one that was found this way last time. */
gpointer arpad_memo_find_again(ArpadMemo *memo, ArpadSlice text);

/* Gives `size` bytes for the caller to fill in, for a text that was not found. */
gpointer arpad_memo_add(ArpadMemo *memo, ArpadSlice text, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadMemo, arpad_memo_free)
