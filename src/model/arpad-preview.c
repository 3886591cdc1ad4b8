#include "arpad-preview.h"

struct _ArpadPreview {
    GObject parent_instance;

    ArpadEvent *event; /* never changed, so that threads can share it */
    GCancellable *cancellable;

    ArpadPreviewState state;
    ArpadSheet sheet;
    cairo_surface_t *first_page; /* a recording, until there are pages */
    ArpadPages *pages;
};

G_DEFINE_FINAL_TYPE(ArpadPreview, arpad_preview, G_TYPE_OBJECT)

typedef struct {
    ArpadReportOptions options;
    ArpadPageSetup setup;

    /* The thread sets these once, before it tells the main thread. */
    cairo_surface_t *first_page;
    ArpadSheet sheet;
} Job;

static guint changed_signal;

static void
free_job(gpointer data)
{
    Job *job = data;

    arpad_report_options_clear(&job->options);
    cairo_surface_destroy(job->first_page);
    g_free(job);
}

static void
drop_pages(ArpadPreview *self)
{
    g_clear_pointer(&self->first_page, cairo_surface_destroy);
    g_clear_pointer(&self->pages, arpad_pages_free);
}

static void
set_state(ArpadPreview *self, ArpadPreviewState state)
{
    self->state = state;
    g_signal_emit(self, changed_signal, 0);
}

static gboolean
show_first_page(gpointer task)
{
    ArpadPreview *self = g_task_get_source_object(task);
    const Job *job = g_task_get_task_data(task);

    if (g_task_get_cancellable(task) == self->cancellable && self->state == ARPAD_PREVIEW_WAITING) {
        drop_pages(self);
        self->first_page = cairo_surface_reference(job->first_page);
        self->sheet = job->sheet;
        set_state(self, ARPAD_PREVIEW_FIRST_PAGE);
    }
    return G_SOURCE_REMOVE;
}

/* The pages stay with their thread, so it is a recording that goes ahead. */
static void
record_first_page(const ArpadPages *pages, gpointer task)
{
    Job *job = g_task_get_task_data(task);

    job->sheet = arpad_pages_get_sheet(pages);
    job->first_page = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);

    cairo_t *cr = cairo_create(job->first_page);

    arpad_pages_draw(pages, 0, cr);
    cairo_destroy(cr);
    g_idle_add_full(G_PRIORITY_DEFAULT, show_first_page, g_object_ref(task), g_object_unref);
}

static void
lay_out_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;

    if (g_task_return_error_if_cancelled(task))
        return;

    g_autoptr(ArpadRatings) ratings = arpad_rate(ARPAD_PREVIEW(source)->event);
    g_autoptr(ArpadReport) report = arpad_report_build(ratings, &job->options);
    ArpadPageSetup setup = job->setup;

    setup.cancellable = cancellable;
    setup.first_page_ready = record_first_page;
    setup.data = task;
    g_task_return_pointer(task, arpad_pages_new(report, &setup), (GDestroyNotify)arpad_pages_free);
}

static void
laid_out(GObject *source, GAsyncResult *result, gpointer data)
{
    ArpadPreview *self = ARPAD_PREVIEW(source);
    ArpadPages *pages = g_task_propagate_pointer(G_TASK(result), NULL);

    if (pages == NULL)
        return;
    drop_pages(self);
    self->pages = pages;
    self->sheet = arpad_pages_get_sheet(pages);
    set_state(self, ARPAD_PREVIEW_COMPLETE);
}

static void
arpad_preview_finalize(GObject *object)
{
    ArpadPreview *self = ARPAD_PREVIEW(object);

    drop_pages(self);
    g_clear_object(&self->cancellable);
    arpad_event_free(self->event);
    G_OBJECT_CLASS(arpad_preview_parent_class)->finalize(object);
}

static void
arpad_preview_class_init(ArpadPreviewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_preview_finalize;
    changed_signal = g_signal_new("changed", ARPAD_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
arpad_preview_init(ArpadPreview *self)
{
}

ArpadPreview *
arpad_preview_new(ArpadDocument *document)
{
    ArpadPreview *self = g_object_new(ARPAD_TYPE_PREVIEW, NULL);

    self->event = arpad_event_copy(arpad_document_get_event(document));
    return self;
}

void
arpad_preview_lay_out(ArpadPreview *self, const ArpadReportOptions *options,
                      const ArpadSheet *sheet)
{
    Job *job = g_new0(Job, 1);

    arpad_preview_stop(self);
    self->cancellable = g_cancellable_new();
    job->options = arpad_report_options_copy(options);
    job->setup = sheet != NULL ? (ArpadPageSetup){ *sheet } : arpad_page_setup_for(options->paper);

    g_autoptr(GTask) task = g_task_new(self, self->cancellable, laid_out, NULL);

    g_task_set_task_data(task, job, free_job);
    g_task_run_in_thread(task, lay_out_in_thread);
    set_state(self, ARPAD_PREVIEW_WAITING);
}

void
arpad_preview_stop(ArpadPreview *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

ArpadPreviewState
arpad_preview_get_state(ArpadPreview *self)
{
    return self->state;
}

guint
arpad_preview_get_count(ArpadPreview *self)
{
    return self->pages != NULL ? arpad_pages_get_count(self->pages) : self->first_page != NULL;
}

ArpadSheet
arpad_preview_get_sheet(ArpadPreview *self)
{
    return self->sheet;
}

void
arpad_preview_draw(ArpadPreview *self, guint page, cairo_t *cr)
{
    g_return_if_fail(page < arpad_preview_get_count(self));

    if (self->pages != NULL) {
        arpad_pages_draw(self->pages, page, cr);
    } else {
        cairo_set_source_surface(cr, self->first_page, 0, 0);
        cairo_paint(cr);
    }
}
