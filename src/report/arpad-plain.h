/* Plain text in UTF-8, for a terminal or any font of fixed width. */
#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

/* The stream stays open. */
bool arpad_plain_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                       GError **error);
