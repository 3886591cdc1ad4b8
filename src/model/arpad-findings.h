/* The checks, run off the main thread and put into words. */
#pragma once

#include "arpad-document.h"
#include "arpad-event-notes.h"

/* The first ArpadRemark of each kind of finding, by kind, for the event as it is now. */
void arpad_check_async(ArpadDocument *document, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled. */
GArray *arpad_check_finish(GAsyncResult *result);
