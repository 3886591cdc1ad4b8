#include "arpad-fuzz.h"

#include "arpad-check-words.h"
#include "arpad-event-file.h"
#include "arpad-import.h"
#include "arpad-json.h"
#include "arpad-trf-write.h"
#include "arpad-writers.h"

#include <jansson.h>

#define TODAY ARPAD_DATE(2030, 6, 15)
#define FILE_SEPARATOR "\x1c"

static void
assert_text(ArpadSlice text)
{
    g_assert_true(text.len > 0 && g_utf8_validate_len(text.str, text.len, NULL));
}

static ArpadSlice
written(GOutputStream *stream)
{
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);

    return (ArpadSlice){ g_memory_output_stream_get_data(memory),
                         g_memory_output_stream_get_data_size(memory) };
}

static bool
read_file(ArpadImport *import, ArpadSlice file, GError **error)
{
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(file.str, (gssize)file.len, NULL);

    return arpad_import_read(import, stream, "file", NULL, error);
}

static GOutputStream *
save(const ArpadEvent *event)
{
    GOutputStream *stream = g_memory_output_stream_new_resizable();
    g_autoptr(GError) error = NULL;

    arpad_event_file_write(event, stream, NULL, &error);
    g_assert_no_error(error);
    return stream;
}

static ArpadEvent *
reopen(GOutputStream *stream)
{
    g_autoptr(ArpadImport) import = arpad_import_new(NULL, TODAY);
    g_autoptr(GError) error = NULL;

    read_file(import, written(stream), &error);
    g_assert_no_error(error);
    return arpad_import_finish(import);
}

static void
assert_same(GOutputStream *first, GOutputStream *second)
{
    const ArpadSlice before = written(first);
    const ArpadSlice after = written(second);

    g_assert_cmpmem(before.str, before.len, after.str, after.len);
}

static void
assert_reopens(const ArpadEvent *event)
{
    g_autoptr(GOutputStream) first = save(event);
    g_autoptr(ArpadEvent) reopened = reopen(first);
    g_autoptr(GOutputStream) second = save(reopened);

    assert_same(first, second);
}

static void
check(const ArpadRatings *ratings)
{
    g_autoptr(GArray) findings = arpad_checks_new(ratings);

    for (guint i = 0; i < findings->len; i++) {
        g_autofree char *sentence =
            arpad_check_words_finding(ratings, &g_array_index(findings, ArpadFinding, i));

        assert_text(arpad_slice_of(sentence));
    }
}

/* No control character but the ends of lines may reach a terminal. */
static void
assert_harmless(ArpadSlice text)
{
    assert_text(text);
    for (const char *at = text.str; at < arpad_slice_end(text); at = g_utf8_next_char(at))
        g_assert_true(*at == '\n' ||
                      arpad_slice_starts(arpad_slice(at, arpad_slice_end(text)), "\r\n") ||
                      !g_unichar_iscntrl(g_utf8_get_char(at)));
}

/* A name that became a tag would be closed by none, and so would not parse. */
static void
assert_body_parses(ArpadSlice page)
{
    const GMarkupParser nothing = { 0 };
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&nothing, 0, NULL, NULL);
    const char *body = g_strstr_len(page.str, (gssize)page.len, "<body>");

    g_assert_true(g_markup_parse_context_parse(
        context, body, arpad_slice_end(page) - body - (gssize)strlen("</html>\n"), NULL));
    g_assert_true(g_markup_parse_context_end_parse(context, NULL));
}

static void
write_reports(const ArpadRatings *ratings)
{
    static const ArpadFormat formats[] = { ARPAD_FORMAT_TEXT, ARPAD_FORMAT_CSV, ARPAD_FORMAT_HTML };
    const ArpadMethod method = arpad_ratings_get_event(ratings)->details.rules.method;

    /* Each method takes the reports in another order and format, as all would be slow. */
    for (guint kind = 0; kind < ARPAD_N_REPORTS; kind++) {
        g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
        const ArpadExport export = {
            .format = formats[(method + kind) % G_N_ELEMENTS(formats)],
            .report = { .kind = kind,
                        .order = method % ARPAD_N_REPORT_ORDERS,
                        .ladder_games = true },
        };

        g_assert_true(
            arpad_export_write(&(ArpadRatedExport){ &export, ratings }, stream, NULL, NULL));
        assert_harmless(written(stream));
        if (export.format == ARPAD_FORMAT_HTML)
            assert_body_parses(written(stream));
    }
}

