#include "arpad-export-dialog.h"

#include "arpad-confirm-bar.h"
#include "arpad-export.h"
#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-report-choices.h"
#include "arpad-settings.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

struct _ArpadExportDialog {
    AdwWindow parent_instance;

    GtkWidget *confirm;
    AdwComboRow *format;
    GtkLabel *purpose;
    GtkWidget *options_group;
    ArpadReportChoices *options;
    GtkWidget *comma_row;
    GtkSwitch *comma;
    AdwPreferencesGroup *losses;
    GtkListBox *loss_list;

    ArpadDocument *document;
    GCancellable *listing;
};

G_DEFINE_FINAL_TYPE(ArpadExportDialog, arpad_export_dialog, ADW_TYPE_WINDOW)

/* As they are listed. */
static const ArpadFormat formats[] = { ARPAD_FORMAT_PDF,  ARPAD_FORMAT_HTML, ARPAD_FORMAT_CSV,
                                       ARPAD_FORMAT_TEXT, ARPAD_FORMAT_TRF,  ARPAD_FORMAT_JSON };

static ArpadFormat
get_format(ArpadExportDialog *self)
{
    return formats[adw_combo_row_get_selected(self->format)];
}

static void
stop_listing(ArpadExportDialog *self)
{
    g_cancellable_cancel(self->listing);
    g_clear_object(&self->listing);
}

static void
add_loss(ArpadExportDialog *self, const char *sentence, bool refused)
{
    AdwPreferencesRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

    adw_preferences_row_set_title(row, sentence);
    arpad_set_css_class(row, "error", refused);
    gtk_list_box_append(self->loss_list, GTK_WIDGET(row));
    gtk_widget_set_visible(GTK_WIDGET(self->losses), TRUE);
}

static void
losses_listed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) losses = arpad_list_losses_finish(result, &error);

    /* The dialog may be gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    ArpadExportDialog *self = data;

    adw_preferences_group_set_title(self->losses, losses != NULL ? _("What the File Cannot Hold")
                                                                 : _("Cannot Be Exported"));
    if (losses == NULL)
        add_loss(self, error->message, true);
    for (guint i = 0; losses != NULL && losses[i] != NULL; i++)
        add_loss(self, losses[i], false);
    gtk_widget_set_sensitive(self->confirm, losses != NULL);
}

static void
options_changed(ArpadExportDialog *self)
{
    gtk_widget_set_sensitive(self->confirm, !arpad_report_choices_is_empty(self->options));
}

static void
show_format(ArpadExportDialog *self)
{
    const ArpadFormat format = get_format(self);
    const ArpadFormatInfo *info = arpad_format_get_info(format);
    const bool lossy = info->list_losses != NULL;

    gtk_label_set_text(self->purpose, _(info->purpose));
    gtk_widget_set_visible(self->comma_row, format == ARPAD_FORMAT_CSV);
    gtk_widget_set_visible(self->options_group, info->shows_report);
    arpad_report_choices_show_paper(self->options, format == ARPAD_FORMAT_PDF);
    stop_listing(self);
    gtk_widget_set_visible(GTK_WIDGET(self->losses), FALSE);
    arpad_trim_list_box(self->loss_list, 0);
    /* Export waits until the losses have been shown. */
    gtk_widget_set_sensitive(self->confirm, !lossy);
    if (lossy) {
        self->listing = g_cancellable_new();
        arpad_list_losses_async(self->document, format, self->listing, losses_listed, self);
    } else if (info->shows_report) {
        options_changed(self);
    }
}

static void
confirm_clicked(ArpadExportDialog *self)
{
    ArpadWindow *window = ARPAD_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));
    ArpadExport export = arpad_export_copy(&(ArpadExport){
        .format = get_format(self),
        .report = arpad_report_choices_get(self->options),
        .decimal_comma = gtk_switch_get_active(self->comma),
    });

    arpad_remember_paper(export.report.paper);
    gtk_window_close(GTK_WINDOW(self));
    arpad_window_export(window, &export);
    arpad_export_clear(&export);
}

static void
arpad_export_dialog_dispose(GObject *object)
{
    stop_listing(ARPAD_EXPORT_DIALOG(object));
    g_clear_object(&ARPAD_EXPORT_DIALOG(object)->document);
    G_OBJECT_CLASS(arpad_export_dialog_parent_class)->dispose(object);
}

static void
arpad_export_dialog_class_init(ArpadExportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_export_dialog_dispose;
    g_type_ensure(ARPAD_TYPE_REPORT_CHOICES);
    g_type_ensure(ARPAD_TYPE_CONFIRM_BAR);
    arpad_template_install(klass, "arpad-export-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, confirm);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, format);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, purpose);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, options);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, options_group);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, comma_row);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, comma);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, losses);
    gtk_widget_class_bind_template_child(widget_class, ArpadExportDialog, loss_list);
    gtk_widget_class_bind_template_callback(widget_class, confirm_clicked);
}

static void
arpad_export_dialog_init(ArpadExportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_form_show_whole_choice(self->format);
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->format)),
                               _(arpad_format_get_info(formats[i])->name));
}

void
arpad_export_dialog_show(ArpadWindow *window, const ArpadExport *first)
{
    ArpadExportDialog *self = g_object_new(ARPAD_TYPE_EXPORT_DIALOG, NULL);
    ArpadReportOptions report = first->report;

    self->document = g_object_ref(arpad_window_get_document(window));
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (formats[i] == first->format)
            adw_combo_row_set_selected(self->format, i);
    }
    report.paper = arpad_recall_paper();
    arpad_report_choices_bind(self->options, self->document, &report);
    gtk_switch_set_active(self->comma, first->decimal_comma);
    g_signal_connect_object(self->format, "notify::selected", G_CALLBACK(show_format), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->options, "changed", G_CALLBACK(options_changed), self,
                            G_CONNECT_SWAPPED);
    show_format(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->format));
    arpad_present_dialog(self, window);
}
