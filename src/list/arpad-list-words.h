/* What the window and the command line say of lists and listed players, in the user's language.
 * All of it is plain text. A `char *` is the caller's to free. */
#pragma once

#include "arpad-list-matcher.h"

/* "Standard", as a heading. */
const char *arpad_list_words_type(ArpadListType type);

/* "the standard list of March 2026", to stand inside a sentence. */
char *arpad_list_words_list(ArpadListType type, ArpadDate month);

/* The name with any title before it. One that the list leaves out is said to be missing. */
char *arpad_list_words_name(const ArpadListed *listed);

/* "NOR · born 1990 · ID 1503014". */
char *arpad_list_words_facts(const ArpadListed *listed);

/* "1850", "1850 standard" where that stands in for rapid or blitz, "Unrated" or "Doubtful". */
char *arpad_list_words_rating(const ArpadListed *listed, const ArpadDetails *details);

/* The sentence, followed by one for each difference. */
char *arpad_list_words_differences(const char *sentence, ArpadDifferences differences);

/* Who the listed player of a refuted match is, and why they are not the event's. */
char *arpad_list_words_refuted(const ArpadListMatch *match);
