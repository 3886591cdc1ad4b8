/* Saving and exporting, and the question before unsaved changes are lost. */
#include "arpad-file-chooser.h"
#include "arpad-message.h"
#include "arpad-recent.h"
#include "arpad-storage.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>

static void
report_failure(ArpadWindow *self, const char *name, const GError *error)
{
    const bool saving = self->job == ARPAD_JOB_SAVE;
    /* Translators: a file's name, and why it could not be written. */
    g_autofree char *body = g_strdup_printf(_("“%s” was not written: %s"), name, error->message);

    arpad_message_show(self, saving ? _("Could Not Save") : _("Could Not Export"), body);
}

static void
file_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    g_autoptr(GError) error = NULL;
    const bool written = arpad_write_finish(result, &error);
    g_autofree char *name = arpad_file_dup_name(arpad_write_get_file(result));
    g_autofree char *exported = g_strdup_printf(_("Exported “%s”"), name);

    if (written && self->job == ARPAD_JOB_SAVE)
        arpad_recent_add(arpad_write_get_file(result));
    else if (written)
        arpad_toast(self, exported);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        report_failure(self, name, error);
    arpad_window_end_job(self, written);
}

static void
save_to(GtkWindow *window, GFile *file)
{
    ArpadWindow *self = ARPAD_WINDOW(window);

    if (file == NULL)
        self->close_after_job = false;
    else
        arpad_save_async(self->document, file,
                         arpad_window_start_job(self, ARPAD_JOB_SAVE, _("Saving…")), file_written,
                         g_object_ref(self));
}

static void
export_to(GtkWindow *window, GFile *file)
{
    ArpadWindow *self = ARPAD_WINDOW(window);

    if (file != NULL)
        arpad_export_pdf_async(self->document, file,
                               arpad_window_start_job(self, ARPAD_JOB_EXPORT, _("Exporting…")),
                               file_written, g_object_ref(self));
}

static void
save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_choose_file_to_write(self, arpad_window_get_document(self),
                               (ArpadFileKind){ _("Save Event"), _("Arpad Events"), "arpad" },
                               save_to);
}

static void
save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GFile *file = arpad_document_get_file(arpad_window_get_document(self));

    if (file != NULL)
        save_to(self, file);
    else
        save_as(action, parameter, self);
}

static void
export_pdf(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    arpad_choose_file_to_write(self, arpad_window_get_document(self),
                               (ArpadFileKind){ _("Export as PDF"), _("PDF Documents"), "pdf" },
                               export_to);
}

static void
save_answered(ArpadWindow *self, const char *response)
{
    self->save_question = NULL;
    if (g_str_equal(response, "save")) {
        self->close_after_job = true;
        save(NULL, NULL, self);
    }
}

void
arpad_window_add_save_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "save", save },
        { "save-as", save_as },
        { "export-pdf", export_pdf },
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void
arpad_window_ask_to_save(ArpadWindow *self)
{
    if (self->save_question == NULL) {
        g_autofree char *title = arpad_document_dup_title(self->document);
        g_autofree char *body = g_strdup_printf(
            _("“%s” has unsaved changes. Changes that are not saved will be lost."), title);
        AdwMessageDialog *dialog = arpad_message_new(self, _("Save Changes?"), body, _("_Cancel"));

        adw_message_dialog_add_response(dialog, "discard", _("_Discard"));
        adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
        arpad_message_suggest(dialog, "save", _("_Save"));
        g_signal_connect_object(dialog, "response", G_CALLBACK(save_answered), self,
                                G_CONNECT_SWAPPED);
        arpad_message_call_after(dialog, "discard", (ArpadAfterFunc)gtk_window_destroy, self);
        self->save_question = GTK_WINDOW(dialog);
    }
    gtk_window_present(self->save_question);
}
