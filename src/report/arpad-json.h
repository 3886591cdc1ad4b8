/* Every figure of an event for scripts, as docs/command-line.md describes it. */
#pragma once

#include "arpad-ratings.h"

#include <gio/gio.h>

/* Writes as it goes, in time linear in the games. `notes` is valid UTF-8 and ends in NULL. The
 * stream stays open. */
bool arpad_json_write(const ArpadRatings *ratings, const char *const *notes, GOutputStream *stream,
                      GCancellable *cancellable, GError **error);
