/* An import on its way: its sources, what the user has chosen and answered, and what would come of
 * it. The work is done off the main thread, and nothing changes until it is applied. */
#pragma once

#include "arpad-document.h"
#include "arpad-intake.h"
#include "arpad-merge.h"

#define ARPAD_TYPE_IMPORTER (arpad_importer_get_type())
G_DECLARE_FINAL_TYPE(ArpadImporter, arpad_importer, ARPAD, IMPORTER, GObject)

/* The user may change the differences' `accepted`, which later previews then keep. */
typedef struct {
    ArpadIntake *intake;
    bool is_new;       /* it is an event of its own, or takes the place of a blank one */
    GError *error;     /* the intake's, or why it can't be merged. Without one: */
    ArpadEvent *event; /* as it would be, but for the differences */
    ArpadMerge *merge; /* NULL for an event that is opened and needs no preview */
    GStrv notes;
} ArpadImportPreview;

ArpadImporter *arpad_importer_new(void);

/* Before the first update. */
void arpad_importer_add_file(ArpadImporter *self, GFile *file);
void arpad_importer_add_text(ArpadImporter *self, const char *text);

guint arpad_importer_count_sources(ArpadImporter *self);
const ArpadSource *arpad_importer_get_source(ArpadImporter *self, guint source);

/* For the caller to change. The next update reads again, and forgets the answers. */
ArpadChoices *arpad_importer_change_choices(ArpadImporter *self, guint source);

/* Whether the last update failed at one of several sources, and no choice has changed since. The
 * second then drops that source, for the next update, and gives the place that it had. */
bool arpad_importer_can_leave_out(ArpadImporter *self);
guint arpad_importer_leave_out(ArpadImporter *self);

/* `answer` is a place among the doubt's candidates, from 1, or 0 for a new player. */
void arpad_importer_answer(ArpadImporter *self, guint doubt, guint answer);

/* In place of the proposed one, where the preview `is_new`. It needs no update. */
void arpad_importer_choose_method(ArpadImporter *self, ArpadMethod method);

/* Works out the preview, into the document's event or, with NULL, as an event of its own. An
 * update that is still running must be cancelled first. The second is false if it was. */
void arpad_importer_update_async(ArpadImporter *self, ArpadDocument *document,
                                 GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer data);
bool arpad_importer_update_finish(ArpadImporter *self, GAsyncResult *result);

const ArpadProgress *arpad_importer_get_progress(ArpadImporter *self);

/* That of the last update to finish, until the next one does. */
const ArpadImportPreview *arpad_importer_get_preview(ArpadImporter *self);

/* One of these two uses up a preview without an error. The second is one step of the undo history.
 * It does nothing and is false if the document has changed since the update. */
ArpadEvent *arpad_importer_take_event(ArpadImporter *self);
bool arpad_importer_apply(ArpadImporter *self, ArpadDocument *document);
