/* One window's draft on the disk: a private folder under the user's state folder, with the event as
 * an ordinary `.arpad` file and its origin beside it. The folder is locked while its owner lives,
 * so one that can be locked was left behind. Every function blocks, and may run on any thread. */
#pragma once

#include "arpad-event.h"
#include "arpad-origin.h"

typedef struct ArpadDraftFolder ArpadDraftFolder;

/* It comes into being with the first write. */
ArpadDraftFolder *arpad_draft_folder_new(void);

/* Locks and returns each ArpadDraftFolder that was left behind with an event in it. */
GPtrArray *arpad_draft_folder_claim_all(void);

/* The last reference unlocks it, and leaves it on the disk. */
ArpadDraftFolder *arpad_draft_folder_ref(ArpadDraftFolder *self);
void arpad_draft_folder_unref(ArpadDraftFolder *self);

/* These two are for one that was claimed. An origin that can't be read is none. */
GFile *arpad_draft_folder_dup_event_file(ArpadDraftFolder *self);
ArpadOrigin arpad_draft_folder_read_origin(ArpadDraftFolder *self);

/* These two wait for each other. A write that is cancelled before its turn does nothing. */
bool arpad_draft_folder_write(ArpadDraftFolder *self, const ArpadEvent *event,
                              const ArpadOrigin *origin, GCancellable *cancellable, GError **error);
void arpad_draft_folder_remove(ArpadDraftFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadDraftFolder, arpad_draft_folder_unref)
