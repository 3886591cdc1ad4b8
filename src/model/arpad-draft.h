/* Keeps a document's unsaved changes on the disk, from a thread, and removes them once there are
 * none. Its text property `problem` says why it can't, and is empty while it can. Merely letting go
 * of it leaves the draft for the next launch. */
#pragma once

#include "arpad-draft-folder.h"
#include "arpad-item.h"

#define ARPAD_TYPE_DRAFT (arpad_draft_get_type())
G_DECLARE_FINAL_TYPE(ArpadDraft, arpad_draft, ARPAD, DRAFT, ArpadItem)

ArpadDraft *arpad_draft_new(ArpadDocument *document);

/* Gives an untouched document the event that was read from the folder, as unsaved changes to its
 * origin, and keeps the draft there from now on. Takes the event. */
void arpad_draft_recover(ArpadDraft *self, ArpadDraftFolder *folder, ArpadEvent *event);

/* These two block, and are the end of it: one writes what is still unwritten, for a program that
 * must stop, and the other removes the draft. */
void arpad_draft_flush(ArpadDraft *self);
void arpad_draft_discard(ArpadDraft *self);
