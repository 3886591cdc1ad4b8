#include "arpad-read-ahead.h"

#include "arpad-endings.h"

enum {
    BLOCK_SIZE = 960 * 1024,
    N_BLOCKS = 3,
};

struct ArpadReadAhead {
    GInputStream *stream;
    GCancellable *cancellable;
    GThread *thread;
    GAsyncQueue *spare;  /* GString */
    GAsyncQueue *filled; /* ArpadFilled */
    int stopping;
    GError *error; /* the last block's */
};

static void
free_string(gpointer string)
{
    g_string_free(string, TRUE);
}

static void
free_filled(gpointer data)
{
    ArpadFilled *filled = data;

    g_clear_pointer(&filled->bytes, free_string);
    g_free(filled);
}

static ArpadFilled
fill(ArpadReadAhead *ahead)
{
    g_autoptr(GString) bytes =
        g_string_set_size(g_async_queue_pop(ahead->spare), ARPAD_BLOCK_HEADROOM + BLOCK_SIZE);
    char *start = bytes->str + ARPAD_BLOCK_HEADROOM;
    gsize count = 0;

    if (!g_input_stream_read_all(ahead->stream, start, BLOCK_SIZE, &count, ahead->cancellable,
                                 &ahead->error))
        return (ArpadFilled){ .is_last = true };
    g_string_truncate(bytes, ARPAD_BLOCK_HEADROOM + count);
    return (ArpadFilled){ g_steal_pointer(&bytes), arpad_count_endings(start, start + count),
                          count < BLOCK_SIZE };
}

static gpointer
read_blocks(gpointer data)
{
    ArpadReadAhead *ahead = data;
    ArpadFilled filled = { 0 };

    while (!filled.is_last && !g_atomic_int_get(&ahead->stopping)) {
        filled = fill(ahead);
        g_async_queue_push(ahead->filled, g_memdup2(&filled, sizeof filled));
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
    ahead->filled = g_async_queue_new_full(free_filled);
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

ArpadFilled
arpad_read_ahead_take(ArpadReadAhead *ahead, GError **error)
{
    g_autofree ArpadFilled *filled = g_async_queue_pop(ahead->filled);

    if (filled->bytes == NULL)
        g_propagate_error(error, g_steal_pointer(&ahead->error));
    return *filled;
}

void
arpad_read_ahead_give(ArpadReadAhead *ahead, GString *spare)
{
    g_async_queue_push(ahead->spare, spare);
}
