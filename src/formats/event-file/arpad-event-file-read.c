#include "arpad-event-records.h"
#include "arpad-readers.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    MAX_CHARACTER_BYTES = 4
};

typedef struct {
    ArpadEvent *event;
    GHashTable *players;   /* a start number's ArpadPlayerId */
    GArray *last_adjusted; /* an ArpadDate by ArpadPlayerId */
    bool has_header;
    guint missing[ARPAD_N_RECORD_KINDS]; /* of the records that the header announced */
} Reader;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

static bool
refuse_json(ArpadSlice line, const json_error_t *fault, GError **error)
{
    /* A cut within a word, a number or a character is just a bad one to Jansson. */
    const bool at_open_end =
        line.str[line.len - 1] != '}' && (gsize)fault->position + MAX_CHARACTER_BYTES >= line.len;

    if (at_open_end || json_error_code(fault) == json_error_premature_end_of_input)
        return arpad_refuse(error, _("The line breaks off. The file may be cut short."));
    switch (json_error_code(fault)) {
    case json_error_stack_overflow:
        return arpad_refuse_limit(error, _("The line is nested too deeply. Each line of an event "
                                           "file is one flat object."));
    case json_error_invalid_utf8:
        return arpad_refuse(error, _("The text is not valid UTF-8, as an event file’s always is."));
    case json_error_duplicate_key:
        return arpad_refuse(error, _("The line gives a field twice, the second time at column %d."),
                            fault->column);
    default:
        return arpad_refuse(error, _("The line is not valid JSON at column %d."), fault->column);
    }
}

static bool
read_header(Reader *reader, json_t *object, GError **error)
{
    const json_t *version = json_object_get(object, "version");
    ArpadHeaderRecord header = *(const ArpadHeaderRecord *)arpad_header_record.defaults;

    if (g_strcmp0(json_string_value(json_object_get(object, "format")), ARPAD_FILE_FORMAT) != 0)
        return arpad_refuse(error, _("This is JSON, but not an Arpad event file."));

    /* Before all else, which a later version may have changed. */
    if (json_number_value(version) > ARPAD_FILE_VERSION)
        return arpad_refuse_as(error, ARPAD_IMPORT_ERROR_VERSION,
                               _("The file is from a newer Arpad: its format has version %g, and "
                                 "this Arpad reads up to version %d."),
                               json_number_value(version), ARPAD_FILE_VERSION);

    const bool ok = arpad_record_read(&arpad_header_record, object, &header, error);

    reader->event->details = header.details;
    reader->has_header = true;
    memcpy(reader->missing, header.counts, sizeof header.counts);
    return ok && (header.version > 0 || arpad_refuse(error, _("Versions count from 1.")));
}

static bool
read_player(Reader *reader, json_t *object, GError **error)
{
    const ArpadRecordType *type = &arpad_records[ARPAD_RECORD_PLAYER];
    ArpadPlayer *player = arpad_player_copy(type->defaults);
    const ArpadPlayerId id = arpad_event_add_player(reader->event, player);

    if (!arpad_record_read(type, object, player, error) ||
        !arpad_check_earlier_games(&player->earlier, error))
        return false;

    const bool is_new = g_hash_table_insert(reader->players, GUINT_TO_POINTER(player->number),
                                            GUINT_TO_POINTER(id));

    return arpad_check_start_number(player->number, !is_new, error);
}

static bool
find_player(const Reader *reader, guint number, ArpadPlayerId *player, GError **error)
{
    gpointer found = NULL;

    if (!g_hash_table_lookup_extended(reader->players, GUINT_TO_POINTER(number), NULL, &found))
        return arpad_refuse(error, _("No player above this line has start number %u."), number);
    *player = GPOINTER_TO_UINT(found);
    return true;
}

static bool
read_side(Reader *reader, const ArpadSideRecord *record, ArpadSide *side, GError **error)
{
    const ArpadOutsider *outsider = &record->outsider;

    if (record->who == ARPAD_RECORD_OUTSIDE) {
        *side = arpad_event_add_outsider(reader->event, outsider->name, outsider->rating);
        return true;
    }
    if (outsider->name != NULL || arpad_has(outsider->rating))
        return arpad_refuse(error, _("Only an outside opponent has a name or a rating in a game."));
    if (record->who == 0)
        return true;
    side->kind = ARPAD_SIDE_LISTED;
    return find_player(reader, record->who, &side->who, error);
}

