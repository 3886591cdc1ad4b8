#include "arpad-import-dialog.h"

#include "arpad-banner.h"
#include "arpad-busy-bar.h"
#include "arpad-confirm-bar.h"
#include "arpad-import-groups.h"
#include "arpad-import-rows.h"
#include "arpad-message.h"
#include "arpad-source-choices.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

struct _ArpadImportDialog {
    AdwWindow parent_instance;

    GtkButton *accept;
    ArpadBusyBar *busy_bar;
    ArpadBanner *failure;
    GtkBox *summary;
    GtkBox *doubts;
    GtkBox *differences;
    GtkBox *sources;
    GtkBox *notes;

    ArpadImporter *importer;
    ArpadDocument *document; /* NULL when opening */
    ArpadOpenFunc open;
    GCancellable *updating;
    ArpadIntake *doubted; /* the one that `doubts` is about */
    GPtrArray *left_out;  /* a note on each such file */
};

G_DEFINE_FINAL_TYPE(ArpadImportDialog, arpad_import_dialog, ADW_TYPE_WINDOW)

static void update(ArpadImportDialog *self);

static void
answered(AdwComboRow *row, GParamSpec *pspec, ArpadImportDialog *self)
{
    arpad_importer_answer(self->importer, arpad_import_row_get_index(row),
                          adw_combo_row_get_selected(row));
    update(self);
}

static void
show_doubts(ArpadImportDialog *self, const ArpadImportPreview *preview)
{
    if (self->doubted == preview->intake)
        return;
    g_clear_pointer(&self->doubted, arpad_intake_unref);
    self->doubted = arpad_intake_ref(preview->intake);
    arpad_empty_box(self->doubts);
    if (preview->intake->error == NULL)
        arpad_import_add_doubts(self->doubts, preview, G_CALLBACK(answered), self);
}

/* Where a choice has to be made, the choices come first, and so stay in place as the rest changes.
 */
static void
lead(ArpadImportDialog *self, const ArpadImportPreview *preview)
{
    GtkWidget *sources = GTK_WIDGET(self->sources);
    const ArpadSurvey *survey = g_ptr_array_index(preview->intake->surveys, 0);
    const bool choose = preview->error != NULL || survey->events->len > 1;

    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(sources)), sources,
                                choose ? NULL : GTK_WIDGET(self->notes));
    if (preview->error == NULL)
        gtk_widget_grab_focus(GTK_WIDGET(self->accept));
    else if (!gtk_widget_child_focus(GTK_WIDGET(self->failure), GTK_DIR_TAB_FORWARD))
        gtk_widget_child_focus(sources, GTK_DIR_TAB_FORWARD);
}

static void
show_failure(ArpadImportDialog *self)
{
    g_autofree char *cause = arpad_words_import_failure(self->importer);
    const bool others = arpad_importer_can_leave_out(self->importer);

    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.leave-out", others);
    /* Translators: a file that can't be read, among several. */
    arpad_banner_show(self->failure, cause, _("Leave It Out"), others ? "import.leave-out" : NULL);
}

static void
show_sources(ArpadImportDialog *self)
{
    guint place = 0;

    for (GtkWidget *source = gtk_widget_get_first_child(GTK_WIDGET(self->sources)); source != NULL;
         source = gtk_widget_get_next_sibling(source))
        arpad_source_choices_refresh(ARPAD_SOURCE_CHOICES(source), place++);
}

static void
show_preview(ArpadImportDialog *self)
{
    const ArpadImportPreview *preview = arpad_importer_get_preview(self->importer);
    const bool first = self->doubted == NULL;
    GtkBox *const parts[] = { self->summary, self->differences, self->notes, self->doubts };

    arpad_empty_box(self->summary);
    arpad_empty_box(self->differences);
    arpad_empty_box(self->notes);
    if (preview->error == NULL) {
        gtk_widget_hide(GTK_WIDGET(self->failure));
        arpad_import_add_summary(self->summary, self->importer);
        arpad_import_add_differences(self->differences, preview);
        arpad_import_add_notes(self->notes, preview, self->left_out);
    } else {
        show_failure(self);
    }
    show_doubts(self, preview);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_widget_set_visible(GTK_WIDGET(parts[i]),
                               gtk_widget_get_first_child(GTK_WIDGET(parts[i])) != NULL);
    show_sources(self);
    gtk_widget_set_sensitive(GTK_WIDGET(self->accept), preview->error == NULL);
    if (first)
        lead(self, preview);
}

static void
updated(GObject *importer, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadImportDialog) self = data;

    /* A later update has taken its place, or the dialog has closed. */
    if (g_task_get_cancellable(G_TASK(result)) != self->updating)
        return;
    self->updating = NULL;
    arpad_busy_bar_stop(self->busy_bar);
    if (arpad_importer_update_finish(self->importer, result))
        show_preview(self);
    else
        gtk_window_close(GTK_WINDOW(self));
}

