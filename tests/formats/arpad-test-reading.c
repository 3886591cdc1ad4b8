#include "arpad-test-reading.h"

#include "arpad-date-text.h"

static char *
describe_players(const ArpadEvent *event)
{
    GString *text = g_string_new(NULL);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        g_string_append_printf(text, "%s%u %s", id > 0 ? "; " : "", player->number,
                               player->name != NULL ? player->name : "?");
        if (arpad_has(player->rating))
            g_string_append_printf(text, " %g", player->rating);
        if (arpad_has(player->k))
            g_string_append_printf(text, " K%g", player->k);
    }
    return g_string_free(text, FALSE);
}

static const char *
side_name(const ArpadEvent *event, const ArpadSide *side)
{
    const char *name = NULL;

    if (side->kind == ARPAD_SIDE_LISTED)
        name = arpad_event_get_player(event, side->who)->name;
    else if (side->kind == ARPAD_SIDE_OUTSIDE)
        name = arpad_event_get_outsider(event, side)->name;
    return name != NULL ? name : "?";
}

static char *
describe_games(const ArpadEvent *event)
{
    static const char *const scores[] = { "0", "½", "1" };
    static const char *const kinds[] = { "", "", " unrated", " forfeit" };
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        const ArpadSide *sides = game->sides;

        g_string_append(text, i > 0 ? "; " : "");
        if (game->round != 0)
            g_string_append_printf(text, "R%u ", game->round);
        if (game->date != 0)
            g_string_append_printf(text, "%s ", arpad_date_to_iso(game->date).str);
        g_string_append(text, side_name(event, &sides[0]));
        if (game->kind == ARPAD_GAME_BYE)
            g_string_append_printf(text, " %s bye", scores[sides[0].score]);
        else if (game->kind == ARPAD_GAME_PENDING)
            g_string_append_printf(text, " * %s", side_name(event, &sides[1]));
        else
            g_string_append_printf(text, " %s-%s %s%s", scores[sides[0].score],
                                   scores[sides[1].score], side_name(event, &sides[1]),
                                   kinds[game->kind]);
    }
    return g_string_free(text, FALSE);
}

static TestReading *
read_streams(const ArpadChoices *choices, GInputStream *const *streams, guint count,
             GCancellable *cancellable)
{
    g_autoptr(ArpadImport) import = arpad_import_new(choices, TEST_TODAY);
    TestReading *reading = g_new0(TestReading, 1);

    for (guint i = 0; i < count; i++) {
        g_autofree char *name = g_strdup_printf("%u", i + 1);

        if (!arpad_import_read(import, streams[i], name, cancellable, &reading->error)) {
            g_test_message("Refused: %s", reading->error->message);
            reading->line = arpad_import_get_error_line(import);
            reading->survey = arpad_import_take_survey(import);
            return reading;
        }
    }

    GString *notes = g_string_new(NULL);

    reading->survey = arpad_import_take_survey(import);
    reading->event = arpad_import_finish(import);
    for (const char *const *note = arpad_import_get_notes(import); *note != NULL; note++)
        g_string_append_printf(notes, "%s\n", *note);
    reading->notes = g_string_free(notes, FALSE);
    reading->is_event_file = arpad_import_is_event_file(import);
    reading->players = describe_players(reading->event);
    reading->games = describe_games(reading->event);
    return reading;
}

TestReading *
test_read_files(const char *encoding, const char *const *files)
{
    g_autoptr(GPtrArray) streams = g_ptr_array_new_with_free_func(g_object_unref);

    for (; *files != NULL; files++)
        g_ptr_array_add(streams, g_memory_input_stream_new_from_data(*files, -1, NULL));
    return read_streams(&(ArpadChoices){ (char *)encoding }, (GInputStream **)streams->pdata,
                        streams->len, NULL);
}

TestReading *
test_read_bytes(const char *encoding, const char *bytes, gsize size)
{
    return test_read_chosen(&(ArpadChoices){ (char *)encoding }, bytes, size);
}

TestReading *
test_read_chosen(const ArpadChoices *choices, const char *bytes, gsize size)
{
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(bytes, (gssize)size, NULL);

    return read_streams(choices, &stream, 1, NULL);
}

TestReading *
test_read_stream(GInputStream *stream, GCancellable *cancellable)
{
    return read_streams(NULL, &stream, 1, cancellable);
}

void
test_reading_free(TestReading *reading)
{
    arpad_event_free(reading->event);
    g_clear_error(&reading->error);
    g_clear_pointer(&reading->survey, arpad_survey_free);
    g_free(reading->notes);
    g_free(reading->players);
    g_free(reading->games);
    g_free(reading);
}

void
test_assert_holds(const char *text, const char *part)
{
    if (text == NULL || strstr(text, part) == NULL)
        g_assert_cmpstr(text, ==, part);
}

void
test_assert_refused(const TestReading *reading, guint line, const char *cause,
                    ArpadImportError code)
{
    test_assert_holds(reading->error != NULL ? reading->error->message : reading->games, cause);
    g_assert_error(reading->error, ARPAD_IMPORT_ERROR, (int)code);
    g_assert_true(g_utf8_validate(reading->error->message, -1, NULL));
    g_assert_cmpuint(reading->line, ==, line);
}

void
test_assert_refusals(const TestRefusal *refusals, gsize count)
{
    for (const TestRefusal *refusal = refusals; refusal < refusals + count; refusal++) {
        g_autoptr(TestReading) reading = test_read(refusal->text);

        test_assert_refused(reading, refusal->line, refusal->cause, refusal->code);
    }
}
