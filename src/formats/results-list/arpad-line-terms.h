/* The words that mean something in a results list, in English and as translated. A term has several
 * forms, and a form may have several words. All text is valid UTF-8. */
#pragma once

#include "arpad-language.h"

typedef enum {
    ARPAD_TERM_BEAT,
    ARPAD_TERM_DREW,
    ARPAD_TERM_LOST_TO,
    ARPAD_TERM_VERSUS, /* the last of the verbs */
    ARPAD_TERM_BYE,
    ARPAD_TERM_UNRATED,
    ARPAD_TERM_FORFEIT,
    ARPAD_TERM_ROUND,
    ARPAD_NO_TERM,
} ArpadTerm;

/* Takes the first word off `rest`. It is empty at the end. Each of <, = and > is a word. */
ArpadSlice arpad_word_next(ArpadSlice *rest);

/* The term with the longest form that starts with `word`. Its other words are taken off `rest`. */
ArpadTerm arpad_term_take(ArpadLanguage language, ArpadSlice word, ArpadSlice *rest);

/* Whether all of the text is this term. */
bool arpad_term_is(ArpadLanguage language, ArpadSlice text, ArpadTerm term);

/* Whether the trimmed text ends in the term, after another word. If so it is taken off. */
bool arpad_term_drop_last(ArpadLanguage language, ArpadSlice *text, ArpadTerm term);

/* Whether the text could be typed on into a term that follows a name. An empty one can. */
bool arpad_term_is_begun(ArpadSlice text);
