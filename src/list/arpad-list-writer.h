#pragma once

#include "arpad-list-reader.h"
#include "arpad-progress.h"

/* Makes the empty file at `path` a database of all that an opened reader gives, and sets how many
 * players that was. On success the file is on the disk, else it is of no use. `progress` and
 * `cancellable` may be NULL. */
bool arpad_list_write(const char *path, ArpadListReader *reader, ArpadListType type, guint *count,
                      ArpadProgress *progress, GCancellable *cancellable, GError **error);
