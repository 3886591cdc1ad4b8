/* Updating a whole event from the stored rating list. */
#pragma once

#include "arpad-document.h"
#include "arpad-list-change.h"
#include "arpad-list-store.h"

/* How the stored lists stand to an event. */
typedef struct {
    bool held;           /* there is one for its method; else only `type` is set */
    bool stands_in;      /* that is the standard list, as no rapid or blitz one is held */
    ArpadListType type;  /* of that list... */
    ArpadDate month;     /* ...and its month */
    ArpadDate standard;  /* the month of the standard list behind it, or 0 */
    ArpadDate start;     /* the month that the event starts in; 0 for a ladder, which has any */
    bool later_in_event; /* the event is rated month by month, and `month` is a later one of them */
    bool after_event;    /* it is rated so, and `month` is past them all */
} ArpadListFit;

ArpadListFit arpad_list_fit(ArpadDocument *document);

/* What to tell before a list of another month is used, or NULL if there is no need. */
char *arpad_list_fit_dup_warning(const ArpadListFit *fit);

/* Works out the changes off the main thread, from the event as it is now. `month` is as for
 * arpad_list_change_new(). */
void arpad_list_update_async(ArpadDocument *document, ArpadDate month, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);

/* ArpadListChange, by kind and then by start number. */
GListModel *arpad_list_update_finish(GAsyncResult *result, GError **error);

/* Makes the chosen changes as one step of the undo history, in the event that they were worked out
 * for. Fails, changing nothing, if it has no room for their adjustments. */
bool arpad_list_update_apply(ArpadDocument *document, GListModel *changes, GError **error);
