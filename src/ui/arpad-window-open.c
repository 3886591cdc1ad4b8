/* Opening files: events, and whatever else can be read as one. */
#include "arpad-file-chooser.h"
#include "arpad-import-dialog.h"
#include "arpad-import-words.h"
#include "arpad-message.h"
#include "arpad-recent.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>

static void
report_failure(ArpadWindow *self, ArpadImporter *importer)
{
    g_autofree char *body = arpad_words_import_failure(importer);

    arpad_message_show(self, _("Could Not Open File"), body);
}

static void
report_unreadable_draft(ArpadWindow *self, const ArpadIntake *intake, ArpadDraftFolder *folder)
{
    g_autofree char *path = g_file_get_parse_name(intake->origin.file);
    g_autofree char *cause = arpad_words_failure(path, intake->error_line, intake->error);
    g_autofree char *body =
        g_strdup_printf(_("Unsaved changes from an earlier run can’t be read. They are kept, and "
                          "tried again at the next launch.\n\n%s"),
                        cause);
    AdwMessageDialog *dialog =
        arpad_message_new(self, _("Could Not Recover Changes"), body, _("_Keep"));

    arpad_message_add_destructive(dialog, "delete", _("_Delete Them"));
    g_object_set_data_full(G_OBJECT(dialog), "arpad-draft", arpad_draft_folder_ref(folder),
                           (GDestroyNotify)arpad_draft_folder_unref);
    g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(arpad_draft_folder_remove),
                             folder);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Work that was done in the window while the file was being read is never replaced, nor is the
 * event that a dialog was opened for. */
static ArpadWindow *
choose_window(ArpadWindow *self, bool reloading)
{
    const bool unchanged =
        reloading ? arpad_document_get_revision(self->document) == self->reloading_revision
                  : arpad_document_is_untouched(self->document);

    if (unchanged && arpad_window_find_dialog(self) == NULL)
        return self;
    return arpad_window_new(gtk_window_get_application(GTK_WINDOW(self)));
}

static void
adopt(ArpadWindow *self, ArpadImporter *importer)
{
    const ArpadOrigin *origin = &arpad_importer_get_preview(importer)->intake->origin;
    GFile *file = arpad_importer_get_source(importer, 0)->file;

    arpad_document_replace(self->document, arpad_importer_take_event(importer), origin);
    gtk_window_present(GTK_WINDOW(self));
    if (file != NULL)
        arpad_recent_add(file);
}

static void
previewed(gpointer self, ArpadImporter *importer)
{
    adopt(choose_window(self, false), importer);
}

static void
adopt_draft(ArpadWindow *self, ArpadImporter *importer, ArpadDraftFolder *folder)
{
    arpad_draft_recover(self->draft, folder, arpad_importer_take_event(importer));
    gtk_window_present(GTK_WINDOW(self));
    adw_toast_set_timeout(arpad_toast(self, _("Unsaved changes were recovered")), 0);
}

static void
file_opened(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    ArpadImporter *importer = ARPAD_IMPORTER(source);
    g_autoptr(ArpadDraftFolder) folder = g_steal_pointer(&self->recovering);
    const bool reloading = self->reloading;
    const bool cancelled = !arpad_importer_update_finish(importer, result) || self->close_after_job;

    g_clear_object(&self->opening);
    self->reloading = false;
    arpad_window_end_job(self, true);
    if (cancelled)
        return;

    const ArpadIntake *intake = arpad_importer_get_preview(importer)->intake;
    const bool asks = folder == NULL && arpad_intake_needs_preview(intake);

    if (asks || intake->error != NULL)
        gtk_window_present(GTK_WINDOW(self));

    if (asks)
        arpad_import_dialog_open(self, importer, previewed);
    else if (intake->error == NULL && folder != NULL)
        adopt_draft(choose_window(self, false), importer, folder);
    else if (intake->error == NULL)
        adopt(choose_window(self, reloading), importer);
    else if (folder != NULL)
        report_unreadable_draft(self, intake, folder);
    else
        report_failure(self, importer);
}

