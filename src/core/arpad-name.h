/* When two names are the same. All text is valid UTF-8, and every result is the caller's to free.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The name without white space at its ends and with one space for each run of it inside.
 * NULL for NULL, or when nothing is left. */
char *arpad_name_tidy(const char *name);

/* Equal for names that differ only in Unicode normalisation, letter case, white space and
 * invisible characters. Empty for no name. */
char *arpad_name_key(const char *name);

/* Looser than the key, for searching and sorting only: accents are dropped too. */
char *arpad_name_search_key(const char *name);

/* Whether the search key holds each of `words`, which are search keys themselves. */
bool arpad_name_matches(const char *search_key, const char *const *words);
