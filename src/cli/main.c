#include "arpad-call.h"
#include "arpad-check-words.h"
#include "arpad-date-text.h"
#include "arpad-import.h"
#include "arpad-replace.h"
#include "arpad-visible.h"
#include "arpad-words.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    MAX_NOTES_OF_A_KIND = 20
};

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

static bool
read_input(ArpadImport *import, const char *path)
{
    const bool standard = arpad_call_is_standard(path);
    g_autofree char *name = g_filename_display_name(path);
    const int file = standard ? STDIN_FILENO : open_file(path);

    if (file < 0) {
        tell(name, g_strerror(errno));
        return false;
    }

    g_autoptr(GInputStream) stream = g_unix_input_stream_new(file, !standard);
    g_autoptr(GError) error = NULL;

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

static void
add_findings(GStrvBuilder *notes, const ArpadRatings *ratings)
{
    g_autoptr(GArray) findings = arpad_checks_new(ratings);
    guint count = 0; /* of the kind at hand */

    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);

        if (++count <= MAX_NOTES_OF_A_KIND) {
            g_autofree char *sentence = arpad_check_words_finding(ratings, finding);

            g_strv_builder_add(notes, sentence);
        }
        if (i + 1 < findings->len && finding[1].kind == finding->kind)
            continue;
        if (count > MAX_NOTES_OF_A_KIND) {
            const guint more = count - MAX_NOTES_OF_A_KIND;
            /* Translators: %s is a heading, such as “Missing Results”. */
            g_autofree char *rest = g_strdup_printf(
                ngettext("%s: %u more is not shown.", "%s: %u more are not shown.", more),
                arpad_check_words_kind(finding->kind), more);

            g_strv_builder_add(notes, rest);
        }
        count = 0;
    }
}

static GStrv
collect_notes(const ArpadImport *import, const ArpadRatings *ratings)
{
    g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
    g_autofree char *below_list = arpad_words_below_list(ratings);

    g_strv_builder_addv(notes, (const char **)arpad_import_get_notes(import));
    if (below_list != NULL)
        g_strv_builder_add(notes, below_list);
    add_findings(notes, ratings);
    return g_strv_builder_end(notes);
}

static Status
rate_files(const ArpadCall *call)
{
    g_autoptr(ArpadImport) import = arpad_import_new(
        &(ArpadChoices){ call->encoding }, call->date != 0 ? call->date : arpad_date_today());

    if (call->has_method)
        arpad_import_set_method(import, call->method);
    for (guint i = 0; call->inputs[i] != NULL; i++) {
        if (!read_input(import, call->inputs[i]))
            return STATUS_FAILED;
    }

    g_autoptr(ArpadEvent) event = arpad_import_finish(import);

    arpad_call_apply(call, &event->details);

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_auto(GStrv) notes = collect_notes(import, ratings);
    const ArpadOutcome outcome = { call->writer, ratings, (const char *const *)notes };

    for (guint i = 0; notes[i] != NULL; i++)
        tell(NULL, notes[i]);
    return write_output(call->output, arpad_outcome_write, &outcome);
}

int
main(int argc, char **argv)
{
    g_auto(ArpadCall) call = { 0 };
    g_autoptr(GError) error = NULL;

    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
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
