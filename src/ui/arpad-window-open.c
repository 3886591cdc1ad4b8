/* Opening files: events, and whatever else can be read as one. */
#include "arpad-file-chooser.h"
#include "arpad-import.h"
#include "arpad-message.h"
#include "arpad-recent.h"
#include "arpad-storage.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>

static const struct {
    const char *name;
    const char *label;
} encodings[] = {
    { "WINDOWS-1252", N_("Western (Windows-1252)") },
    { "WINDOWS-1250", N_("Central European (Windows-1250)") },
    { "WINDOWS-1251", N_("Cyrillic (Windows-1251)") },
    { "WINDOWS-1253", N_("Greek (Windows-1253)") },
    { "WINDOWS-1254", N_("Turkish (Windows-1254)") },
    { "WINDOWS-1255", N_("Hebrew (Windows-1255)") },
    { "WINDOWS-1256", N_("Arabic (Windows-1256)") },
    { "WINDOWS-1257", N_("Baltic (Windows-1257)") },
    { "IBM850", N_("Western (DOS)") },
    { "MACINTOSH", N_("Western (Mac)") },
    { "GB18030", N_("Chinese (GB 18030)") },
    { "SHIFT_JIS", N_("Japanese (Shift JIS)") },
    { "UTF-16", N_("Unicode (UTF-16)") },
};

static void
encoding_chosen(AdwMessageDialog *dialog, const char *response, GFile *file)
{
    const guint choice =
        gtk_drop_down_get_selected(GTK_DROP_DOWN(adw_message_dialog_get_extra_child(dialog)));

    arpad_window_open(ARPAD_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(dialog))), file,
                      encodings[choice].name);
}

static void
offer_encodings(AdwMessageDialog *dialog, GFile *file)
{
    GtkStringList *labels = gtk_string_list_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_append(labels, _(encodings[i].label));

    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Encoding"), -1);
    adw_message_dialog_set_extra_child(dialog, choice);
    arpad_message_suggest(dialog, "retry", _("_Open"));
    g_object_set_data_full(G_OBJECT(dialog), "arpad-file", g_object_ref(file), g_object_unref);
    g_signal_connect(dialog, "response::retry", G_CALLBACK(encoding_chosen), file);
}

static char *
describe_failure(const char *name, const ArpadOpened *opened)
{
    if (opened->error_line == 0)
        return g_strdup_printf(_("“%s”: %s"), name, opened->error->message);
    /* Translators: a file's name, a line's number, and what is wrong there. */
    return g_strdup_printf(_("“%s”, line %u: %s"), name, opened->error_line,
                           opened->error->message);
}

static void
report_failure(ArpadWindow *self, const ArpadOpened *opened)
{
    const bool encoding =
        g_error_matches(opened->error, ARPAD_IMPORT_ERROR, ARPAD_IMPORT_ERROR_ENCODING);
    g_autofree char *name = arpad_file_dup_name(opened->origin.file);
    g_autofree char *body = describe_failure(name, opened);
    AdwMessageDialog *dialog = arpad_message_new(self, _("Could Not Open File"), body,
                                                 encoding ? _("_Cancel") : _("_Close"));

    if (encoding)
        offer_encodings(dialog, opened->origin.file);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
show_notes(ArpadWindow *self, GStrv notes)
{
    g_autofree char *text = g_strjoinv("\n\n", notes);
    AdwMessageDialog *dialog = arpad_message_new(self, _("Notes on the File"), NULL, _("_Close"));
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "xalign", 0.0, "max-width-chars", 50, NULL);

    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                             GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                             "propagate-natural-width", TRUE, "max-content-height", 300, NULL));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
report_unreadable_draft(ArpadWindow *self, const ArpadOpened *opened, ArpadDraftFolder *folder)
{
    g_autofree char *path = g_file_get_parse_name(opened->origin.file);
    g_autofree char *cause = describe_failure(path, opened);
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
adopt(ArpadWindow *self, ArpadOpened *opened)
{
    arpad_document_replace(self->document, g_steal_pointer(&opened->event), &opened->origin);
    gtk_window_present(GTK_WINDOW(self));
    arpad_recent_add(opened->origin.file);
    if (opened->notes[0] != NULL)
        show_notes(self, opened->notes);
}

static void
adopt_draft(ArpadWindow *self, ArpadOpened *opened, ArpadDraftFolder *folder)
{
    arpad_draft_recover(self->draft, folder, g_steal_pointer(&opened->event));
    gtk_window_present(GTK_WINDOW(self));
    adw_toast_set_timeout(arpad_toast(self, _("Unsaved changes were recovered")), 0);
}

static void
file_opened(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    g_autoptr(ArpadOpened) opened = arpad_open_finish(result);
    g_autoptr(ArpadDraftFolder) folder = g_steal_pointer(&self->recovering);
    const bool reloading = self->reloading;
    const bool cancelled = self->close_after_job || opened == NULL;

    g_clear_object(&self->opening);
    self->reloading = false;
    arpad_window_end_job(self, true);
    if (cancelled)
        return;
    if (opened->event == NULL)
        gtk_window_present(GTK_WINDOW(self));

    if (opened->event != NULL && folder != NULL)
        adopt_draft(choose_window(self, false), opened, folder);
    else if (opened->event != NULL)
        adopt(choose_window(self, reloading), opened);
    else if (folder != NULL)
        report_unreadable_draft(self, opened, folder);
    else
        report_failure(self, opened);
}

static void
start_reloading(ArpadWindow *self)
{
    self->reloading = true;
    self->reloading_revision = arpad_document_get_revision(self->document);
    arpad_window_open(self, arpad_document_get_file(self->document), NULL);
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
    if (file != NULL && !arpad_window_present_file(gtk_window_get_application(window), file))
        arpad_window_open(ARPAD_WINDOW(window), file, NULL);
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
arpad_window_open(ArpadWindow *self, GFile *file, const char *encoding)
{
    g_autofree char *name = arpad_file_dup_name(file);
    g_autofree char *text = g_strdup_printf(_("Opening “%s”…"), name);

    self->opening = g_object_ref(file);
    arpad_open_async(file, encoding, arpad_window_start_job(self, ARPAD_JOB_OPEN, text),
                     file_opened, g_object_ref(self));
}

void
arpad_window_recover(ArpadWindow *self, ArpadDraftFolder *folder)
{
    g_autoptr(GFile) file = arpad_draft_folder_dup_event_file(folder);
    g_auto(ArpadOrigin) origin = arpad_draft_folder_read_origin(folder);

    if (origin.is_event_file)
        self->opening = g_steal_pointer(&origin.file);
    self->recovering = arpad_draft_folder_ref(folder);
    arpad_open_async(file, NULL,
                     arpad_window_start_job(self, ARPAD_JOB_OPEN, _("Recovering unsaved changes…")),
                     file_opened, g_object_ref(self));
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
