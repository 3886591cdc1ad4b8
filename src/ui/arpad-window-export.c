/* Exporting: from the choice of what to write, through the file's name, to how it went. */
#include "arpad-export-dialog.h"
#include "arpad-export.h"
#include "arpad-file-chooser.h"
#include "arpad-focus.h"
#include "arpad-message.h"
#include "arpad-settings.h"
#include "arpad-window-private.h"

#include <glib/gi18n.h>
#include <langinfo.h>

static void choose_file(ArpadWindow *self);

static void
report_failure(ArpadWindow *self, GFile *file, const GError *error)
{
    AdwMessageDialog *dialog = arpad_file_failure_new(self, _("Could Not Export"), file, error);

    arpad_message_suggest(dialog, "elsewhere", _("_Export Elsewhere…"));
    arpad_message_call_after(dialog, "elsewhere", (ArpadAfterFunc)choose_file, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void
exported(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    g_autoptr(GError) error = NULL;
    const bool written = arpad_export_finish(result, &error);
    g_autofree char *name = arpad_file_dup_name(arpad_export_get_file(result));
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);

    if (written)
        arpad_toast(self, done);
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        report_failure(self, arpad_export_get_file(result), error);
    arpad_window_end_job(self, written);
}

static void
export_to(GtkWindow *window, GFile *file)
{
    ArpadWindow *self = ARPAD_WINDOW(window);

    if (file != NULL)
        arpad_export_async(self->document, &self->export, file,
                           arpad_window_start_job(self, ARPAD_JOB_EXPORT, _("Exporting…")),
                           exported, g_object_ref(self));
}

/* What tells the file's name from that of the summary, and from the event's own file; or NULL. */
static const char *
get_variant(const ArpadWindow *self, const ArpadFormatInfo *info)
{
    GFile *source = arpad_document_get_origin(self->document)->file;

    if (info->shows_report && self->export.report.kind != ARPAD_REPORT_SUMMARY)
        return arpad_report_kind_get_name(self->export.report.kind);

    g_autofree char *name = source != NULL ? g_file_get_basename(source) : NULL;
    const ArpadFormat format = arpad_format_for_path(name);

    /* Translators: a noun, added to a file's name. */
    return name != NULL && format == self->export.format ? C_("file name", "Export") : NULL;
}

static void
choose_file(ArpadWindow *self)
{
    const ArpadFormatInfo *info = arpad_format_get_info(self->export.format);
    /* Translators: a format, such as PDF or Web Page. */
    g_autofree char *title = g_strdup_printf(_("Export as %s"), _(info->name));
    const ArpadFileKind kind = { title, _(info->name), info->suffixes, get_variant(self, info) };

    arpad_choose_file_to_write(GTK_WINDOW(self), self->document, kind, export_to);
}

static void
show_dialog(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(GTK_WINDOW(self), "win.export"))
        arpad_export_dialog_show(self, &ARPAD_WINDOW(self)->export);
}

static void
export_pdf(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(GTK_WINDOW(self), "win.export-pdf"))
        arpad_window_export(
            self, &(ArpadExport){ ARPAD_FORMAT_PDF, .report.paper = arpad_recall_paper() });
}

void
arpad_window_export(ArpadWindow *self, const ArpadExport *export)
{
    const bool decimal_comma = self->export.decimal_comma;

    arpad_export_clear(&self->export);
    self->export = arpad_export_copy(export);
    /* That choice is kept for the next spreadsheet. */
    if (export->format != ARPAD_FORMAT_CSV)
        self->export.decimal_comma = decimal_comma;
    choose_file(self);
}

void
arpad_window_add_export_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "export", show_dialog },
        { "export-pdf", export_pdf },
    };

    /* A spreadsheet reads numbers as its locale writes them. */
    self->export =
        (ArpadExport){ ARPAD_FORMAT_PDF, .decimal_comma = *nl_langinfo(RADIXCHAR) == ',' };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
