/* Searching the stored rating list as one types. */
#pragma once

#include "arpad-document.h"
#include "arpad-listed.h"

/* The few ArpadListed who fit the text best, in the list for the document's method. There are none
 * without that list, or if it can't be read, and only the latter sets `error`. The list is opened
 * for each call, so the newest is always used and none is held open. */
GPtrArray *arpad_list_search(ArpadDocument *document, const char *text, GError **error);

/* Whether the text is all of the player's ID. */
bool arpad_is_id_of(const char *text, const ArpadListed *listed);

/* The document's player with this FIDE ID, or ARPAD_NO_PLAYER. */
ArpadPlayerId arpad_find_listed(ArpadDocument *document, const ArpadListed *listed);

/* A player other than `except` whose name is this one, close to it, or another of FIDE's spellings
 * of it. Or ARPAD_NO_PLAYER. */
ArpadPlayerId arpad_find_namesake(ArpadDocument *document, const char *name, ArpadPlayerId except);

/* Why to ask before the listed rating and K become those of the player `id`, or NULL. */
char *arpad_pick_dup_warning(ArpadDocument *document, const ArpadListed *listed, ArpadPlayerId id);

/* What a user should know on picking them for the player `id`, who may be ARPAD_NO_PLAYER: the list
 * and the K, or why they need a second look. */
char *arpad_describe_pick(ArpadDocument *document, const ArpadListed *listed, ArpadPlayerId id);
