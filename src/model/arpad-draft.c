#include "arpad-draft.h"

/* In milliseconds. The first change sets the timer, and later ones don't put it off. */
enum {
    DELAY = 300,
    RETRY_DELAY = 2000,
};

struct _ArpadDraft {
    ArpadItem parent_instance;

    ArpadDraftFolder *folder;
    GCancellable *cancellable; /* cancelled once it has ended */
    guint timer;
    bool writing;
    bool stale; /* the document has changed since the last write began, or that failed */
};

typedef struct {
    ArpadDraftFolder *folder;
    ArpadEvent *event;
    ArpadOrigin origin;
} Job;

enum {
    FIELD_PROBLEM
};

static const ArpadItemField fields[] = {
    [FIELD_PROBLEM] = { "problem", G_TYPE_STRING },
};

G_DEFINE_FINAL_TYPE(ArpadDraft, arpad_draft, ARPAD_TYPE_ITEM)

static void schedule(ArpadDraft *self, guint delay);

static void
free_job(gpointer data)
{
    Job *job = data;

    arpad_draft_folder_unref(job->folder);
    arpad_event_free(job->event);
    arpad_origin_clear(&job->origin);
    g_free(job);
}

static void
write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    GError *error = NULL;

    if (arpad_draft_folder_write(job->folder, job->event, &job->origin, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void
written(GObject *source, GAsyncResult *result, gpointer data)
{
    ArpadDraft *self = ARPAD_DRAFT(source);
    g_autoptr(GError) error = NULL;
    const bool failed = !g_task_propagate_boolean(G_TASK(result), &error);

    self->writing = false;
    if (g_cancellable_is_cancelled(self->cancellable))
        return;
    self->stale |= failed;
    arpad_item_set_text(ARPAD_ITEM(self), FIELD_PROBLEM, failed ? error->message : NULL);
    schedule(self, failed ? RETRY_DELAY : DELAY);
}

static gboolean
start_writing(gpointer data)
{
    ArpadDraft *self = data;
    ArpadDocument *document = arpad_item_get_document(self);
    g_autoptr(GTask) task = g_task_new(self, self->cancellable, written, NULL);
    const Job job = {
        arpad_draft_folder_ref(self->folder),
        arpad_event_copy(arpad_document_get_event(document)),
        arpad_origin_copy(arpad_document_get_origin(document)),
    };

    self->timer = 0;
    self->writing = true;
    self->stale = false;
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, write_in_thread);
    return G_SOURCE_REMOVE;
}

static void
schedule(ArpadDraft *self, guint delay)
{
    if (self->writing || g_cancellable_is_cancelled(self->cancellable))
        return;
    if (!arpad_document_is_modified(arpad_item_get_document(self))) {
        g_clear_handle_id(&self->timer, g_source_remove);
        arpad_draft_folder_remove(self->folder);
        arpad_item_set_text(ARPAD_ITEM(self), FIELD_PROBLEM, NULL);
    } else if (self->stale && self->timer == 0) {
        self->timer = g_timeout_add(delay, start_writing, self);
    }
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    ARPAD_DRAFT(item)->stale = true;
    schedule(ARPAD_DRAFT(item), DELAY);
}

static void
end(ArpadDraft *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void
arpad_draft_finalize(GObject *object)
{
    ArpadDraft *self = ARPAD_DRAFT(object);

    end(self);
    g_object_unref(self->cancellable);
    arpad_draft_folder_unref(self->folder);
    G_OBJECT_CLASS(arpad_draft_parent_class)->finalize(object);
}

static void
arpad_draft_class_init(ArpadDraftClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_draft_finalize;
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_draft_init(ArpadDraft *self)
{
    self->folder = arpad_draft_folder_new();
    self->cancellable = g_cancellable_new();
}

ArpadDraft *
arpad_draft_new(ArpadDocument *document)
{
    return arpad_item_new(ARPAD_TYPE_DRAFT, document, ARPAD_NOWHERE);
}

void
arpad_draft_recover(ArpadDraft *self, ArpadDraftFolder *folder, ArpadEvent *event)
{
    ArpadDocument *document = arpad_item_get_document(self);
    g_auto(ArpadOrigin) origin = arpad_draft_folder_read_origin(folder);

    /* The folder is taken last: in between, the document has nothing unsaved. */
    arpad_document_replace(document, event, &origin);
    arpad_document_mark_unsaved(document);
    arpad_draft_folder_unref(self->folder);
    self->folder = arpad_draft_folder_ref(folder);
}

void
arpad_draft_flush(ArpadDraft *self)
{
    ArpadDocument *document = arpad_item_get_document(self);
    g_autoptr(GError) error = NULL;

    end(self);
    if (!arpad_document_is_modified(document))
        arpad_draft_folder_remove(self->folder);
    else if ((self->stale || self->writing) &&
             !arpad_draft_folder_write(self->folder, arpad_document_get_event(document),
                                       arpad_document_get_origin(document), NULL, &error))
        g_printerr("%s\n", error->message);
}

void
arpad_draft_discard(ArpadDraft *self)
{
    end(self);
    arpad_draft_folder_remove(self->folder);
}
