/* Verbs, names and figures in a results list, for the parsers of its lines. All text is valid
 * UTF-8. */
#pragma once

#include "arpad-line-terms.h"
#include "arpad-result-text.h"

/* What stands between the two names of a game. */
typedef struct {
    ArpadResult result;
    bool colours_known;
    bool needs_result; /* a dash, which only a result after the second name makes a game */
} ArpadVerb;

/* Whether a verb starts with `word`. One of several words takes the others off `rest`. */
bool arpad_word_is_verb(ArpadLanguage language, ArpadSlice word, ArpadSlice *rest, ArpadVerb *verb);

/* A # starts a comment at the start of the trimmed text or between spaces, but not in “Team #2”.
 * This one takes any bytes. */
ArpadSlice arpad_words_without_comment(ArpadSlice text);

/* Whether the text is only digits, signs and spaces. */
bool arpad_words_are_figures(ArpadSlice text);

/* Whether the text could be a name that a player's line gives: no result and no number is in it. */
bool arpad_words_may_be_name(ArpadSlice text);

/* Stricter, for a name that first turns up in a game, where a list's numbering, a rating or a
 * score that was left in would otherwise found a player. */
bool arpad_words_are_plain_name(ArpadLanguage language, ArpadSlice text);
