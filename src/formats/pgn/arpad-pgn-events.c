#include "arpad-pgn-events.h"

#include "arpad-memo.h"
#include "arpad-name.h"
#include "arpad-pgn-values.h"

#include <glib/gi18n.h>

#define NO_EVENT G_MAXUINT

struct ArpadPgnEvents {
    GArray *found;          /* the survey's ArpadSurveyEvent */
    const GArray *left_out; /* or NULL */
    ArpadMemo *spellings;   /* of places in `found` */
    GHashTable *by_key;     /* the same, plus one */
    guint current;          /* that of the game before */
};

static ArpadSurveyEvent *
get_event(const ArpadPgnEvents *events, guint place)
{
    return &g_array_index(events->found, ArpadSurveyEvent, place);
}

static bool
is_taken(const ArpadPgnEvents *events, guint place)
{
    return events->left_out == NULL || place >= events->left_out->len ||
           !g_array_index(events->left_out, bool, place);
}

/* Takes `ending` off the text, if it is there. */
static bool
take_ending(ArpadSlice *text, ArpadSlice ending)
{
    if (ending.len > text->len ||
        memcmp(arpad_slice_end(*text) - ending.len, ending.str, ending.len) != 0)
        return false;
    text->len -= ending.len;
    return true;
}

/* Broadcasts put the game's own title there: “Round 1: Novak, Ben - Okafor, Ana”. */
static bool
is_title(const ArpadPgnGame *tags)
{
    ArpadSlice text = arpad_pgn_get(tags, ARPAD_PGN_EVENT);

    return take_ending(&text, arpad_pgn_get(tags, ARPAD_PGN_BLACK)) &&
           take_ending(&text, arpad_slice_of(" - ")) &&
           take_ending(&text, arpad_pgn_get(tags, ARPAD_PGN_WHITE)) &&
           take_ending(&text, arpad_slice_of(": "));
}

static guint
add_event(ArpadPgnEvents *events, const char *name)
{
    const ArpadSurveyEvent event = { g_strdup(name) };

    g_array_append_val(events->found, event);
    return events->found->len - 1;
}

static guint
find_by_name(ArpadPgnEvents *events, const char *name)
{
    g_autofree char *key = arpad_name_key(name);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(events->by_key, key)) - 1;

    if (place != NO_EVENT)
        return place;
    if (events->found->len >= ARPAD_MAX_SURVEY_EVENTS)
        return events->found->len > ARPAD_MAX_SURVEY_EVENTS
                   ? ARPAD_MAX_SURVEY_EVENTS
                   : add_event(events, _("All further events"));
    place = add_event(events, name);
    g_hash_table_insert(events->by_key, g_steal_pointer(&key), GUINT_TO_POINTER(place + 1));
    return place;
}

static bool
find_event(ArpadPgnEvents *events, const ArpadPgnGame *tags, GError **error)
{
    const ArpadSlice value = arpad_pgn_get(tags, ARPAD_PGN_EVENT);
    const guint *known = arpad_memo_find_again(events->spellings, value);
    g_autofree char *name = NULL;

    if (known != NULL) {
        events->current = *known;
        return true;
    }
    if (is_title(tags)) {
        events->current = find_by_name(events, NULL);
        return true;
    }
    if (events->found->len > ARPAD_MAX_SURVEY_EVENTS) {
        events->current = ARPAD_MAX_SURVEY_EVENTS;
        return true;
    }
    if (!arpad_pgn_value_to_text(value, &name, error))
        return arpad_pgn_blame(tags, ARPAD_PGN_EVENT);
    if (name != NULL && arpad_pgn_is_unknown(arpad_slice_of(name)))
        g_clear_pointer(&name, g_free);
    events->current = find_by_name(events, name);
    *(guint *)arpad_memo_add(events->spellings, value, sizeof(guint)) = events->current;
    return true;
}

ArpadPgnEvents *
arpad_pgn_events_new(ArpadSurvey *survey, const ArpadChoices *choices)
{
    ArpadPgnEvents *events = g_new0(ArpadPgnEvents, 1);

    events->found = survey->events;
    events->left_out = choices->left_out;
    events->spellings = arpad_memo_new();
    events->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    events->current = NO_EVENT;
    return events;
}

void
arpad_pgn_events_free(ArpadPgnEvents *events)
{
    arpad_memo_free(events->spellings);
    g_hash_table_unref(events->by_key);
    g_free(events);
}

bool
arpad_pgn_events_count(ArpadPgnEvents *events, const ArpadPgnGame *tags, bool *taken,
                       GError **error)
{
    /* Some files name the event in its first game only. */
    if ((arpad_pgn_has(tags, ARPAD_PGN_EVENT) || events->current == NO_EVENT) &&
        !find_event(events, tags, error))
        return false;
    get_event(events, events->current)->n_games++;
    *taken = is_taken(events, events->current);
    return true;
}

bool
arpad_pgn_events_finish(const ArpadPgnEvents *events, ArpadNotes *notes, char **name)
{
    const char *last = NULL;
    guint count = 0;

    for (guint i = 0; i < events->found->len; i++) {
        if (is_taken(events, i)) {
            last = get_event(events, i)->name;
            count++;
        }
    }
    if (events->found->len > ARPAD_MAX_SURVEY_EVENTS && is_taken(events, ARPAD_MAX_SURVEY_EVENTS)) {
        arpad_notes_add(notes, 0, _("The games of many events are taken together as one."));
        return false;
    }
    if (count > 1)
        arpad_notes_add(notes, 0,
                        ngettext("The games of %u event are taken together as one.",
                                 "The games of %u events are taken together as one.", count),
                        count);
    else
        *name = g_strdup(last);
    return count <= 1;
}
