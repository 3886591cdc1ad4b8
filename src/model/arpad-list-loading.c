#include "arpad-list-loading.h"

#include "arpad-import.h"
#include "arpad-origin.h"

typedef struct {
    GFile *file;
    bool loads;
    ArpadListLabel label;
    ArpadProgress *progress;
} Job;

static void
free_job(gpointer data)
{
    Job *job = data;

    g_object_unref(job->file);
    g_free(job);
}

/* Now, if the file does not say. */
static gint64
get_time(GFile *file, GCancellable *cancellable)
{
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                                  G_FILE_QUERY_INFO_NONE, cancellable, NULL);
    g_autoptr(GDateTime) time = info != NULL ? g_file_info_get_modification_date_time(info) : NULL;
    const gint64 now = g_get_real_time() / G_USEC_PER_SEC;

    return time != NULL && g_date_time_to_unix(time) > 0 ? MIN(g_date_time_to_unix(time), now)
                                                         : now;
}

static GStrv
read_file(Job *job, GCancellable *cancellable, GError **error)
{
    g_autoptr(GInputStream) stream = G_INPUT_STREAM(g_file_read(job->file, cancellable, error));

    if (stream == NULL)
        return NULL;

    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autofree char *name = arpad_file_dup_name(job->file);
    g_autoptr(ArpadListReader) reader =
        arpad_list_reader_new(stream, name, get_time(job->file, cancellable), cancellable);
    ArpadListLabel found;

    if (arpad_list_reader_open(reader, job->loads ? &found : &job->label, error) &&
        (!job->loads ||
         arpad_list_store_load(folder, reader, &job->label, job->progress, cancellable, error)))
        return g_strdupv((char **)arpad_list_reader_get_notes(reader));

    g_autofree char *place = arpad_list_reader_dup_place(reader);

    if ((*error)->domain == ARPAD_IMPORT_ERROR)
        g_prefix_error(error, "%s: ", place);
    return NULL;
}

static void
read_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
    GError *error = NULL;
    GStrv notes = read_file(job, cancellable, &error);

    if (notes != NULL)
        g_task_return_pointer(task, notes, (GDestroyNotify)g_strfreev);
    else
        g_task_return_error(task, error);
}

static void
start(Job job, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

    g_object_ref(job.file);
    /* A load that was cancelled too late has happened all the same. */
    g_task_set_check_cancellable(task, !job.loads);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, read_in_thread);
}

void
arpad_list_probe_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
    start((Job){ file }, cancellable, callback, data);
}

bool
arpad_list_probe_finish(GAsyncResult *result, ArpadListLabel *label, GError **error)
{
    g_auto(GStrv) notes = g_task_propagate_pointer(G_TASK(result), error);

    *label = ((const Job *)g_task_get_task_data(G_TASK(result)))->label;
    return notes != NULL;
}

void
arpad_list_load_async(GFile *file, const ArpadListLabel *label, ArpadProgress *progress,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    start((Job){ file, true, *label, progress }, cancellable, callback, data);
}

GStrv
arpad_list_load_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
