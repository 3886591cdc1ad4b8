#include "arpad-import.h"

#include "arpad-merge-ladder.h"
#include "arpad-merge-notes.h"
#include "arpad-readers.h"

struct ArpadImport {
    ArpadDate today;
    ArpadChoices choices;
    ArpadProgress *progress;
    ArpadRoster *host_roster;
    bool has_method;
    ArpadMethod method;

    ArpadEvent *event; /* its start is 0 until a file gives one */
    ArpadRoster *roster;
    ArpadClues clues;
    ArpadNotes *notes;
    ArpadSurvey *survey;
    guint files;
    bool is_event_file;
    bool lacks_date;
    guint error_line;
};

static void
adopt(ArpadImport *import, ArpadEvent *event)
{
    g_clear_pointer(&import->roster, arpad_roster_free);
    arpad_event_free(import->event);
    import->event = event;
    import->roster = arpad_roster_new(event);
}

/* The method so far, which decides where a later file's games belong. */
static void
take_clues(ArpadImport *import, const ArpadClues *clues, const ArpadEvent *file)
{
    ArpadRules *rules = &import->event->details.rules;

    if (clues->own_rules && !import->clues.own_rules)
        *rules = file->details.rules;
    arpad_clues_add(&import->clues, clues);
    if (import->has_method)
        rules->method = import->method;
    else if (!import->clues.own_rules)
        rules->method = arpad_propose_method(&import->clues);
}

/* With nobody to ask, the first value that any file gives stands, unless this one was chosen
 * to correct results. */
static bool
merge_file(ArpadImport *import, const ArpadEvent *file, GError **error)
{
    g_autoptr(GArray) joins =
        arpad_match_players(import->event, import->roster, file, import->notes);
    g_autoptr(ArpadMerge) merge =
        arpad_merge(import->event, file, import->survey->content, joins, import->notes, error);

    if (merge == NULL)
        return false;
    for (guint i = 0; i < merge->differences->len; i++) {
        ArpadDifference *difference = &g_array_index(merge->differences, ArpadDifference, i);

        if (difference->kind == ARPAD_DIFFERENCE_RATING || difference->kind == ARPAD_DIFFERENCE_K)
            difference->accepted = !arpad_has(difference->own);
        else if (difference->kind == ARPAD_DIFFERENCE_RESULT)
            difference->accepted = import->choices.corrects;
    }
    arpad_merge_note_differences(merge, import->event, import->notes);
    arpad_merge_settle(merge, import->event);
    arpad_roster_reset(import->roster);
    return true;
}

ArpadImport *
arpad_import_new(const ArpadChoices *choices, ArpadDate today)
{
    ArpadImport *import = g_new0(ArpadImport, 1);

    if (choices != NULL)
        arpad_import_choose(import, choices);
    import->today = today;
    import->notes = arpad_notes_new();
    adopt(import, arpad_event_new(0));
    return import;
}

void
arpad_import_free(ArpadImport *import)
{
    if (import == NULL)
        return;
    arpad_choices_clear(&import->choices);
    g_clear_pointer(&import->host_roster, arpad_roster_free);
    g_clear_pointer(&import->survey, arpad_survey_free);
    arpad_roster_free(import->roster);
    arpad_event_free(import->event);
    arpad_notes_free(import->notes);
    g_free(import);
}

void
arpad_import_choose(ArpadImport *import, const ArpadChoices *choices)
{
    arpad_choices_clear(&import->choices);
    import->choices = arpad_choices_copy(choices);
}

void
arpad_import_watch(ArpadImport *import, ArpadProgress *progress)
{
    import->progress = progress;
}

void
arpad_import_set_method(ArpadImport *import, ArpadMethod method)
{
    import->has_method = true;
    import->method = method;
}

void
arpad_import_set_host(ArpadImport *import, const ArpadEvent *host)
{
    import->host_roster = arpad_roster_new(host);
    arpad_import_set_method(import, host->details.rules.method);
}

bool
arpad_import_read(ArpadImport *import, GInputStream *stream, const char *name,
                  GCancellable *cancellable, GError **error)
{
    const bool first = import->files++ == 0;
    g_autoptr(ArpadLines) lines = arpad_lines_new(stream, cancellable, import->progress);
    g_autoptr(ArpadBuilder) builder = arpad_builder_new(import->notes);
    ArpadReading reading = {
        .lines = lines,
        .builder = builder,
        .choices = &import->choices,
        .survey = arpad_survey_new(),
        .known = first ? import->host_roster : import->roster,
        .cancellable = cancellable,
        .progress = import->progress,
    };

    g_clear_pointer(&import->survey, arpad_survey_free);
    import->survey = reading.survey;
    arpad_notes_begin_file(import->notes, name);
    if (!arpad_read_any(&reading, error)) {
        import->error_line = arpad_lines_get_number(lines);
        return false;
    }

    ArpadEvent *file = arpad_builder_finish(builder);
    g_autoptr(ArpadEvent) later = first ? NULL : file;

    import->is_event_file = first && reading.survey->content == ARPAD_CONTENT_EVENT_FILE;
    if (first)
        adopt(import, file);
    take_clues(import, arpad_builder_get_clues(builder), file);
    arpad_merge_ladder_date_file(import->event, file, reading.survey->content);
    return first || merge_file(import, later, error);
}

guint
arpad_import_get_error_line(const ArpadImport *import)
{
    return import->error_line;
}

ArpadSurvey *
arpad_import_take_survey(ArpadImport *import)
{
    return g_steal_pointer(&import->survey);
}

ArpadEvent *
arpad_import_finish(ArpadImport *import)
{
    ArpadEvent *event = g_steal_pointer(&import->event);

    import->lacks_date = event->details.start == 0 && arpad_earliest_date(event, 0) == 0;
    if (event->details.start == 0)
        event->details.start = arpad_earliest_date(event, import->today);
    else if (import->files > 1 && !import->clues.own_rules)
        arpad_merge_ladder_settle_start(event);
    return event;
}

bool
arpad_import_is_event_file(const ArpadImport *import)
{
    return import->is_event_file;
}

bool
arpad_import_lacks_date(const ArpadImport *import)
{
    return import->lacks_date;
}

const char *const *
arpad_import_get_notes(const ArpadImport *import)
{
    return arpad_notes_get(import->notes);
}