static bool
add_game(Reader *reader, const ArpadGameRecord *record, GError **error)
{
    ArpadGame game = {
        .date = record->date,
        .round = record->round,
        .board = record->board,
        .kind = (ArpadGameKind)record->kind,
        .colours_known = record->colours_known,
        .pace = (ArpadPace)record->pace,
    };

    if (record->result == 0 && game.kind != ARPAD_GAME_PENDING)
        return arpad_refuse(error, _("The game has no result, but is not pending."));
    for (int side = 0; side < 2; side++) {
        if (!read_side(reader, &record->sides[side], &game.sides[side], error))
            return false;
        game.sides[side].score = arpad_result_record_score(record->result, side);
    }
    arpad_event_add_game(reader->event, &game);
    return arpad_check_game(&game, error);
}

static bool
read_game(Reader *reader, json_t *object, GError **error)
{
    const ArpadRecordType *type = &arpad_records[ARPAD_RECORD_GAME];
    ArpadGameRecord record = *(const ArpadGameRecord *)type->defaults;
    const bool ok =
        arpad_record_read(type, object, &record, error) && add_game(reader, &record, error);

    g_free(record.sides[0].outsider.name);
    g_free(record.sides[1].outsider.name);
    return ok;
}

static bool
read_adjustment(Reader *reader, json_t *object, GError **error)
{
    const ArpadRecordType *type = &arpad_records[ARPAD_RECORD_ADJUSTMENT];
    ArpadAdjustment adjustment = *(const ArpadAdjustment *)type->defaults;

    if (!arpad_record_read(type, object, &adjustment, error) ||
        !find_player(reader, adjustment.player, &adjustment.player, error))
        return false;
    g_array_set_size(reader->last_adjusted, reader->event->players->len);

    ArpadDate *last = &g_array_index(reader->last_adjusted, ArpadDate, adjustment.player);

    if (!arpad_check_adjustment(&adjustment, *last, error))
        return false;
    *last = adjustment.date;
    g_array_append_val(reader->event->adjustments, adjustment);
    return true;
}

static bool
read_line(gpointer data, ArpadSlice line, guint number, GError **error)
{
    static bool (*const read_record[ARPAD_N_RECORD_KINDS])(Reader *, json_t *, GError **) = {
        [ARPAD_RECORD_PLAYER] = read_player,
        [ARPAD_RECORD_GAME] = read_game,
        [ARPAD_RECORD_ADJUSTMENT] = read_adjustment,
    };
    Reader *reader = data;
    json_error_t fault;

    if (arpad_slice_trim(line).len == 0)
        return true;

    g_autoptr(json_t) object = json_loadb(line.str, line.len, JSON_REJECT_DUPLICATES, &fault);

    if (object == NULL && !reader->has_header && arpad_slice_is(arpad_slice_trim(line), "{"))
        return arpad_refuse(error, _("This is not an Arpad event file, which has a whole JSON "
                                     "object on each line, or it is cut short."));
    if (object == NULL)
        return refuse_json(line, &fault, error);
    if (!reader->has_header)
        return read_header(reader, object, error);

    /* From the last, as a later kind of record may refer to an earlier one by its key. */
    for (guint kind = ARPAD_N_RECORD_KINDS; kind-- > 0;) {
        if (json_object_get(object, arpad_records[kind].fields[0].key) == NULL)
            continue;
        if (reader->missing[kind]-- == 0)
            return arpad_refuse(error, _("There are more lines of this kind than the first line "
                                         "counts."));
        return read_record[kind](reader, object, error);
    }
    return arpad_refuse(error, _("The line is not a player, a game or an adjustment."));
}

bool
arpad_event_file_recognise(ArpadSlice head)
{
    const ArpadSlice text = arpad_slice_trim(head);
    const ArpadSlice inside = arpad_slice_trim(arpad_slice_skip(text, 1));

    return arpad_slice_starts(text, "{") && (inside.len == 0 || inside.str[0] == '"');
}

bool
arpad_event_file_read(ArpadReading *reading, GError **error)
{
    ArpadEvent *event = arpad_builder_get_event(reading->builder);
    g_autoptr(GHashTable) players = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) last_adjusted = g_array_new(FALSE, TRUE, sizeof(ArpadDate));
    Reader reader = { event, players, last_adjusted };
    guint missing = 0;

    reading->survey->content = ARPAD_CONTENT_EVENT_FILE;
    if (!arpad_lines_read_all(reading->lines, read_line, &reader, error))
        return false;
    for (guint kind = 0; kind < ARPAD_N_RECORD_KINDS; kind++)
        missing += reader.missing[kind];
    if (missing > 0)
        return arpad_refuse(error,
                            ngettext("The file is cut short: %u line is missing.",
                                     "The file is cut short: %u lines are missing.", missing),
                            missing);
    arpad_adjustments_sort(event->adjustments);
    arpad_builder_get_clues(reading->builder)->own_rules = true;
    return true;
}
