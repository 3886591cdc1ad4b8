/* The user's language, and which words a reader takes. */
#pragma once

#include "arpad-slice.h"

/* A file reads the same in every locale. What is typed may be in the user's language as well. */
typedef enum {
    ARPAD_ENGLISH_ONLY,
    ARPAD_ALSO_TRANSLATED,
} ArpadLanguage;

/* Takes up the locale and its translation, first thing in a program. `built` leads from the
 * program's folder to the translations while it lies in the build folder. */
void arpad_language_init(const char *built);

/* How many bytes at the start of `word` the whole text spells, or 0. `word` is in lower case. The
 * text may be in any case and may leave accents out, but can't add one. Both are valid UTF-8. */
gsize arpad_spelt_length(ArpadSlice text, ArpadSlice word);
