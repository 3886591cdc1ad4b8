/* Saving, and the question before unsaved changes are lost. */
#include "arpad-file-chooser.h"
#include "arpad-focus.h"
#include "arpad-message.h"
#include "arpad-recent.h"
#include "arpad-storage.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>

static void save_to(GtkWindow *window, GFile *file);

static void
failure_answered(ArpadWindow *self, const char *response)
{
    if (g_str_equal(response, "overwrite")) {
        arpad_document_accept_file(self->document);
        save_to(GTK_WINDOW(self), arpad_document_get_file(self->document));
    } else if (!g_str_equal(response, "close")) {
        g_action_group_activate_action(G_ACTION_GROUP(self), response, NULL);
    }
}

static AdwMessageDialog *
ask_about_outside_change(ArpadWindow *self, const char *name)
{
    g_autofree char *body =
        g_strdup_printf(_("Another program has changed “%s” since it was opened or saved here. "
                          "Writing over it loses those changes."),
                        name);
    AdwMessageDialog *dialog =
        arpad_message_new(self, _("File Changed on Disk"), body, _("_Cancel"));

    arpad_message_add_destructive(dialog, "overwrite", _("_Overwrite"));
    return dialog;
}

/* The response that tries again elsewhere is the name of its action. */
static void
report_failure(ArpadWindow *self, GFile *file, const GError *error)
{
    g_autofree char *name = arpad_file_dup_name(file);
    AdwMessageDialog *dialog = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)
                                   ? ask_about_outside_change(self, name)
                                   : arpad_file_failure_new(self, _("Could Not Save"), file, error);

    arpad_message_suggest(dialog, "save-as", _("Save _As…"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(failure_answered), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
file_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    g_autoptr(GError) error = NULL;
    const bool written = arpad_save_finish(result, &error);

    if (written)
        arpad_recent_add(arpad_save_get_file(result));
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        report_failure(self, arpad_save_get_file(result), error);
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
save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const ArpadFileKind kind = { _("Save Event"), _("Arpad Events"),
                                 arpad_format_get_info(ARPAD_FORMAT_EVENT)->suffixes };

    if (arpad_finish_typing(GTK_WINDOW(self), "win.save-as"))
        arpad_choose_file_to_write(self, arpad_window_get_document(self), kind, save_to);
}

static void
save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    GFile *file = arpad_document_get_file(arpad_window_get_document(self));

    if (file == NULL)
        save_as(action, parameter, self);
    else if (arpad_finish_typing(GTK_WINDOW(self), "win.save"))
        save_to(self, file);
}

static void
save_answered(ArpadWindow *self, const char *response)
{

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
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void
arpad_window_ask_to_save(ArpadWindow *self)
{

    g_autofree char *title = arpad_document_dup_title(self->document);
    g_autofree char *body =
        arpad_document_is_modified(self->document)
            ? g_strdup_printf(
                  _("“%s” has unsaved changes. Changes that are not saved will be lost."), title)
            : g_strdup_printf(_("The file of “%s” has changed or gone, so this window may hold the "
                                "only copy of what it shows."),
                              title);
    AdwMessageDialog *dialog = arpad_message_new(self, _("Save Changes?"), body, _("_Cancel"));

    arpad_message_add_destructive(dialog, "discard", _("_Discard"));
    arpad_message_suggest(dialog, "save", _("_Save"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(save_answered), self, G_CONNECT_SWAPPED);
    arpad_message_call_after(dialog, "discard", (ArpadAfterFunc)arpad_window_discard, self);
    gtk_window_present(GTK_WINDOW(dialog));
}
