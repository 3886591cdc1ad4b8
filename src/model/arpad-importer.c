#include "arpad-importer.h"

#include "arpad-event-notes.h"
#include "arpad-player-edits.h"
#include "arpad-ticks.h"

#include <glib/gi18n.h>

struct _ArpadImporter {
    GObject parent_instance;

    GArray *sources;
    ArpadIntake *intake;    /* NULL when the sources are to be read again */
    ArpadRevision revision; /* of the document that it was held against */
    GArray *answers;        /* a guint by doubt */
    ArpadTicks *ticks;
    bool has_method;
    ArpadMethod method;
    ArpadImportPreview *preview;
    ArpadProgress progress;
};

/* All that a thread needs. The preview comes with its event, which is the host so far. */
typedef struct {
    GArray *sources;
    GArray *answers;
    bool opens;
    ArpadImportPreview *preview;
} Job;

G_DEFINE_FINAL_TYPE(ArpadImporter, arpad_importer, G_TYPE_OBJECT)

static void
free_preview(ArpadImportPreview *preview)
{
    g_clear_pointer(&preview->intake, arpad_intake_unref);
    g_clear_error(&preview->error);
    arpad_event_free(preview->event);
    g_clear_pointer(&preview->merge, arpad_merge_free);
    g_strfreev(preview->notes);
    g_free(preview);
}

static void
free_job(gpointer data)
{
    Job *job = data;

    g_array_unref(job->sources);
    g_array_unref(job->answers);
    g_clear_pointer(&job->preview, free_preview);
    g_free(job);
}

static GArray *
answer_joins(const ArpadIntake *intake, const GArray *answers)
{
    GArray *joins = g_array_copy(intake->joins);

    for (guint i = 0; i < answers->len; i++) {
        const ArpadDoubt *doubt = &g_array_index(intake->doubts, ArpadDoubt, i);
        const guint answer = g_array_index(answers, guint, i);

        if (answer > 0)
            g_array_index(joins, ArpadJoin, doubt->player) =
                g_array_index(doubt->candidates, ArpadJoin, answer - 1);
    }
    return joins;
}

static void
merge(const Job *job)
{
    ArpadImportPreview *preview = job->preview;
    const ArpadIntake *intake = preview->intake;
    g_autoptr(GArray) joins = answer_joins(intake, job->answers);
    g_autoptr(ArpadNotes) notes = arpad_notes_new();
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();

    if (preview->is_new)
        preview->event->details.rules = intake->event->details.rules;
    arpad_notes_begin_file(notes, g_array_index(job->sources, ArpadSource, 0).name);
    preview->merge = arpad_merge(preview->event, intake->event, arpad_intake_get_content(intake),
                                 joins, notes, &preview->error);
    g_strv_builder_addv(all, (const char **)intake->notes);
    g_strv_builder_addv(all, (const char **)arpad_notes_get(notes));
    if (preview->is_new && intake->lacks_date)
        arpad_event_notes_add_assumed_date(all, intake->event);
    preview->notes = g_strv_builder_end(all);
}

static void
update_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    ArpadImporter *self = source;
    const Job *job = data;
    ArpadImportPreview *preview = job->preview;

    if (preview->intake == NULL)
        preview->intake =
            arpad_intake_new(job->sources, preview->event, &self->progress, cancellable);
    if (preview->intake->error != NULL) {
        preview->error = g_error_copy(preview->intake->error);
    } else if (job->opens && !arpad_intake_needs_preview(preview->intake)) {
        /* Nobody else has this intake yet, and no update follows. */
        arpad_event_free(preview->event);
        preview->event = g_steal_pointer(&preview->intake->event);
    } else {
        merge(job);
    }
    g_task_return_boolean(task, TRUE);
}

/* A copy of the event, without the player of a new calculator. A blank one has no start. */
static ArpadEvent *
copy_host(ArpadDocument *document)
{
    ArpadEvent *host = arpad_event_copy(arpad_document_get_event(document));
    g_autoptr(ArpadEdit) edit = arpad_edit_new(host);

    arpad_drop_stand_in(edit);
    if (arpad_is_blank(document))
        host->details.start = 0;
    return host;
}

static void
add_source(ArpadImporter *self, ArpadSource source)
{
    g_array_append_val(self->sources, source);
}

static void
forget_intake(ArpadImporter *self)
{
    g_clear_pointer(&self->intake, arpad_intake_unref);
    g_array_set_size(self->answers, 0);
}

static void
arpad_importer_finalize(GObject *object)
{
    ArpadImporter *self = ARPAD_IMPORTER(object);

    forget_intake(self);
    g_array_unref(self->answers);
    g_array_unref(self->sources);
    arpad_ticks_free(self->ticks);
    g_clear_pointer(&self->preview, free_preview);
    G_OBJECT_CLASS(arpad_importer_parent_class)->finalize(object);
}

static void
arpad_importer_class_init(ArpadImporterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_importer_finalize;
}

