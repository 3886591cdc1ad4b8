/* The ways into the open event: Import, dropping and pasting. */
#include "arpad-file-chooser.h"
#include "arpad-focus.h"
#include "arpad-import-dialog.h"
#include "arpad-paste.h"
#include "arpad-window-private.h"

static void
import_files(GtkWindow *window, const GSList *files)
{
    g_autoptr(ArpadImporter) importer = arpad_importer_new();

    for (; files != NULL; files = files->next)
        arpad_importer_add_file(importer, files->data);
    arpad_import_dialog_import(window, importer, ARPAD_WINDOW(window)->document);
}

static void
import_text(ArpadWindow *self, const char *text)
{
    g_autoptr(ArpadImporter) importer = arpad_importer_new();

    arpad_importer_add_text(importer, text);
    arpad_import_dialog_import(self, importer, self->document);
}

static void
choose_files(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (arpad_finish_typing(self, "win.import"))
        arpad_choose_files_to_import(self, arpad_window_get_document(self), import_files);
}

static void
take_text(GSimpleAction *action, GVariant *text, gpointer self)
{
    import_text(self, g_variant_get_string(text, NULL));
}

/* Lines of a results list go to the field that takes them typed, where a fault can be mended. */
static void
pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(ArpadWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));

    if (text == NULL || !arpad_is_in_open_window(self) || arpad_window_find_dialog(self) != NULL)
        return;

    g_autofree char *lines = g_strchomp(g_strdup(text));
    const bool in_games_field = GTK_IS_EDITABLE(focus) && arpad_holds_focus(self->games_bin);

    if (strpbrk(lines, "\r\n") == NULL || in_games_field) {
        /* GTK 4.22 leaves the field's action for this off if the clipboard was empty before. */
        if (GTK_IS_TEXT(focus))
            g_signal_emit_by_name(focus, "paste-clipboard");
    } else if (arpad_paste_is_for_typing(text, arpad_document_get_event(self->document))) {
        arpad_games_page_enter(arpad_window_turn_to_games(self), lines);
    } else {
        import_text(self, text);
    }
}

/* Several lines are meant for the event, wherever the focus is. */
static void
paste(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(self), NULL, pasted, g_object_ref(self));
}

static bool
is_event_file(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return g_str_has_suffix(name, ".arpad");
}

/* One file is opened if it is an event of its own, or if there is nothing here for it to join. */
static void
take_files(ArpadWindow *self, const GSList *files)
{
    if (files->next == NULL && self->job == ARPAD_JOB_NONE &&
        (arpad_document_is_untouched(self->document) || is_event_file(files->data)))
        arpad_window_open_or_present(self, files->data);
    else
        import_files(GTK_WINDOW(self), files);
}

static gboolean
dropped(GtkDropTarget *target, const GValue *value, double x, double y, ArpadWindow *self)
{
    if (arpad_window_find_dialog(self) != NULL || g_value_peek_pointer(value) == NULL)
        return FALSE;
    if (G_VALUE_HOLDS_STRING(value))
        import_text(self, g_value_get_string(value));
    else
        take_files(self, g_value_get_boxed(value));
    return TRUE;
}

void
arpad_window_add_import_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "import", choose_files },
        { "import-text", take_text, "s" },
        { "paste", paste },
    };
    GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    /* Before the fields, which would take a file's name as text. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    g_signal_connect(target, "drop", G_CALLBACK(dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
