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

static void
report_failure(ArpadWindow *self, const ArpadOpened *opened)
{
    const bool encoding =
        g_error_matches(opened->error, ARPAD_IMPORT_ERROR, ARPAD_IMPORT_ERROR_ENCODING);
    g_autofree char *name = arpad_file_dup_name(opened->file);
    g_autofree char *body =
        opened->error_line != 0
            /* Translators: a file's name, a line's number, and what is wrong there. */
            ? g_strdup_printf(_("“%s”, line %u: %s"), name, opened->error_line,
                              opened->error->message)
            : g_strdup_printf(_("“%s”: %s"), name, opened->error->message);
    AdwMessageDialog *dialog = arpad_message_new(self, _("Could Not Open File"), body,
                                                 encoding ? _("_Cancel") : _("_Close"));

    if (encoding)
        offer_encodings(dialog, opened->file);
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
adopt(ArpadWindow *self, ArpadOpened *opened)
{
    if (!arpad_document_is_untouched(self->document))
        self = arpad_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    arpad_document_replace(self->document, g_steal_pointer(&opened->event), opened->file,
                           opened->is_event_file);
    gtk_window_present(GTK_WINDOW(self));
    arpad_recent_add(opened->file);
    if (opened->notes[0] != NULL)
        show_notes(self, opened->notes);
}

static void
file_opened(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    g_autoptr(ArpadOpened) opened = arpad_open_finish(result);
    const bool cancelled =
        self->close_after_job || g_error_matches(opened->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    arpad_window_end_job(self, true);
    if (cancelled)
        return;
    if (opened->event != NULL) {
        adopt(self, opened);
        return;
    }
    gtk_window_present(GTK_WINDOW(self));
    report_failure(self, opened);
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

    arpad_open_async(file, encoding, arpad_window_start_job(self, ARPAD_JOB_OPEN, text),
                     file_opened, g_object_ref(self));
}

bool
arpad_window_present_file(GtkApplication *application, GFile *file)
{
    for (const GList *link = gtk_application_get_windows(application); link != NULL;
         link = link->next) {
        GFile *saved = ARPAD_IS_WINDOW(link->data)
                           ? arpad_document_get_file(arpad_window_get_document(link->data))
                           : NULL;

        if (saved != NULL && g_file_equal(saved, file)) {
            gtk_window_present(link->data);
            return true;
        }
    }
    return false;
}
