/* Looks players up in the stored list of one type, and for rapid and blitz in the standard list
 * behind it. It is quick to open, sees the lists as they were then, and belongs to one thread at a
 * time. */
#pragma once

#include "arpad-list-matcher.h"
#include "arpad-list-store.h"

typedef struct ArpadListFinder ArpadListFinder;

/* Fails with G_IO_ERROR_NOT_FOUND where neither that list nor the standard one is held. */
ArpadListFinder *arpad_list_finder_new(const char *folder, ArpadListType type, GError **error);
void arpad_list_finder_free(ArpadListFinder *self);

/* At most `most` ArpadListed whose ID starts with the text, or whose name has a word that starts
 * with each of the text's, the birth year counting as one. Whole words come first, and then the
 * higher standard rating. */
GPtrArray *arpad_list_finder_search(ArpadListFinder *self, const char *text, guint most,
                                    GError **error);

/* As arpad_list_matcher_finish(). `cancellable` may be NULL. */
GArray *arpad_list_finder_match(ArpadListFinder *self, const ArpadEvent *event,
                                GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadListFinder, arpad_list_finder_free)
