/* Reads a stream on a thread of its own, a few blocks ahead of whoever works on them. Copying a
 * file out of the kernel takes about as long as finding the games in it. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum {
    /* Before a block's bytes, for what was left of the block before. */
    ARPAD_BLOCK_HEADROOM = 32 * 1024,
};

typedef struct ArpadReadAhead ArpadReadAhead;

typedef struct {
    GString *bytes; /* NULL after an error */
    guint endings;  /* of lines, counted while the bytes are in that thread's cache */
    bool is_last;
} ArpadFilled;

/* The stream must not be used meanwhile. Freeing waits for a read that has begun, so it should be
 * one that never waits for long, as a pipe may. */
ArpadReadAhead *arpad_read_ahead_new(GInputStream *stream, GCancellable *cancellable);
void arpad_read_ahead_free(ArpadReadAhead *ahead);

/* The next block, for the caller to keep. Not after an error, or the last. */
ArpadFilled arpad_read_ahead_take(ArpadReadAhead *ahead, GError **error);

/* For each block that was taken, it must be given any string to fill in its place. */
void arpad_read_ahead_give(ArpadReadAhead *ahead, GString *spare);
