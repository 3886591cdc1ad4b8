#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

/* On the report's paper, upright or turned. The stream stays open. It may run on any thread. */
bool arpad_pdf_write(const ArpadReport *report, GOutputStream *stream, GCancellable *cancellable,
                     GError **error);