static void
arpad_importer_init(ArpadImporter *self)
{
    self->sources = arpad_sources_new();
    self->answers = g_array_new(FALSE, TRUE, sizeof(guint));
    self->ticks = arpad_ticks_new();
}

ArpadImporter *
arpad_importer_new(void)
{
    return g_object_new(ARPAD_TYPE_IMPORTER, NULL);
}

void
arpad_importer_add_file(ArpadImporter *self, GFile *file)
{
    add_source(self, (ArpadSource){ g_object_ref(file), .name = arpad_file_dup_name(file) });
}

void
arpad_importer_add_text(ArpadImporter *self, const char *text)
{
    add_source(self, (ArpadSource){ .text = g_bytes_new(text, strlen(text)),
                                    .name = g_strdup(_("Pasted text")) });
}

guint
arpad_importer_count_sources(ArpadImporter *self)
{
    return self->sources->len;
}

const ArpadSource *
arpad_importer_get_source(ArpadImporter *self, guint source)
{
    return &g_array_index(self->sources, ArpadSource, source);
}

ArpadChoices *
arpad_importer_change_choices(ArpadImporter *self, guint source)
{
    forget_intake(self);
    return &g_array_index(self->sources, ArpadSource, source).choices;
}

bool
arpad_importer_can_leave_out(ArpadImporter *self)
{
    return self->sources->len > 1 && self->intake != NULL && self->intake->error != NULL;
}

guint
arpad_importer_leave_out(ArpadImporter *self)
{
    const guint failed = self->intake->surveys->len - 1;

    g_array_remove_index(self->sources, failed);
    forget_intake(self);
    return failed;
}

void
arpad_importer_answer(ArpadImporter *self, guint doubt, guint answer)
{
    /* The question was one of an earlier reading. */
    if (self->intake == NULL)
        return;
    g_array_set_size(self->answers, self->intake->doubts->len);
    g_array_index(self->answers, guint, doubt) = answer;
}

void
arpad_importer_choose_method(ArpadImporter *self, ArpadMethod method)
{
    self->has_method = true;
    self->method = method;
    if (self->preview->is_new)
        self->preview->event->details.rules.method = method;
}

void
arpad_importer_update_async(ArpadImporter *self, ArpadDocument *document, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(self, cancellable, callback, data);
    ArpadImportPreview *preview = g_new0(ArpadImportPreview, 1);

    if (document != NULL && arpad_document_get_revision(document) != self->revision) {
        self->revision = arpad_document_get_revision(document);
        forget_intake(self);
    }
    preview->intake = self->intake != NULL ? arpad_intake_ref(self->intake) : NULL;
    preview->event = document != NULL ? copy_host(document) : arpad_event_new(0);
    preview->is_new = preview->event->details.start == 0;

    const Job job = { arpad_sources_copy(self->sources), g_array_copy(self->answers),
                      document == NULL && self->preview == NULL, preview };

    arpad_progress_set(&self->progress, 0, 1);
    /* Cancel does not wait for a drive that has stalled. */
    g_task_set_return_on_cancel(task, TRUE);
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
    g_task_run_in_thread(task, update_in_thread);
}

bool
arpad_importer_update_finish(ArpadImporter *self, GAsyncResult *result)
{
    Job *job = g_task_get_task_data(G_TASK(result));

    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return false;
    /* Only now, as the user can tick while an update runs. */
    if (self->preview != NULL && self->preview->merge != NULL)
        arpad_ticks_keep(self->ticks, self->preview->merge, self->preview->event);
    g_clear_pointer(&self->preview, free_preview);
    self->preview = g_steal_pointer(&job->preview);
    if (self->preview->merge != NULL)
        arpad_ticks_restore(self->ticks, self->preview->merge, self->preview->event);
    if (self->intake == NULL)
        self->intake = arpad_intake_ref(self->preview->intake);
    if (self->has_method)
        arpad_importer_choose_method(self, self->method);
    return true;
}

const ArpadProgress *
arpad_importer_get_progress(ArpadImporter *self)
{
    return &self->progress;
}

const ArpadImportPreview *
arpad_importer_get_preview(ArpadImporter *self)
{
    return self->preview;
}

ArpadEvent *
arpad_importer_take_event(ArpadImporter *self)
{
    if (self->preview->merge != NULL)
        arpad_merge_settle(self->preview->merge, self->preview->event);
    return g_steal_pointer(&self->preview->event);
}

bool
arpad_importer_apply(ArpadImporter *self, ArpadDocument *document)
{
    if (arpad_document_get_revision(document) != self->revision)
        return false;

    g_autoptr(ArpadEvent) event = arpad_importer_take_event(self);
    ArpadEdit *edit = arpad_document_begin(document);

    arpad_edit_become(edit, event);
    arpad_document_commit(document, edit, ARPAD_NOWHERE, ARPAD_EDIT_WHOLE);
    return true;
}