/* NULL if it is refused. */
static GOutputStream *
write_trf(const ArpadEvent *event)
{
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GError) error = NULL;

    if (arpad_trf_write(ratings, stream, NULL, &error))
        return g_steal_pointer(&stream);
    fuzz_assert_refusal(error);
    return NULL;
}

/* What is read from a TRF of Arpad's is all that it holds, and so gives the same file again. */
static void
assert_trf_reopens(const ArpadEvent *event)
{
    g_autoptr(GOutputStream) first = write_trf(event);

    if (first == NULL)
        return;

    g_autoptr(ArpadEvent) reopened = reopen(first);
    g_autoptr(GOutputStream) second = write_trf(reopened);

    assert_harmless(written(first));
    assert_same(first, second);
}

/* A figure that is infinite or not a number would not parse. */
static void
write_json(const ArpadRatings *ratings, const char *const *notes)
{
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();

    g_assert_true(arpad_json_write(ratings, notes, stream, NULL, NULL));

    const ArpadSlice text = written(stream);
    json_t *json = json_loadb(text.str, text.len, 0, NULL);

    g_assert_cmpuint(json_array_size(json_object_get(json, "players")), ==,
                     arpad_event_count_players(arpad_ratings_get_event(ratings)));
    g_assert_nonnull(json);
    assert_harmless(text);
    json_decref(json);
}

void
fuzz_event(ArpadEvent *event, const char *const *notes)
{
    const ArpadMethod own = event->details.rules.method;

    assert_reopens(event);
    assert_trf_reopens(event);
    for (guint method = 0; method < ARPAD_N_METHODS; method++) {
        event->details.rules.method = (ArpadMethod)method;

        g_autoptr(ArpadRatings) ratings = arpad_rate(event);

        check(ratings);
        write_reports(ratings);
        write_json(ratings, notes);
    }
    event->details.rules.method = own;
}

void
fuzz_assert_refusal(const GError *error)
{
    g_assert_true(error != NULL && error->domain == ARPAD_IMPORT_ERROR);
    assert_text(arpad_slice_of(error->message));
}

static bool
import_files(ArpadSlice input, const char *encoding, GError **error)
{
    g_autoptr(ArpadImport) import = arpad_import_new(&(ArpadChoices){ (char *)encoding }, TODAY);

    do {
        const ArpadSlice file = arpad_slice_cut(&input, FILE_SEPARATOR);

        if (!read_file(import, file, error)) {
            fuzz_assert_refusal(*error);
            g_assert_cmpuint(arpad_import_get_error_line(import), <=, file.len + 1);
            return false;
        }
    } while (input.len > 0);

    g_autoptr(ArpadEvent) event = arpad_import_finish(import);

    fuzz_event(event, arpad_import_get_notes(import));
    return true;
}

void
fuzz_files(ArpadSlice input)
{
    g_autoptr(GError) error = NULL;

    /* As a user does who is told to choose the encoding. */
    if (!import_files(input, NULL, &error) && error->code == ARPAD_IMPORT_ERROR_ENCODING) {
        g_clear_error(&error);
        import_files(input, arpad_slice_starts(input, "\xff\xfe") ? "UTF-16" : "WINDOWS-1252",
                     &error);
    }
}

void
fuzz_file(ArpadSlice file, const ArpadChoices *choices)
{
    g_autoptr(ArpadImport) import = arpad_import_new(choices, TODAY);
    g_autoptr(GError) error = NULL;
    const bool ok = read_file(import, file, &error);
    g_autoptr(ArpadSurvey) survey = arpad_import_take_survey(import);

    for (guint i = 0; i < survey->columns->len; i++) {
        const ArpadSurveyColumn *column = &g_array_index(survey->columns, ArpadSurveyColumn, i);

        g_assert_true(g_utf8_validate(column->head, -1, NULL));
        g_assert_true(g_utf8_validate(column->sample, -1, NULL));
    }
    if (!ok) {
        fuzz_assert_refusal(error);
        return;
    }

    g_autoptr(ArpadEvent) event = arpad_import_finish(import);

    fuzz_event(event, arpad_import_get_notes(import));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    fuzz_target((ArpadSlice){ size > 0 ? (const char *)data : "", size });
    return 0;
}
