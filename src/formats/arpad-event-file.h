/* Arpad's own format, described in docs/file-format.md. It is read through arpad-import.h. */
#pragma once

#include "arpad-event.h"

#include <gio/gio.h>

bool arpad_event_file_write(const ArpadEvent *event, GOutputStream *stream,
                            GCancellable *cancellable, GError **error);
