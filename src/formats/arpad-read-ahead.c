#include "arpad-read-ahead.h"

enum {
    BLOCK_SIZE = 448 * 1024,
    N_BLOCKS = 3,
};

struct ArpadReadAhead {
    GInputStream *stream;
    GCancellable *cancellable;
    GThread *thread;
    GAsyncQueue *spare; /* GString, in both */
    GAsyncQueue *filled;
    int stopping;
    GError *error; /* it comes with an empty string, and the thread then ends */
};

static void
free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

static gpointer
read_blocks(gpointer data)
{
    ArpadReadAhead *ahead = data;

    for (gsize count = BLOCK_SIZE; count == BLOCK_SIZE && !g_atomic_int_get(&ahead->stopping);) {
        GString *block =
            g_string_set_size(g_async_queue_pop(ahead->spare), ARPAD_BLOCK_HEADROOM + BLOCK_SIZE);

        if (g_input_stream_read_all(ahead->stream, block->str + ARPAD_BLOCK_HEADROOM, BLOCK_SIZE,
                                    &count, ahead->cancellable, &ahead->error))
            g_string_truncate(block, ARPAD_BLOCK_HEADROOM + count);
        else
            g_string_truncate(block, count = 0);
        g_async_queue_push(ahead->filled, block);
    }
    return NULL;
}

ArpadReadAhead *
arpad_read_ahead_new(GInputStream *stream, GCancellable *cancellable)
{
    ArpadReadAhead *ahead = g_new0(ArpadReadAhead, 1);

    ahead->stream = stream;
    ahead->cancellable = cancellable;
    ahead->spare = g_async_queue_new_full(free_string);
    ahead->filled = g_async_queue_new_full(free_string);
    for (guint i = 0; i < N_BLOCKS; i++)
        arpad_read_ahead_give(ahead, g_string_new(NULL));
    ahead->thread = g_thread_new("read-ahead", read_blocks, ahead);
    return ahead;
}

void
arpad_read_ahead_free(ArpadReadAhead *ahead)
{
    g_atomic_int_set(&ahead->stopping, true);
    arpad_read_ahead_give(ahead, g_string_new(NULL));
    g_thread_join(ahead->thread);
    g_async_queue_unref(ahead->spare);
    g_async_queue_unref(ahead->filled);
    g_clear_error(&ahead->error);
    g_free(ahead);
}

GString *
arpad_read_ahead_take(ArpadReadAhead *ahead, bool *is_last, GError **error)
{
    g_autoptr(GString) block = g_async_queue_pop(ahead->filled);

    *is_last = block->len < ARPAD_BLOCK_HEADROOM + BLOCK_SIZE;
    if (block->len > 0)
        return g_steal_pointer(&block);
    g_propagate_error(error, g_steal_pointer(&ahead->error));
    return NULL;
}

void
arpad_read_ahead_give(ArpadReadAhead *ahead, GString *spare)
{
    g_async_queue_push(ahead->spare, spare);
}
