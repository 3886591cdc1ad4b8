/* An open event with its figures, its undo history and its file.
 *
 * Signals:
 *   changed    The event or its file changed. What was borrowed from the document is stale.
 *   replaced   After `changed`, when it is another event altogether.
 *   relocated  After `changed`, when its origin is new.
 *   revisited  After `changed`, with the ArpadSpot of an edit that was undone or redone. */
#pragma once

#include "arpad-edit.h"
#include "arpad-names.h"
#include "arpad-near.h"
#include "arpad-origin.h"
#include "arpad-ratings.h"
#include "arpad-roster.h"

#include <gio/gio.h>

#define ARPAD_TYPE_DOCUMENT (arpad_document_get_type())
G_DECLARE_FINAL_TYPE(ArpadDocument, arpad_document, ARPAD, DOCUMENT, GObject)

typedef enum {
    ARPAD_EDIT_WHOLE,
    ARPAD_EDIT_KEYSTROKE, /* a run of these at one spot is undone as one */
} ArpadEditMode;

/* Where an edit was made. */
typedef struct {
    ArpadPlayerId player; /* or ARPAD_NO_PLAYER */
    ArpadGameId game;     /* or 0 */
} ArpadSpot;

#define ARPAD_NOWHERE ((ArpadSpot){ ARPAD_NO_PLAYER, 0 })

/* Tells apart the states that an event passes through. */
typedef guint64 ArpadRevision;

/* The calculator that launch shows: one nameless player rated 1500. */
ArpadDocument *arpad_document_new(ArpadMethod method);

/* Takes the event and forgets the history. The origin is copied, and may be NULL. */
void arpad_document_replace(ArpadDocument *self, ArpadEvent *event, const ArpadOrigin *origin);

const ArpadEvent *arpad_document_get_event(ArpadDocument *self);
const ArpadRatings *arpad_document_get_ratings(ArpadDocument *self);
ArpadNames *arpad_document_get_names(ArpadDocument *self);
ArpadMethod arpad_document_get_method(ArpadDocument *self);

/* These two last until the next edit. They know those whom an edit in progress has added. */
ArpadRoster *arpad_document_get_roster(ArpadDocument *self);
ArpadNear *arpad_document_get_near(ArpadDocument *self);

/* The game and its place in the event's order, which may be NULL. NULL if there is none. */
const ArpadGame *arpad_document_find_game(ArpadDocument *self, ArpadGameId id, guint *index);

/* Nothing else may touch the document between these two. Commit takes the edit, and drops it if it
 * is empty. */
ArpadEdit *arpad_document_begin(ArpadDocument *self);
void arpad_document_commit(ArpadDocument *self, ArpadEdit *edit, ArpadSpot spot,
                           ArpadEditMode mode);

/* In place of a commit: takes the edit, and leaves the event as it was. */
void arpad_document_abort(ArpadDocument *self, ArpadEdit *edit);

/* The next keystroke starts a new step of the history. */
void arpad_document_end_typing(ArpadDocument *self);

bool arpad_document_can_undo(ArpadDocument *self);
bool arpad_document_can_redo(ArpadDocument *self);
void arpad_document_undo(ArpadDocument *self);
void arpad_document_redo(ArpadDocument *self);

const ArpadOrigin *arpad_document_get_origin(ArpadDocument *self);

/* Agrees to saving over the file as it is now, whoever changed it. */
void arpad_document_accept_file(ArpadDocument *self);

/* Where Save writes, or NULL. */
GFile *arpad_document_get_file(ArpadDocument *self);

/* The event's name, or else its file's without the ending. */
char *arpad_document_dup_title(ArpadDocument *self);

ArpadRevision arpad_document_get_revision(ArpadDocument *self);

/* Does nothing for a revision of an event that has been replaced. */
void arpad_document_mark_saved(ArpadDocument *self, const ArpadOrigin *origin,
                               ArpadRevision revision);
void arpad_document_mark_unsaved(ArpadDocument *self);
bool arpad_document_is_modified(ArpadDocument *self);

/* Whether it is still the calculator that launch shows, with nothing to undo or redo. */
bool arpad_document_is_untouched(ArpadDocument *self);
