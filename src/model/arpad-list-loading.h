/* Reading a rating list's file off the main thread. An error's message starts with the file's name
 * where the file is at fault. */
#pragma once

#include "arpad-list-store.h"

/* Finds out which list the file is. What nothing tells is proposed: standard, of this month. */
void arpad_list_probe_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data);
bool arpad_list_probe_finish(GAsyncResult *result, ArpadListLabel *label, GError **error);

/* Loads it into the user's store. `progress` must last until the callback. */
void arpad_list_load_async(GFile *file, const ArpadListLabel *label, ArpadProgress *progress,
                           GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* The notes on odd rows, or NULL if the store is as it was. */
GStrv arpad_list_load_finish(GAsyncResult *result, GError **error);