static void
stop_updating(ArpadImportDialog *self)
{
    if (g_steal_pointer(&self->updating) == NULL)
        return;
    arpad_busy_bar_cancel(self->busy_bar);
    arpad_busy_bar_stop(self->busy_bar);
}

static void
update(ArpadImportDialog *self)
{
    stop_updating(self);
    gtk_widget_set_sensitive(GTK_WIDGET(self->accept), FALSE);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.leave-out", FALSE);
    self->updating = arpad_busy_bar_start(self->busy_bar, _("Reading…"));
    arpad_busy_bar_watch(self->busy_bar, arpad_importer_get_progress(self->importer));
    arpad_importer_update_async(self->importer, self->document, self->updating, updated,
                                g_object_ref(self));
}

/* The rest are then shown as if they had come alone. */
static void
leave_out(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadImportDialog *self = ARPAD_IMPORT_DIALOG(widget);
    g_autofree char *cause = arpad_words_import_failure(self->importer);
    GtkWidget *source = gtk_widget_get_first_child(GTK_WIDGET(self->sources));

    /* Translators: %s is a file's name, and why it can't be read. */
    g_ptr_array_add(self->left_out, g_strdup_printf(_("Left out: %s"), cause));
    for (guint place = arpad_importer_leave_out(self->importer); place > 0; place--)
        source = gtk_widget_get_next_sibling(source);
    gtk_box_remove(self->sources, source);
    g_clear_pointer(&self->doubted, arpad_intake_unref);
    update(self);
}

static void
accept(ArpadImportDialog *self)
{
    G_GNUC_UNUSED g_autoptr(ArpadImportDialog) held = g_object_ref(self);
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));

    if (self->document == NULL) {
        gtk_window_close(GTK_WINDOW(self));
        self->open(window, self->importer);
        return;
    }

    g_autofree char *gains = arpad_words_imported(arpad_importer_get_preview(self->importer));
    const ArpadRevision before = arpad_document_get_revision(self->document);

    if (!arpad_importer_apply(self->importer, self->document)) {
        update(self);
        return;
    }
    gtk_window_close(GTK_WINDOW(self));
    if (arpad_document_get_revision(self->document) != before)
        arpad_toast_undo(window, self->document, gains);
    else
        arpad_toast(window, gains);
}

static gboolean
arpad_import_dialog_close_request(GtkWindow *window)
{
    stop_updating(ARPAD_IMPORT_DIALOG(window));
    return GTK_WINDOW_CLASS(arpad_import_dialog_parent_class)->close_request(window);
}

static void
arpad_import_dialog_finalize(GObject *object)
{
    ArpadImportDialog *self = ARPAD_IMPORT_DIALOG(object);

    g_clear_pointer(&self->doubted, arpad_intake_unref);
    g_clear_object(&self->importer);
    g_ptr_array_unref(self->left_out);
    G_OBJECT_CLASS(arpad_import_dialog_parent_class)->finalize(object);
}

static void
arpad_import_dialog_class_init(ArpadImportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_import_dialog_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = arpad_import_dialog_close_request;
    g_type_ensure(ARPAD_TYPE_BANNER);
    g_type_ensure(ARPAD_TYPE_BUSY_BAR);
    g_type_ensure(ARPAD_TYPE_CONFIRM_BAR);
    arpad_template_install(klass, "arpad-import-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, busy_bar);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, failure);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, doubts);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, differences);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, sources);
    gtk_widget_class_bind_template_child(widget_class, ArpadImportDialog, notes);
    gtk_widget_class_bind_template_callback(widget_class, accept);
    gtk_widget_class_install_action(widget_class, "import.leave-out", NULL, leave_out);
}

static void
arpad_import_dialog_init(ArpadImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->left_out = g_ptr_array_new_with_free_func(g_free);
}

static ArpadImportDialog *
new_dialog(ArpadImporter *importer, const char *title, const char *verb)
{
    ArpadImportDialog *self = g_object_new(ARPAD_TYPE_IMPORT_DIALOG, "title", title, NULL);

    self->importer = g_object_ref(importer);
    gtk_button_set_label(self->accept, verb);
    for (guint i = 0; i < arpad_importer_count_sources(importer); i++) {
        GtkWidget *source = arpad_source_choices_new(importer, i);

        g_signal_connect_swapped(source, "changed", G_CALLBACK(update), self);
        gtk_box_append(self->sources, source);
    }
    return self;
}

void
arpad_import_dialog_import(gpointer window, ArpadImporter *importer, ArpadDocument *document)
{
    ArpadImportDialog *self = new_dialog(importer, _("Import Preview"), _("_Import"));

    self->document = document;
    update(self);
    arpad_present_dialog(self, window);
}

void
arpad_import_dialog_open(gpointer window, ArpadImporter *importer, ArpadOpenFunc open)
{
    ArpadImportDialog *self = new_dialog(importer, _("Preview"), _("_Open"));

    self->open = open;
    arpad_present_dialog(self, window);
    show_preview(self);
}
