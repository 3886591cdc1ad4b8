#include "arpad-file-chooser.h"

#include "arpad-message.h"

#include <glib/gi18n.h>

enum {
    /* In characters of up to four bytes, with room for an ending within a file system's 255. */
    LONGEST_NAME = 55
};

typedef struct {
    GtkWindow *parent;
    const char *const *suffixes; /* NULL when opening */
    ArpadChosenFunc chosen;
    ArpadAllChosenFunc all_chosen; /* in its place, where several can be chosen */
    GFile *file;
} Request;

static void
answer(Request *request, bool accepted)
{
    if (request->chosen != NULL)
        request->chosen(request->parent, accepted ? request->file : NULL);
    g_clear_object(&request->file);
    g_object_unref(request->parent);
    g_free(request);
}

static void
replace_answered(Request *request, const char *response)
{
    answer(request, g_str_equal(response, "replace"));
}

static void
ask_to_replace(Request *request)
{
    g_autofree char *name = arpad_file_dup_name(request->file);
    g_autofree char *body =
        g_strdup_printf(_("“%s” already exists. Replacing it will overwrite what it holds."), name);
    AdwMessageDialog *dialog =
        arpad_message_new(request->parent, _("Replace File?"), body, _("_Cancel"));

    arpad_message_add_destructive(dialog, "replace", _("_Replace"));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(replace_answered), request);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Returns whether the name lacked one. */
static bool
add_suffix(Request *request)
{
    g_autofree char *uri = g_file_get_uri(request->file);
    g_autofree char *longer = g_strconcat(uri, ".", request->suffixes[0], NULL);
    g_autofree char *lower = g_ascii_strdown(uri, -1);
    const char *dot = strrchr(lower, '.');

    if (dot != NULL && g_strv_contains(request->suffixes, dot + 1))
        return false;
    g_object_unref(request->file);
    request->file = g_file_new_for_uri(longer);
    return true;
}

static void
hand_over_all(GtkFileChooser *chooser, const Request *request)
{
    g_autoptr(GListModel) chosen = gtk_file_chooser_get_files(chooser);
    g_autoslist(GFile) files = NULL;

    for (guint i = g_list_model_get_n_items(chosen); i-- > 0;)
        files = g_slist_prepend(files, g_list_model_get_item(chosen, i));
    if (files != NULL)
        request->all_chosen(request->parent, files);
}

static void
responded(GtkFileChooser *chooser, int response, Request *request)
{
    if (response == GTK_RESPONSE_ACCEPT && request->all_chosen != NULL)
        hand_over_all(chooser, request);
    else if (response == GTK_RESPONSE_ACCEPT)
        request->file = gtk_file_chooser_get_file(chooser);
    g_object_unref(chooser);

    /* The chooser has asked only about the name as it was typed. */
    if (request->file != NULL && request->suffixes != NULL && add_suffix(request) &&
        g_file_query_exists(request->file, NULL))
        ask_to_replace(request);
    else
        answer(request, true);
}

static void
add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, name);
    if (suffixes == NULL)
        gtk_file_filter_add_pattern(filter, "*");
    for (; suffixes != NULL && *suffixes != NULL; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes);
    gtk_file_chooser_add_filter(chooser, filter);
}

static GtkFileChooser *
new_chooser_in(GtkWindow *parent, GFile *folder, const char *title, GtkFileChooserAction action)
{
    GtkFileChooser *chooser =
        GTK_FILE_CHOOSER(gtk_file_chooser_native_new(title, parent, action, NULL, NULL));

    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    if (folder != NULL)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    return chooser;
}

static GtkFileChooser *
new_chooser(GtkWindow *parent, ArpadDocument *document, const char *title,
            GtkFileChooserAction action)
{
    GFile *source = arpad_document_get_origin(document)->file;
    g_autoptr(GFile) folder = source != NULL ? g_file_get_parent(source) : NULL;

    return new_chooser_in(parent, folder, title, action);
}

static void
show(GtkFileChooser *chooser, Request request)
{
    g_object_ref(request.parent);
    g_signal_connect(chooser, "response", G_CALLBACK(responded),
                     g_memdup2(&request, sizeof request));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static GtkFileChooser *
new_reading_chooser(GtkWindow *parent, ArpadDocument *document, const char *title)
{
    static const char *const suffixes[] = { "arpad", "trf", "trfx", "trf16", "txt",
                                            "pgn",   "csv", "tsv",  "xlsx",  NULL };
    GtkFileChooser *chooser = new_chooser(parent, document, title, GTK_FILE_CHOOSER_ACTION_OPEN);

    add_filter(chooser, _("Events, Tournament Files and Tables"), suffixes);
    add_filter(chooser, _("All Files"), NULL);
    return chooser;
}

void
arpad_choose_file_to_open(GtkWindow *parent, ArpadDocument *document, ArpadChosenFunc chosen)
{
    show(new_reading_chooser(parent, document, _("Open Event")), (Request){ parent, NULL, chosen });
}

void
arpad_choose_files_to_import(GtkWindow *parent, ArpadDocument *document, ArpadAllChosenFunc chosen)
{
    GtkFileChooser *chooser = new_reading_chooser(parent, document, _("Import Files"));

    gtk_file_chooser_set_select_multiple(chooser, TRUE);
    show(chooser, (Request){ parent, .all_chosen = chosen });
}

void
arpad_choose_download(GtkWindow *parent, ArpadFileKind kind, ArpadChosenFunc chosen)
{
    const char *path = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    g_autoptr(GFile) folder = path != NULL ? g_file_new_for_path(path) : NULL;
    GtkFileChooser *chooser =
        new_chooser_in(parent, folder, kind.title, GTK_FILE_CHOOSER_ACTION_OPEN);

    add_filter(chooser, kind.kind, kind.suffixes);
    add_filter(chooser, _("All Files"), NULL);
    show(chooser, (Request){ parent, NULL, chosen });
}

void
arpad_choose_file_to_write(GtkWindow *parent, ArpadDocument *document, ArpadFileKind kind,
                           ArpadChosenFunc chosen)
{
    GtkFileChooser *chooser =
        new_chooser(parent, document, kind.title, GTK_FILE_CHOOSER_ACTION_SAVE);
    g_autofree char *stem = arpad_file_suggest_name(document);
    g_autofree char *name =
        kind.variant != NULL ? g_strdup_printf("%s (%s).%s", stem, kind.variant, kind.suffixes[0])
                             : g_strdup_printf("%s.%s", stem, kind.suffixes[0]);

    gtk_file_chooser_set_current_name(chooser, name);
    add_filter(chooser, kind.kind, kind.suffixes);
    show(chooser, (Request){ parent, kind.suffixes, chosen });
}

AdwMessageDialog *
arpad_file_failure_new(gpointer widget, const char *heading, GFile *file, const GError *error)
{
    g_autofree char *name = arpad_file_dup_name(file);
    /* Translators: a file's name, and why it could not be written. */
    g_autofree char *body = g_strdup_printf(_("“%s” was not written: %s"), name, error->message);

    return arpad_message_new(widget, heading, body, _("_Cancel"));
}

char *
arpad_file_suggest_name(ArpadDocument *document)
{
    g_autofree char *title = arpad_document_dup_title(document);

    return g_strdelimit(g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_NAME)),
                        "/\\:*?\"<>|", '-');
}
