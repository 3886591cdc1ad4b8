/* Writes FIDE's tournament report, TRF16, as docs/exporting.md describes it. Both functions refuse,
 * with an ARPAD_IMPORT_ERROR, an event that the format has no room for. */
#pragma once

#include "arpad-ratings.h"

#include <gio/gio.h>

/* A translated sentence on each kind of fact that the file would lack or hold in another form.
 * NULL if it is refused. */
GStrv arpad_trf_list_losses(const ArpadRatings *ratings, GError **error);

/* Nothing is written if it is refused. The stream stays open. */
bool arpad_trf_write(const ArpadRatings *ratings, GOutputStream *stream, GCancellable *cancellable,
                     GError **error);
