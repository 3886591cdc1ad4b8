#include "arpad-output.h"

enum {
    BLOCK_SIZE = 64 * 1024
};

static void
send_all(ArpadOutput *output)
{
    /* Not every stream looks at the cancellable. */
    if (output->error == NULL &&
        !g_cancellable_set_error_if_cancelled(output->cancellable, &output->error)) {
        g_output_stream_write_all(output->stream, output->text->str, output->text->len, NULL,
                                  output->cancellable, &output->error);
    }
    output->sent += output->text->len;
    g_string_truncate(output->text, 0);
}

ArpadOutput
arpad_output_start(GOutputStream *stream, GCancellable *cancellable)
{
    return (ArpadOutput){ g_string_new(NULL), stream, cancellable };
}

bool
arpad_output_send(ArpadOutput *output)
{
    if (output->text->len >= BLOCK_SIZE)
        send_all(output);
    return output->error == NULL;
}

bool
arpad_output_finish(ArpadOutput *output, GError **error)
{
    send_all(output);
    g_string_free(output->text, TRUE);
    if (output->error == NULL)
        return true;
    g_propagate_error(error, output->error);
    return false;
}
