#include "arpad-print.h"

#include "arpad-file-chooser.h"
#include "arpad-message.h"
#include "arpad-pages.h"

#include <glib/gi18n.h>

/* The application keeps the last job's choices under these keys. */
static const char settings_key[] = "arpad-print-settings";
static const char page_setup_key[] = "arpad-page-setup";

typedef struct {
    GtkWindow *parent;
    ArpadEvent *event;
    double width;
    double height;
    ArpadPages *pages;
} Job;

static void
free_job(gpointer data)
{
    Job *job = data;

    g_object_unref(job->parent);
    arpad_event_free(job->event);
    g_clear_pointer(&job->pages, arpad_pages_free);
    g_free(job);
}

static void
lay_out(GTask *task, gpointer operation, gpointer data, GCancellable *cancellable)
{
    const Job *job = data;
    g_autoptr(ArpadRatings) ratings = arpad_rate(job->event);
    g_autoptr(ArpadReport) report = arpad_report_build(ratings, &(ArpadReportOptions){ 0 });

    g_task_return_pointer(task,
                          arpad_pages_new(report, &(ArpadPageSetup){ { job->width, job->height } }),
                          (GDestroyNotify)arpad_pages_free);
}

static void
laid_out(GObject *operation, GAsyncResult *result, gpointer data)
{
    Job *job = data;

    job->pages = g_task_propagate_pointer(G_TASK(result), NULL);
}

static void
begin_print(GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
    g_autoptr(GTask) task = g_task_new(operation, NULL, laid_out, job);

    job->width = gtk_print_context_get_width(context);
    job->height = gtk_print_context_get_height(context);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, lay_out);
}

/* GTK asks again and again, from an idle handler, until the pages are there. */
static gboolean
paginate(GtkPrintOperation *operation, GtkPrintContext *context, const Job *job)
{
    if (job->pages != NULL)
        gtk_print_operation_set_n_pages(operation, (int)arpad_pages_get_count(job->pages));
    return job->pages != NULL;
}

static void
draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
    arpad_pages_draw(job->pages, page, gtk_print_context_get_cairo_context(context));
}

static void
done(GtkPrintOperation *operation, GtkPrintOperationResult result, const Job *job)
{
    GObject *application = G_OBJECT(g_application_get_default());
    GtkPageSetup *page_setup = gtk_print_operation_get_default_page_setup(operation);
    g_autoptr(GError) error = NULL;

    g_application_release(G_APPLICATION(application));
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        gtk_print_operation_get_error(operation, &error);
        arpad_message_show(job->parent, _("Could Not Print"), error->message);
    } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_object_set_data_full(application, settings_key,
                               g_object_ref(gtk_print_operation_get_print_settings(operation)),
                               g_object_unref);
        if (page_setup != NULL)
            g_object_set_data_full(application, page_setup_key, g_object_ref(page_setup),
                                   g_object_unref);
    }
}

void
arpad_print(GtkWindow *parent, ArpadDocument *document)
{
    GObject *application = G_OBJECT(g_application_get_default());
    GtkPrintSettings *last = g_object_get_data(application, settings_key);
    g_autoptr(GtkPrintSettings) settings =
        last != NULL ? gtk_print_settings_copy(last) : gtk_print_settings_new();
    g_autofree char *name = arpad_file_suggest_name(document);
    Job *job = g_new0(Job, 1);

    /* Printing to a file must not default to the last event's. */
    gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
    gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_ALL);

    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", name, "print-settings", settings,
                     "default-page-setup", g_object_get_data(application, page_setup_key),
                     "embed-page-setup", TRUE, "use-full-page", TRUE, "unit", GTK_UNIT_POINTS,
                     "allow-async", TRUE, "show-progress", TRUE, NULL);

    job->parent = g_object_ref(parent);
    job->event = arpad_event_copy(arpad_document_get_event(document));
    g_object_set_data_full(G_OBJECT(operation), "arpad-job", job, free_job);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), job);
    g_signal_connect(operation, "paginate", G_CALLBACK(paginate), job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), job);
    g_signal_connect(operation, "done", G_CALLBACK(done), job);
    /* Closing the last window must not cut the job short. */
    g_application_hold(G_APPLICATION(application));
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
