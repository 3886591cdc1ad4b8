/* Arpad's own format, described in docs/file-format.md. It is read through arpad-import.h. */
#pragma once

#include "arpad-event.h"

#include <gio/gio.h>

/* It fails with an ARPAD_IMPORT_ERROR rather than write what could not be opened again. */
bool arpad_event_file_write(const ArpadEvent *event, GOutputStream *stream,
                            GCancellable *cancellable, GError **error);