static void
start_job(ArpadWindow *self, ArpadImporter *importer, const char *text)
{
    arpad_importer_update_async(importer, NULL, arpad_window_start_job(self, ARPAD_JOB_OPEN, text),
                                file_opened, g_object_ref(self));
    arpad_busy_bar_watch(self->busy_bar, arpad_importer_get_progress(importer));
}

static void
start_opening(ArpadWindow *self, GFile *file, const char *text)
{
    g_autoptr(ArpadImporter) importer = arpad_importer_new();

    arpad_importer_add_file(importer, file);
    start_job(self, importer, text);
}

static void
start_reloading(ArpadWindow *self)
{
    self->reloading = true;
    self->reloading_revision = arpad_document_get_revision(self->document);
    arpad_window_open(self, arpad_document_get_file(self->document));
}

static void
reload(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    ArpadWindow *self = data;

    if (arpad_document_get_file(self->document) == NULL)
        return;
    if (!arpad_document_is_modified(self->document)) {
        start_reloading(self);
        return;
    }

    AdwMessageDialog *dialog = arpad_message_new(
        self, _("Discard Changes and Reload?"),
        _("What was changed here since the last save will be lost. Save As keeps both."),
        _("_Cancel"));

    arpad_message_add_destructive(dialog, "reload", _("_Discard and Reload"));
    arpad_message_call_after(dialog, "reload", (ArpadAfterFunc)start_reloading, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static bool
holds_file(ArpadWindow *self, GFile *file)
{
    const ArpadOrigin *origin = arpad_document_get_origin(self->document);

    return arpad_same_file(self->opening, file) ||
           (arpad_same_file(origin->file, file) &&
            (origin->is_event_file || arpad_origin_look(origin) != ARPAD_FILE_CHANGED));
}

static void
file_chosen(GtkWindow *window, GFile *file)
{
    if (file != NULL)
        arpad_window_open_or_present(ARPAD_WINDOW(window), file);
}

static void
choose_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_choose_file_to_open(self, arpad_window_get_document(self), file_chosen);
}

static void
open_recent(GSimpleAction *action, GVariant *uri, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    file_chosen(self, file);
}

void
arpad_window_add_open_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "open", choose_file },
        { "reload", reload },
        { "open-recent", open_recent, "s" },
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->busy_bar, "show", G_CALLBACK(gtk_widget_show), self);
}

void
arpad_window_open(ArpadWindow *self, GFile *file)
{
    g_autofree char *name = arpad_file_dup_name(file);
    g_autofree char *text = g_strdup_printf(_("Opening “%s”…"), name);

    self->opening = g_object_ref(file);
    start_opening(self, file, text);
}

void
arpad_window_open_text(ArpadWindow *self, const char *text)
{
    g_autoptr(ArpadImporter) importer = arpad_importer_new();

    arpad_importer_add_text(importer, text);
    start_job(self, importer, _("Reading…"));
}

void
arpad_window_open_or_present(ArpadWindow *self, GFile *file)
{
    if (!arpad_window_present_file(gtk_window_get_application(GTK_WINDOW(self)), file))
        arpad_window_open(self, file);
}

void
arpad_window_recover(ArpadWindow *self, ArpadDraftFolder *folder)
{
    g_autoptr(GFile) file = arpad_draft_folder_dup_event_file(folder);
    g_auto(ArpadOrigin) origin = arpad_draft_folder_read_origin(folder);

    if (origin.is_event_file)
        self->opening = g_steal_pointer(&origin.file);
    self->recovering = arpad_draft_folder_ref(folder);
    start_opening(self, file, _("Recovering unsaved changes…"));
}

bool
arpad_window_present_file(GtkApplication *application, GFile *file)
{
    for (const GList *link = gtk_application_get_windows(application); link != NULL;
         link = link->next) {
        if (!ARPAD_IS_WINDOW(link->data) || !holds_file(link->data, file))
            continue;
        /* One that is still reading it appears by itself. */
        if (gtk_widget_get_visible(link->data))
            gtk_window_present(link->data);
        return true;
    }
    return false;
}
