#include "arpad-intake.h"

#include "arpad-date-text.h"

static void
clear_source(gpointer data)
{
    ArpadSource *source = data;

    g_clear_object(&source->file);
    g_bytes_unref(source->text);
    g_free(source->name);
    arpad_choices_clear(&source->choices);
}

static void
clear_intake(gpointer data)
{
    ArpadIntake *intake = data;

    arpad_origin_clear(&intake->origin);
    g_ptr_array_unref(intake->surveys);
    g_clear_error(&intake->error);
    arpad_event_free(intake->event);
    g_strfreev(intake->notes);
    g_clear_pointer(&intake->joins, g_array_unref);
    g_clear_pointer(&intake->doubts, g_array_unref);
}

static bool
read_source(ArpadIntake *intake, ArpadImport *import, const ArpadSource *source,
            GCancellable *cancellable)
{
    g_autoptr(GInputStream) stream =
        source->file != NULL
            ? G_INPUT_STREAM(g_file_read(source->file, cancellable, &intake->error))
            : g_memory_input_stream_new_from_bytes(source->text);

    if (stream == NULL) {
        g_ptr_array_add(intake->surveys, arpad_survey_new());
        return false;
    }
    arpad_import_choose(import, &source->choices);

    const bool ok = arpad_import_read(import, stream, source->name, cancellable, &intake->error);

    intake->error_line = arpad_import_get_error_line(import);
    g_ptr_array_add(intake->surveys, arpad_import_take_survey(import));
    return ok;
}

/* Whether a slip in a name can have founded a player. */
static bool
goes_by_names(const ArpadIntake *intake)
{
    const ArpadContent content = arpad_intake_get_content(intake);

    return content == ARPAD_CONTENT_UNKNOWN || content == ARPAD_CONTENT_RESULTS_LIST ||
           content == ARPAD_CONTENT_PGN || content == ARPAD_CONTENT_GAMES;
}

static void
compare(ArpadIntake *intake, const ArpadEvent *host, const char *const *reading_notes,
        const char *name)
{
    g_autoptr(ArpadRoster) roster = arpad_roster_new(host);
    g_autoptr(ArpadNotes) notes = arpad_notes_new();
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();

    arpad_notes_begin_file(notes, name);
    intake->joins = arpad_match_players(host, roster, intake->event, notes);
    intake->doubts = arpad_doubts_new(host, intake->event, intake->joins, goes_by_names(intake));
    g_strv_builder_addv(all, (const char **)reading_notes);
    g_strv_builder_addv(all, (const char **)arpad_notes_get(notes));
    intake->notes = g_strv_builder_end(all);
}

static bool
is_table(ArpadContent content)
{
    return content >= ARPAD_CONTENT_PLAYERS;
}

GArray *
arpad_sources_new(void)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(ArpadSource));

    g_array_set_clear_func(sources, clear_source);
    return sources;
}

GArray *
arpad_sources_copy(const GArray *sources)
{
    GArray *copies = arpad_sources_new();

    for (guint i = 0; i < sources->len; i++) {
        const ArpadSource *source = &g_array_index(sources, ArpadSource, i);
        const ArpadSource copy = {
            .file = source->file != NULL ? g_object_ref(source->file) : NULL,
            .text = source->text != NULL ? g_bytes_ref(source->text) : NULL,
            .name = g_strdup(source->name),
            .choices = arpad_choices_copy(&source->choices),
        };

        g_array_append_val(copies, copy);
    }
    return copies;
}

ArpadIntake *
arpad_intake_new(const GArray *sources, const ArpadEvent *host, ArpadProgress *progress,
                 GCancellable *cancellable)
{
    const ArpadSource *first = &g_array_index(sources, ArpadSource, 0);
    const ArpadDate start = host->details.start;
    g_autoptr(ArpadImport) import = arpad_import_new(NULL, start != 0 ? start : arpad_date_today());
    ArpadIntake *intake = g_atomic_rc_box_new0(ArpadIntake);

    intake->surveys = g_ptr_array_new_with_free_func((GDestroyNotify)arpad_survey_free);
    /* Before it is read, so that a change in the meantime counts as one. */
    if (first->file != NULL)
        intake->origin =
            (ArpadOrigin){ g_object_ref(first->file), .stamp = arpad_origin_stamp(first->file) };
    if (start != 0)
        arpad_import_set_host(import, host);
    arpad_import_watch(import, progress);
    for (guint i = 0; i < sources->len; i++) {
        if (!read_source(intake, import, first + i, cancellable))
            return intake;
    }
    intake->event = arpad_import_finish(import);
    intake->lacks_date = arpad_import_lacks_date(import);
    intake->origin.is_event_file = arpad_import_is_event_file(import);
    compare(intake, host, arpad_import_get_notes(import), first->name);
    return intake;
}

ArpadIntake *
arpad_intake_ref(ArpadIntake *intake)
{
    return g_atomic_rc_box_acquire(intake);
}

void
arpad_intake_unref(ArpadIntake *intake)
{
    g_atomic_rc_box_release_full(intake, clear_intake);
}

ArpadContent
arpad_intake_get_content(const ArpadIntake *intake)
{
    const ArpadSurvey *survey = g_ptr_array_index(intake->surveys, 0);

    return intake->surveys->len == 1 ? survey->content : ARPAD_CONTENT_UNKNOWN;
}

bool
arpad_intake_needs_preview(const ArpadIntake *intake)
{
    const ArpadSurvey *survey = g_ptr_array_index(intake->surveys, intake->surveys->len - 1);

    if (is_table(survey->content) || survey->sheets->len > 1 || survey->events->len > 1)
        return true;
    if (intake->error != NULL)
        return g_error_matches(intake->error, ARPAD_IMPORT_ERROR, ARPAD_IMPORT_ERROR_ENCODING) &&
               survey->takes_encoding;
    return intake->surveys->len > 1 || intake->notes[0] != NULL || intake->doubts->len > 0;
}
