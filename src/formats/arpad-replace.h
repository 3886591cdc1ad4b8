#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef bool (*ArpadWriteFunc)(gconstpointer data, GOutputStream *stream, GCancellable *cancellable,
                               GError **error);

/* Gives the file what `write` produces, atomically and durably: whatever happens, it holds all of
 * the old content or all of the new, and on success the new is on the disk. An error's message is
 * the cause, without the file's name. It blocks, and may run on any thread. */
bool arpad_replace_file(GFile *file, ArpadWriteFunc write, gconstpointer data,
                        GCancellable *cancellable, GError **error);

/* Writes in place, with errors as above. It closes `fd`, whatever happens. */
bool arpad_write_descriptor(int fd, ArpadWriteFunc write, gconstpointer data,
                            GCancellable *cancellable, GError **error);
