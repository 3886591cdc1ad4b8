#include "arpad-export.h"

#include "arpad-event-notes.h"
#include "arpad-replace.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadEvent *event;
    ArpadExport export;
    GFile *target; /* these two are NULL while losses are listed */
    GFile *source; /* or NULL */
} Job;

static void
free_job(gpointer data)
{
    Job *job = data;

    arpad_event_free(job->event);
    arpad_export_clear(&job->export);
    g_clear_object(&job->target);
    g_clear_object(&job->source);
    g_free(job);
}

static Job *
add_job(GTask *task, ArpadDocument *document, const ArpadExport *export)
{
    Job *job = g_new0(Job, 1);

    job->event = arpad_event_copy(arpad_document_get_event(document));
    job->export = arpad_export_copy(export);
    g_task_set_task_data(task, job, free_job);
    return job;
}

static bool
write_file(const Job *job, GCancellable *cancellable, GError **error)
{
    if (arpad_same_file(job->target, job->source)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("The event was opened from this file or saved to it, so an export "
                              "does not replace it."));
        return false;
    }

    g_autoptr(ArpadRatings) ratings = arpad_export_rate(&job->export, job->event);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    if (job->export.format == ARPAD_FORMAT_JSON)
        arpad_event_notes_add(builder, ratings);

    g_auto(GStrv) notes = g_strv_builder_end(builder);
    const ArpadRatedExport rated = { &job->export, ratings, (const char *const *)notes };

    return arpad_replace_file(job->target, arpad_export_write, &rated, cancellable, error);
}

static void
export_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    GError *error = NULL;

    if (write_file(job, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void
list_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    g_autoptr(ArpadRatings) ratings = arpad_rate(job->event);
    GError *error = NULL;
    GStrv losses = arpad_format_list_losses(job->export.format, ratings, &error);

    if (losses != NULL)
        g_task_return_pointer(task, losses, (GDestroyNotify)g_strfreev);
    else
        g_task_return_error(task, error);
}

void
arpad_export_async(ArpadDocument *document, const ArpadExport *export, GFile *file,
                   GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Job *job = add_job(task, document, export);

    job->target = g_object_ref(file);
    g_set_object(&job->source, arpad_document_get_origin(document)->file);
    /* A file that was written is reported as written, even if Cancel came just after. */
    g_task_set_check_cancellable(task, FALSE);
    g_task_run_in_thread(task, export_in_thread);
}

bool
arpad_export_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

GFile *
arpad_export_get_file(GAsyncResult *result)
{
    const Job *job = g_task_get_task_data(G_TASK(result));

    return job->target;
}

void
arpad_list_losses_async(ArpadDocument *document, ArpadFormat format, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

    add_job(task, document, &(ArpadExport){ format });
    g_task_run_in_thread(task, list_in_thread);
}

GStrv
arpad_list_losses_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
