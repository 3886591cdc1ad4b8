#include "arpad-print.h"

#include "arpad-file-chooser.h"
#include "arpad-message.h"
#include "arpad-preview.h"

#include <glib/gi18n.h>
#include <gtk/gtkunixprint.h>

/* The application keeps the last job's printer and its options under this key. */
static const char settings_key[] = "arpad-print-settings";

typedef struct {
    GtkWindow *parent;
    ArpadPreview *pages;
    ArpadReportOptions options;
    bool spool_failed;
    bool sending; /* the job then holds its operation */
} Job;

static void
free_job(gpointer data)
{
    Job *job = data;

    arpad_preview_stop(job->pages);
    g_object_unref(job->pages);
    g_object_unref(job->parent);
    arpad_report_options_clear(&job->options);
    g_free(job);
}

/* Anew, as the dialog may have changed the paper. */
static void
begin_print(GtkPrintOperation *operation, GtkPrintContext *context, const Job *job)
{
    const ArpadSheet sheet = { gtk_print_context_get_width(context),
                               gtk_print_context_get_height(context) };

    arpad_preview_lay_out(job->pages, &job->options, &sheet);
}

/* GTK asks again and again, from an idle handler, until the pages are there. */
static gboolean
paginate(GtkPrintOperation *operation, GtkPrintContext *context, const Job *job)
{
    if (arpad_preview_get_state(job->pages) != ARPAD_PREVIEW_COMPLETE)
        return FALSE;
    gtk_print_operation_set_n_pages(operation, (int)arpad_preview_get_count(job->pages));
    return TRUE;
}

static void
draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, const Job *job)
{
    arpad_preview_draw(job->pages, page, gtk_print_context_get_cairo_context(context));
}

/* GTK draws into a temporary file, and would send it on even if it was cut short. */
static void
end_print(GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
    cairo_surface_t *spool = cairo_get_target(gtk_print_context_get_cairo_context(context));

    job->spool_failed = cairo_surface_status(spool) != CAIRO_STATUS_SUCCESS;
    if (job->spool_failed)
        gtk_print_operation_cancel(operation);
}

static void
done(GtkPrintOperation *operation, GtkPrintOperationResult result, const Job *job)
{
    GObject *application = G_OBJECT(g_application_get_default());
    g_autoptr(GError) error = NULL;

    g_application_release(G_APPLICATION(application));
    if (job->spool_failed) {
        g_autofree char *folder = g_filename_display_name(g_get_tmp_dir());
        g_autofree char *cause = g_strdup_printf(
            _("The pages could not be written to “%s”, where they wait to be printed. Its disk "
              "may be full. Nothing was printed."),
            folder);

        arpad_message_show(job->parent, _("Could Not Print"), cause);
    } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        gtk_print_operation_get_error(operation, &error);
        arpad_message_show(job->parent, _("Could Not Print"), error->message);
    } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_object_set_data_full(application, settings_key,
                               g_object_ref(gtk_print_operation_get_print_settings(operation)),
                               g_object_unref);
    }
}

/* A disk that fills under Print to File shows only in the last status, which GTK gives just after
 * letting go of the operation. */
static void
status_changed(GtkPrintOperation *operation, Job *job)
{
    const GtkPrintStatus status = gtk_print_operation_get_status(operation);

    if (status == GTK_PRINT_STATUS_SENDING_DATA && !job->sending) {
        job->sending = true;
        g_object_ref(operation);
    } else if (gtk_print_operation_is_finished(operation) && job->sending) {
        job->sending = false;
        if (status == GTK_PRINT_STATUS_FINISHED_ABORTED &&
            gtk_widget_get_realized(GTK_WIDGET(job->parent)))
            arpad_message_show(job->parent, _("Could Not Print"),
                               _("The pages did not all reach the printer or the file. A disk may "
                                 "be full. If a file was written, it is incomplete."));
        g_object_unref(operation);
    }
}

/* GTK's own preview needs an outside viewer, and the user comes from a preview. A print operation
 * has no say in that button, so it is taken from the dialog. */
static void
remove_preview_button(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (const GList *link = windows; link != NULL; link = link->next) {
        if (GTK_IS_PRINT_UNIX_DIALOG(link->data)) {
            const GtkPrintCapabilities offered =
                gtk_print_unix_dialog_get_manual_capabilities(link->data);

            gtk_print_unix_dialog_set_manual_capabilities(link->data,
                                                          offered & ~GTK_PRINT_CAPABILITY_PREVIEW);
        }
    }
}

static GtkPageSetup *
new_page_setup(ArpadPaper paper, GtkPageOrientation orientation)
{
    GtkPageSetup *setup = gtk_page_setup_new();
    g_autoptr(GtkPaperSize) size =
        gtk_paper_size_new(arpad_paper_resolve(paper) == ARPAD_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                            : GTK_PAPER_NAME_A4);

    gtk_page_setup_set_paper_size_and_default_margins(setup, size);
    gtk_page_setup_set_orientation(setup, orientation);
    return setup;
}

static GtkPrintSettings *
new_settings(const char *name, GtkPageSetup *setup)
{
    GtkPrintSettings *last = g_object_get_data(G_OBJECT(g_application_get_default()), settings_key);
    GtkPrintSettings *settings =
        last != NULL ? gtk_print_settings_copy(last) : gtk_print_settings_new();

    /* Printing to a file must not default to the last event's. */
    gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
    gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_ALL);
    gtk_print_settings_set_paper_size(settings, gtk_page_setup_get_paper_size(setup));
    gtk_print_settings_set_orientation(settings, gtk_page_setup_get_orientation(setup));
    return settings;
}

void
arpad_print(GtkWindow *parent, ArpadDocument *document, const ArpadReportOptions *options,
            GtkPageOrientation orientation)
{
    const char *variant =
        options->kind != ARPAD_REPORT_SUMMARY ? arpad_report_kind_get_name(options->kind) : NULL;
    g_autofree char *stem = arpad_file_suggest_name(document);
    g_autofree char *name = g_strjoin(" ", stem, variant, NULL);
    g_autoptr(GtkPageSetup) setup = new_page_setup(options->paper, orientation);
    g_autoptr(GtkPrintSettings) settings = new_settings(name, setup);
    g_autoptr(GtkPrintOperation) operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", name, "print-settings", settings,
                     "default-page-setup", setup, "embed-page-setup", TRUE, "use-full-page", TRUE,
                     "unit", GTK_UNIT_POINTS, "allow-async", TRUE, "show-progress", TRUE, NULL);
    Job *job = g_new0(Job, 1);

    job->parent = g_object_ref(parent);
    job->pages = arpad_preview_new(document);
    job->options = arpad_report_options_copy(options);
    g_object_set_data_full(G_OBJECT(operation), "arpad-job", job, free_job);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), job);
    g_signal_connect(operation, "paginate", G_CALLBACK(paginate), job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), job);
    g_signal_connect(operation, "end-print", G_CALLBACK(end_print), job);
    g_signal_connect(operation, "status-changed", G_CALLBACK(status_changed), job);
    g_signal_connect(operation, "done", G_CALLBACK(done), job);
    /* Closing the last window must not cut the job short. */
    g_application_hold(g_application_get_default());
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
    remove_preview_button();
}
