#include "arpad-call.h"
#include "arpad-date-text.h"
#include "arpad-event-notes.h"
#include "arpad-fill.h"
#include "arpad-import.h"
#include "arpad-language.h"
#include "arpad-replace.h"
#include "arpad-visible.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

typedef enum {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_WRONG_CALL,
} Status;

/* In UTF-8 like all output, where g_printerr() would turn names into question marks. Messages
 * quote the input, which must not steer the terminal. `place` may be NULL. */
static void
tell(const char *place, const char *message)
{
    g_autofree char *before = place != NULL ? g_strconcat(place, ": ", NULL) : g_strdup("");
    g_autofree char *line = g_strconcat(before, message, NULL);
    g_autofree char *visible = arpad_visible_text(line);

    (void)fprintf(stderr, "%s\n", visible);
}

/* As open(), but a folder fails here and not at the first read, whose message is obscure. */
static int
open_file(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return open(path, O_RDONLY | O_CLOEXEC);
    errno = EISDIR;
    return -1;
}

/* NULL once the user has been told why not. */
static GInputStream *
open_input(const char *path)
{
    const bool standard = arpad_call_is_standard(path);
    g_autofree char *name = g_filename_display_name(path);
    const int file = standard ? STDIN_FILENO : open_file(path);

    if (file >= 0)
        return g_unix_input_stream_new(file, !standard);
    tell(name, g_strerror(errno));
    return NULL;
}

/* Returns the notes, or NULL once the user has been told of a failure. */
static GStrv
use_list(ArpadEvent *event, const char *path)
{
    g_autoptr(GInputStream) stream = open_input(path);
    g_autoptr(GError) error = NULL;
    GStrv notes = stream != NULL ? arpad_fill_from_list(event, stream, path, &error) : NULL;

    if (error != NULL)
        tell(NULL, error->message);
    return notes;
}

static bool
read_input(ArpadImport *import, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(GInputStream) stream = open_input(path);
    g_autoptr(GError) error = NULL;

    if (stream == NULL)
        return false;
    if (arpad_import_read(import, stream, name, NULL, &error))
        return true;

    const guint line = arpad_import_get_error_line(import);
    g_autofree char *place = line != 0 ? g_strdup_printf("%s:%u", name, line) : g_strdup(name);

    tell(place, error->message);
    return false;
}

static Status
write_output(const char *path, ArpadWriteFunc write_to, gconstpointer data)
{
    g_autoptr(GError) error = NULL;

    if (path != NULL) {
        /* The local file system alone: the default one would first start the desktop's. */
        g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);

        if (arpad_replace_file(file, write_to, data, NULL, &error))
            return STATUS_DONE;
    } else if (arpad_write_descriptor(STDOUT_FILENO, write_to, data, NULL, &error)) {
        return STATUS_DONE;
    }

    g_autofree char *name =
        path != NULL ? g_filename_display_name(path) : g_strdup(_("Standard output"));

    tell(name, error->message);
    return STATUS_FAILED;
}

static bool
write_string(gconstpointer string, GOutputStream *stream, GCancellable *cancellable, GError **error)
{
    return g_output_stream_write_all(stream, string, strlen(string), NULL, cancellable, error);
}

static gpointer
check_event(gpointer ratings)
{
    GStrvBuilder *notes = g_strv_builder_new();

    arpad_event_notes_add(notes, ratings);
    return notes;
}

/* Waits for the thread of check_event(). */
static GStrv
collect_notes(const ArpadCall *call, const ArpadImport *import, const ArpadEvent *event,
              GStrv list_notes, GThread *checking)
{
    g_autoptr(GStrvBuilder) checked = g_thread_join(checking);
    g_auto(GStrv) findings = g_strv_builder_end(checked);
    g_autoptr(GStrvBuilder) notes = g_strv_builder_new();

    g_strv_builder_addv(notes, (const char **)arpad_import_get_notes(import));
    if (call->date == 0 && arpad_import_lacks_date(import))
        arpad_event_notes_add_assumed_date(notes, event);
    g_strv_builder_addv(notes, (const char **)list_notes);
    g_strv_builder_addv(notes, (const char **)findings);
    return g_strv_builder_end(notes);
}

static void
tell_all(GStrv sentences)
{
    for (guint i = 0; sentences[i] != NULL; i++)
        tell(NULL, sentences[i]);
}

static Status
write_event(ArpadCall *call, const ArpadImport *import, GStrv list_notes, const ArpadEvent *event)
{
    g_autoptr(GError) error = NULL;

    if (!arpad_call_output_find_players(&call->wanted, event, &error)) {
        tell(ARPAD_CLI_NAME, error->message);
        return STATUS_WRONG_CALL;
    }

    const ArpadExport *export = &call->wanted.export;
    g_autoptr(ArpadRatings) ratings = arpad_export_rate(export, event);
    g_auto(GStrv) losses = arpad_format_list_losses(export->format, ratings, &error);

    if (losses == NULL) {
        tell(ARPAD_CLI_NAME, error->message);
        return STATUS_FAILED;
    }

    GThread *checking = g_thread_new("checks", check_event, ratings);
    g_autoptr(ArpadReport) report = arpad_export_build_report(export, ratings);
    g_auto(GStrv) notes = collect_notes(call, import, event, list_notes, checking);
    const ArpadRatedExport rated = { export, ratings, (const char *const *)notes, report };

    tell_all(notes);
    tell_all(losses);
    return write_output(call->output, arpad_export_write, &rated);
}

static Status
rate_files(ArpadCall *call)
{
    g_autoptr(ArpadImport) import =
        arpad_import_new(&call->choices, call->date != 0 ? call->date : arpad_date_today());

    if (call->has_method)
        arpad_import_set_method(import, call->method);
    for (guint i = 0; call->inputs[i] != NULL; i++) {
        if (!read_input(import, call->inputs[i]))
            return STATUS_FAILED;
    }

    g_autoptr(ArpadEvent) event = arpad_import_finish(import);

    arpad_call_apply(call, &event->details);

    g_auto(GStrv) list_notes = call->list != NULL ? use_list(event, call->list) : g_new0(char *, 1);

    return list_notes != NULL ? write_event(call, import, list_notes, event) : STATUS_FAILED;
}

int
main(int argc, char **argv)
{
    g_auto(ArpadCall) call = { 0 };
    g_autoptr(GError) error = NULL;

    arpad_language_init("../../po");
    /* A limit on the size of files is then a failed write with a cause, and not a crash. */
    (void)signal(SIGXFSZ, SIG_IGN);

    if (!arpad_call_parse(&call, argv, &error)) {
        tell(ARPAD_CLI_NAME, error->message);
        tell(NULL, _("For the options, run arpad-cli --help"));
        return STATUS_WRONG_CALL;
    }
    if (call.answer != NULL)
        return write_output(NULL, write_string, call.answer);
    return rate_files(&call);
}
