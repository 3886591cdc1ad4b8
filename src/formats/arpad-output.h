/* Text on its way to a stream, a block at a time. A writer appends to `text` and need not check
 * each write: after the first failure nothing more is sent. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct {
    GString *text;
    GOutputStream *stream;
    GCancellable *cancellable;
    GError *error; /* a writer may set it too, over a fault of its own */
    guint64 sent;  /* bytes */
} ArpadOutput;

/* Must be finished. */
ArpadOutput arpad_output_start(GOutputStream *stream, GCancellable *cancellable);

/* Sends the text once it fills a block. False when there is no point in going on. */
bool arpad_output_send(ArpadOutput *output);

/* Sends the rest, and gives the first failure. */
bool arpad_output_finish(ArpadOutput *output, GError **error);
