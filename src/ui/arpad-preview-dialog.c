#include "arpad-preview-dialog.h"

#include "arpad-confirm-bar.h"
#include "arpad-message.h"
#include "arpad-page-view.h"
#include "arpad-print.h"
#include "arpad-report-choices.h"
#include "arpad-settings.h"
#include "arpad-template.h"

enum {
    MOST_WIDTH = 940,
    MOST_HEIGHT = 900,
};

struct _ArpadPreviewDialog {
    AdwWindow parent_instance;

    GtkWidget *print;
    AdwFlap *flap;
    ArpadReportChoices *options;
    ArpadPageView *view;
    GtkWidget *show_options;

    GAction *window_export;
    ArpadPreview *preview;
    bool print_when_ready;
};

G_DEFINE_FINAL_TYPE(ArpadPreviewDialog, arpad_preview_dialog, ADW_TYPE_WINDOW)

/* A window writes or reads one file at a time. */
static void
update_actions(ArpadPreviewDialog *self)
{
    const bool has_content = !arpad_report_choices_is_empty(self->options);

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.print", has_content);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "preview.export",
                                  has_content && g_action_get_enabled(self->window_export));
}

static void
lay_out(ArpadPreviewDialog *self)
{
    const ArpadReportOptions options = arpad_report_choices_get(self->options);

    self->print_when_ready = false;
    update_actions(self);
    arpad_preview_lay_out(self->preview, &options, NULL);
}

static void
options_changed(ArpadPreviewDialog *self)
{
    const ArpadReportOptions options = arpad_report_choices_get(self->options);

    arpad_remember_printing(&options);
    lay_out(self);
}

/* Closes the dialog, and gives its window. The choice is the caller's to clear. */
static ArpadWindow *
hand_over(ArpadPreviewDialog *self, ArpadExport *choice)
{
    ArpadWindow *window = ARPAD_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self)));

    *choice = arpad_export_copy(
        &(ArpadExport){ ARPAD_FORMAT_PDF, arpad_report_choices_get(self->options) });
    gtk_window_close(GTK_WINDOW(self));
    return window;
}

/* Only the first page tells whether the sheet is turned. */
static void
print_if_ready(ArpadPreviewDialog *self)
{
    if (!self->print_when_ready || arpad_preview_get_state(self->preview) == ARPAD_PREVIEW_WAITING)
        return;
    self->print_when_ready = false;

    const ArpadSheet sheet = arpad_preview_get_sheet(self->preview);
    ArpadExport choice;
    ArpadWindow *window = hand_over(self, &choice);

    arpad_print(GTK_WINDOW(window), arpad_window_get_document(window), &choice.report,
                sheet.width > sheet.height ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                           : GTK_PAGE_ORIENTATION_PORTRAIT);
    arpad_export_clear(&choice);
}

static void
print(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ARPAD_PREVIEW_DIALOG(widget)->print_when_ready = true;
    print_if_ready(ARPAD_PREVIEW_DIALOG(widget));
}

static void
export_pdf(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadExport choice;
    ArpadWindow *window = hand_over(ARPAD_PREVIEW_DIALOG(widget), &choice);

    arpad_window_export(window, &choice);
    arpad_export_clear(&choice);
}

static void
follow_with_focus(ArpadPreviewDialog *self)
{
    gtk_widget_grab_focus(adw_flap_get_reveal_flap(self->flap) ? GTK_WIDGET(self->options)
                                                               : self->print);
}

static void
toggle_options(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_signal_emit_by_name(ARPAD_PREVIEW_DIALOG(widget)->show_options, "clicked");
}

static void
arpad_preview_dialog_unrealize(GtkWidget *widget)
{
    arpad_preview_stop(ARPAD_PREVIEW_DIALOG(widget)->preview);
    GTK_WIDGET_CLASS(arpad_preview_dialog_parent_class)->unrealize(widget);
}

static void
arpad_preview_dialog_finalize(GObject *object)
{
    g_object_unref(ARPAD_PREVIEW_DIALOG(object)->preview);
    G_OBJECT_CLASS(arpad_preview_dialog_parent_class)->finalize(object);
}

static void
arpad_preview_dialog_class_init(ArpadPreviewDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_preview_dialog_finalize;
    widget_class->unrealize = arpad_preview_dialog_unrealize;
    g_type_ensure(ARPAD_TYPE_PAGE_VIEW);
    g_type_ensure(ARPAD_TYPE_REPORT_CHOICES);
    g_type_ensure(ARPAD_TYPE_CONFIRM_BAR);
    arpad_template_install(klass, "arpad-preview-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadPreviewDialog, print);
    gtk_widget_class_bind_template_child(widget_class, ArpadPreviewDialog, flap);
    gtk_widget_class_bind_template_child(widget_class, ArpadPreviewDialog, options);
    gtk_widget_class_bind_template_child(widget_class, ArpadPreviewDialog, view);
    gtk_widget_class_bind_template_child(widget_class, ArpadPreviewDialog, show_options);
    gtk_widget_class_install_action(widget_class, "preview.print", NULL, print);
    gtk_widget_class_install_action(widget_class, "preview.export", NULL, export_pdf);
    gtk_widget_class_install_action(widget_class, "preview.options", NULL, toggle_options);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "preview.print",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F9, 0, "preview.options", NULL);
}

static void
arpad_preview_dialog_init(ArpadPreviewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *
arpad_preview_dialog_show(ArpadWindow *window)
{
    ArpadDocument *document = arpad_window_get_document(window);
    ArpadPreviewDialog *self = g_object_new(ARPAD_TYPE_PREVIEW_DIALOG, NULL);
    const ArpadReportOptions remembered = arpad_recall_printing();
    const int width = MIN(gtk_widget_get_width(GTK_WIDGET(window)), MOST_WIDTH);

    self->window_export = g_action_map_lookup_action(G_ACTION_MAP(window), "export-pdf");
    self->preview = arpad_preview_new(document);
    arpad_report_choices_bind(self->options, document, &remembered);
    arpad_page_view_bind(self->view, self->preview, self->show_options);
    g_signal_connect_object(self->options, "changed", G_CALLBACK(options_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->window_export, "notify::enabled", G_CALLBACK(update_actions),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->preview, "changed", G_CALLBACK(print_if_ready), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->show_options, "clicked", G_CALLBACK(follow_with_focus), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    lay_out(self);
    gtk_window_set_default_size(GTK_WINDOW(self), width,
                                MIN(gtk_widget_get_height(GTK_WIDGET(window)), MOST_HEIGHT));
    gtk_widget_grab_focus(self->print);
    arpad_present_dialog(self, window);
    return GTK_WINDOW(self);
}
