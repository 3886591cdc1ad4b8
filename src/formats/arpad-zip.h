/* The files in a zip archive, one after another. As a stream it gives the bytes of the file at
 * hand, and fails at their end if their checksum is wrong. It never seeks, so a pipe will do. */
#pragma once

#include "arpad-slice.h"

#include <gio/gio.h>

#define ARPAD_TYPE_ZIP (arpad_zip_get_type())
G_DECLARE_FINAL_TYPE(ArpadZip, arpad_zip, ARPAD, ZIP, GInputStream)

bool arpad_zip_recognise(ArpadSlice head);

/* `archive` is at its start, and is left open. */
ArpadZip *arpad_zip_new(GInputStream *archive);

/* For an archive in memory, which is referenced. Its directory is heeded, so that the files that
 * are passed over are not unpacked. */
ArpadZip *arpad_zip_new_for_bytes(GBytes *archive);

/* Moves on to the next file, past any folders. Its path need not be UTF-8, lasts until the next
 * call, and is NULL after the last. A damaged archive is an ARPAD_IMPORT_ERROR, here and in
 * reading, and so are more than ARPAD_MAX_INPUT_GIB in all. */
bool arpad_zip_next(ArpadZip *self, const char **path, GCancellable *cancellable, GError **error);

/* What the file at hand claims to unpack to, or 0 if it does not say. To unpack to more is damage.
 */
guint64 arpad_zip_get_size(ArpadZip *self);

/* When the file at hand was last changed, in seconds since 1970, or 0. */
gint64 arpad_zip_get_time(ArpadZip *self);
