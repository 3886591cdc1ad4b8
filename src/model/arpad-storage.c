#include "arpad-storage.h"

#include "arpad-event-file.h"
#include "arpad-replace.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadOrigin target; /* with a stamp, it must be found so; afterwards it is as it was left */
    ArpadEvent *event;
    ArpadRevision revision;
} WriteJob;

static void
free_write_job(gpointer data)
{
    WriteJob *job = data;

    arpad_origin_clear(&job->target);
    arpad_event_free(job->event);
    g_free(job);
}

/* It looks last, just before the new file takes the old one's place. */
static bool
write_event(gconstpointer data, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    const WriteJob *job = data;

    if (!arpad_event_file_write(job->event, stream, cancellable, error))
        return false;
    if (job->target.stamp == NULL || arpad_origin_look(&job->target) != ARPAD_FILE_CHANGED)
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("Another program has changed the file."));
    return false;
}

static void
write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    WriteJob *job = data;
    GError *error = NULL;

    if (!arpad_replace_file(job->target.file, write_event, job, cancellable, &error)) {
        g_task_return_error(task, error);
        return;
    }
    g_free(job->target.stamp);
    job->target.stamp = arpad_origin_stamp(job->target.file);
    g_task_return_boolean(task, TRUE);
}

static void
look_in_thread(GTask *task, gpointer source, gpointer origin, GCancellable *cancellable)
{
    g_task_return_int(task, arpad_origin_look(origin));
}

static void
free_origin(gpointer origin)
{
    arpad_origin_clear(origin);
    g_free(origin);
}

void
arpad_save_async(ArpadDocument *document, GFile *file, GCancellable *cancellable,
                 GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(document, cancellable, callback, data);
    const ArpadOrigin *origin = arpad_document_get_origin(document);
    const bool own = origin->file != NULL && g_file_equal(origin->file, file);
    const WriteJob job = {
        .target = { g_object_ref(file), true, own ? g_strdup(origin->stamp) : NULL },
        .event = arpad_event_copy(arpad_document_get_event(document)),
        .revision = arpad_document_get_revision(document),
    };

    /* So that undo can come back to exactly what was saved. */
    arpad_document_end_typing(document);
    /* A file that was written is reported as written, even if Cancel came just after. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_write_job);
    g_task_run_in_thread(task, write_in_thread);
}

bool
arpad_save_finish(GAsyncResult *result, GError **error)
{
    GTask *task = G_TASK(result);
    const WriteJob *job = g_task_get_task_data(task);

    if (!g_task_propagate_boolean(task, error))
        return false;
    arpad_document_mark_saved(g_task_get_source_object(task), &job->target, job->revision);
    return true;
}

GFile *
arpad_save_get_file(GAsyncResult *result)
{
    const WriteJob *job = g_task_get_task_data(G_TASK(result));

    return job->target.file;
}

void
arpad_look_at_file_async(ArpadDocument *document, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
    const ArpadOrigin origin = arpad_origin_copy(arpad_document_get_origin(document));
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

    g_task_set_task_data(task, g_memdup2(&origin, sizeof origin), free_origin);
    g_task_run_in_thread(task, look_in_thread);
}

bool
arpad_look_at_file_finish(GAsyncResult *result, ArpadFileState *state)
{
    const gssize found = g_task_propagate_int(G_TASK(result), NULL);

    if (found >= 0)
        *state = (ArpadFileState)found;
    return found >= 0;
}
