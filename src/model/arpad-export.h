/* Exporting off the main thread, from the event as it is now, whatever edits follow. An error's
 * message is the cause alone. */
#pragma once

#include "arpad-document.h"
#include "arpad-writers.h"

/* The file is replaced whole or not at all. The one that the event was read from is refused, under
 * any name. */
void arpad_export_async(ArpadDocument *document, const ArpadExport *export, GFile *file,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
bool arpad_export_finish(GAsyncResult *result, GError **error);
GFile *arpad_export_get_file(GAsyncResult *result);

/* As arpad_format_list_losses(). */
void arpad_list_losses_async(ArpadDocument *document, ArpadFormat format, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
GStrv arpad_list_losses_finish(GAsyncResult *result, GError **error);
