/* Saving, and looking at the document's file, off the main thread. An error's message is the cause
 * alone. */
#pragma once

#include "arpad-document.h"

/* Writes the event as it is now, whatever edits follow. A save that succeeds makes the file
 * the document's. One to its own file fails with G_IO_ERROR_WRONG_ETAG if another program has
 * changed that. */
void arpad_save_async(ArpadDocument *document, GFile *file, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data);
bool arpad_save_finish(GAsyncResult *result, GError **error);
GFile *arpad_save_get_file(GAsyncResult *result);

/* How the document's file is by now. The second is false if it was cancelled. */
void arpad_look_at_file_async(ArpadDocument *document, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
bool arpad_look_at_file_finish(GAsyncResult *result, ArpadFileState *state);
