#include "arpad-event-file.h"
#include "arpad-ratings.h"
#include "arpad-test-months.h"
#include "arpad-test-reading.h"
#include "event-file/arpad-event-records.h"

#include <fcntl.h>
#include <gio/gunixoutputstream.h>

#define START "{\"format\":\"arpad\",\"version\":1,\"start\":\"2027-01-02\",\"method\":\"fide\","
#define HEADER(players, games) START "\"players\":" #players ",\"games\":" #games "}\n"
#define PLAYER(fields) HEADER(1, 0) "{\"player\":1," fields "}\n"
#define GAME(fields) HEADER(2, 1) "{\"player\":1}\n{\"player\":2}\n{\"game\":" fields "}\n"
#define ADJUSTED(count, name)                                                                      \
    START "\"players\":1,\"games\":0,\"adjustments\":" #count "}\n{\"player\":1,\"name\":\"" name  \
          "\"}\n"
#define ADJUSTMENT(day, fields) "{\"adjustment\":\"2027-01-" day "\",\"player\":" fields "}\n"

/* NULL if it fails. */
static char *
save(const ArpadEvent *event, GError **error)
{
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);

    if (!arpad_event_file_write(event, stream, NULL, error))
        return NULL;
    return g_strndup(g_memory_output_stream_get_data(memory),
                     g_memory_output_stream_get_data_size(memory));
}

static char *
load_sample(const char *name)
{
    char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "formats", "data", name, NULL), &text, NULL, NULL));
    return text;
}

/* Identities may differ, so sides are compared by what they stand for, and then made the same. */
static void
assert_same_game(const ArpadEvent *a, const ArpadEvent *b, guint index)
{
    const ArpadGame *game = arpad_event_get_game(a, index);
    ArpadGame other = *arpad_event_get_game(b, index);

    for (int i = 0; i < 2; i++) {
        const ArpadSide *side = &game->sides[i];

        g_assert_cmpint(side->kind, ==, other.sides[i].kind);
        if (side->kind == ARPAD_SIDE_LISTED) {
            g_assert_true(arpad_player_equal(arpad_event_get_player(a, side->who),
                                             arpad_event_get_player(b, other.sides[i].who)));
        } else if (side->kind == ARPAD_SIDE_OUTSIDE) {
            const ArpadOutsider *first = arpad_event_get_outsider(a, side);
            const ArpadOutsider *second = arpad_event_get_outsider(b, &other.sides[i]);

            g_assert_cmpstr(first->name, ==, second->name);
            g_assert_true(arpad_same(first->rating, second->rating));
        }
        other.sides[i].who = side->who;
    }
    g_assert_true(arpad_game_equal(game, &other));
}

static void
assert_adjustment(const ArpadEvent *event, guint index, ArpadAdjustment wanted)
{
    g_assert_cmpuint(index, <, event->adjustments->len);

    const ArpadAdjustment *found = arpad_event_get_adjustment(event, index);

    g_assert_cmpuint(found->player, ==, wanted.player);
    g_assert_cmpuint(found->date, ==, wanted.date);
    g_assert_true(arpad_same(found->rating, wanted.rating));
    g_assert_true(arpad_same(found->k, wanted.k));
    g_assert_cmpuint(found->other_games, ==, wanted.other_games);
}

static void
assert_round_trip(const ArpadEvent *event)
{
    g_autofree char *text = save(event, NULL);
    g_autoptr(TestReading) reading = test_read(text);
    ArpadPlayerId next = 0;

    g_assert_no_error(reading->error);
    g_assert_true(reading->is_event_file);
    g_assert_true(arpad_details_equal(&event->details, &reading->event->details));
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        if (arpad_event_get_player(event, id) != NULL)
            g_assert_true(arpad_player_equal(arpad_event_get_player(event, id),
                                             arpad_event_get_player(reading->event, next++)));
    }
    g_assert_cmpuint(reading->event->players->len, ==, next);
    g_assert_cmpuint(reading->event->games->len, ==, event->games->len);
    for (guint i = 0; i < event->games->len; i++)
        assert_same_game(event, reading->event, i);
    g_assert_cmpuint(reading->event->adjustments->len, ==, event->adjustments->len);
    for (guint i = 0; i < event->adjustments->len; i++)
        assert_adjustment(reading->event, i, *arpad_event_get_adjustment(event, i));
}

static void
test_save_then_open(void)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(ArpadEvent) event = seed % 2 ? test_random_event(rand) : test_random_season(rand);

        assert_round_trip(event);
    }
}

static void
test_odd_events(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_ELO);
    g_autoptr(ArpadEvent) large = test_open(ARPAD_METHOD_FIDE, 500, 9, 1);

    assert_round_trip(event);
    arpad_event_add_player(event, NULL);
    test_player(event, " two\nlines\t\x01\u2028 ", 0.1 + 0.2, 1e-300);
    test_player(event, NULL, ARPAD_MIN_RATING, ARPAD_MAX_K);
    test_player(event, NULL, 0, ARPAD_NONE);
    test_game(event, 3, 1, ARPAD_SCORE_DRAW)->board = ARPAD_MAX_BOARD;
    test_outside_game(event, 2, ARPAD_NONE, ARPAD_SCORE_WIN)->round = ARPAD_MAX_ROUND;
    event->details.name = g_strnfill(100000, '"');
    event->details.end = event->details.start - 1;
    assert_round_trip(event);
    assert_round_trip(large);
}

static void
test_version_1(void)
{
    g_autofree char *text = load_sample("version-1.arpad");
    g_autoptr(TestReading) reading = test_read_bytes("Windows-1252", text, strlen(text));
    g_autofree char *saved = save(reading->event, NULL);
    const ArpadRules rules = { ARPAD_METHOD_ELO, 16.1, true, 1200, 5, 48, 1000, true };

    g_assert_cmpstr(reading->players, ==, "1 Novak, Ana 1900 K40; 7 Grünfels, Jörn 1499.5; 3 ?");
    g_assert_cmpstr(reading->games, ==,
                    "R1 2027-01-03 Novak, Ana 1-0 Grünfels, Jörn; R1 2027-01-02 ? ½ bye; "
                    "Grünfels, Jörn 0-0 ? forfeit; ? ½-½ Novak, Ana unrated; Gus 0-1 Novak, Ana; "
                    "Grünfels, Jörn 0-½ Dev; Novak, Ana * ?");
    g_assert_true(arpad_rules_equal(&reading->event->details.rules, &rules));
    assert_adjustment(reading->event, 0, (ArpadAdjustment){ 1, TEST_DAY, ARPAD_NONE, 24 });
    g_assert_cmpstr(saved, ==, text);
}

static void
assert_uses_every_field(const char *text, const ArpadRecordType *type)
{
    for (const ArpadField *field = type->fields; field->key != NULL; field++) {
        g_autofree char *pattern =
            g_strdup_printf("^(?={\"%s\":).*\"%s\":", type->fields[0].key, field->key);

        if (!g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0))
            g_test_fail_printf("No line has the %s’s “%s”", type->fields[0].key, field->key);
    }
}

static double
get_change(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    return arpad_ratings_get_player(ratings, 0)->change;
}

static void
test_optional_fields(void)
{
    g_autofree char *text = load_sample("optional-fields.arpad");
    g_autoptr(TestReading) reading = test_read(text);
    g_autofree char *saved = save(reading->event, NULL);

    /* 40 × 0.50 in September, and 35 × 0.47 in October. */
    g_assert_cmpfloat(get_change(reading->event), ==, 36.45);
    g_assert_cmpstr(saved, ==, text);
}

static void
test_long_event_without_the_option(void)
{
    g_autoptr(TestReading) reading = test_read(
        START "\"players\":1,\"games\":1,\"adjustments\":1}\n{\"player\":1,\"rating\":1800}\n"
              "{\"game\":\"played\",\"date\":\"2027-03-01\",\"first\":1,\"second\":\"outside\","
              "\"second_rating\":1800,\"result\":\"1-0\"}\n" ADJUSTMENT("20", "1,\"k\":40"));

    g_assert_cmpfloat(get_change(reading->event), ==, 10);
}

static void
test_samples_use_every_field(void)
{
    g_autofree char *first = load_sample("version-1.arpad");
    g_autofree char *second = load_sample("optional-fields.arpad");
    g_autofree char *text = g_strconcat(first, second, NULL);

    assert_uses_every_field(text, &arpad_header_record);
    for (guint kind = 0; kind < ARPAD_N_RECORD_KINDS; kind++)
        assert_uses_every_field(text, &arpad_records[kind]);
}

static void
test_minus_zero(void)
{
    g_autoptr(TestReading) reading = test_read(PLAYER("\"rating\":-0.0"), "Ben, -0");
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_ELO);

    test_player(event, "Ana", -0.0, ARPAD_NONE);

    g_autofree char *text = save(event, NULL);

    g_assert_cmpstr(reading->players, ==, "1 ? 0; 2 Ben 0");
    test_assert_holds(text, "\"rating\":0}");
}

static void
test_adjustments_of_a_removed_player(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);

    test_adjust(event, arpad_event_add_player(event, NULL), TEST_DAY, 1400, ARPAD_NONE);
    test_adjust(event, test_player(event, "Ben", 1500, 20), TEST_DAY, 1600, ARPAD_NONE);

    g_autofree char *text = save(event, NULL);
    g_autoptr(TestReading) reading = test_read(text);

    g_assert_no_error(reading->error);
    g_assert_cmpuint(reading->event->adjustments->len, ==, 1);
    assert_adjustment(reading->event, 0, (ArpadAdjustment){ 0, TEST_DAY, 1600, ARPAD_NONE });
}

static void
test_adjustments_of_several_files(void)
{
    g_autoptr(TestReading) reading =
        test_read(ADJUSTED(1, "Ana") ADJUSTMENT("05", "1,\"rating\":1600"),
                  ADJUSTED(1, "Ben") ADJUSTMENT("02", "1,\"k\":10"),
                  ADJUSTED(1, "ana") ADJUSTMENT("05", "1,\"rating\":1700,\"k\":16"));

    g_assert_no_error(reading->error);
    g_assert_cmpuint(reading->event->adjustments->len, ==, 2);
    assert_adjustment(reading->event, 0, (ArpadAdjustment){ 1, TEST_DAY, ARPAD_NONE, 10 });
    assert_adjustment(reading->event, 1, (ArpadAdjustment){ 0, TEST_DAY + 3, 1600, 16 });
    test_assert_holds(reading->notes, "“Ana” already has another adjustment on 2027-01-05");
}

static void
test_cut_anywhere(void)
{
    g_autofree char *text = load_sample("version-1.arpad");
    guint line = 1;

    /* Only the last line feed can go unmissed. */
    for (gsize size = 1; size < strlen(text) - 1; size++) {
        g_autoptr(TestReading) reading = test_read_bytes(NULL, text, size);

        test_assert_refused(reading, line, "cut short", ARPAD_IMPORT_ERROR_INVALID);
        line += text[size - 1] == '\n';
    }
}

static void
test_refusals(void)
{
    static const TestRefusal refusals[] = {
        { "{\"format\":\"arpad\",\"version\":2,\"teams\":[]}", 1, "newer Arpad",
          ARPAD_IMPORT_ERROR_VERSION },
        { "{\"name\":\"Ana\"}", 1, "not an Arpad event file" },
        { "{\n  \"event\": {}\n}\n", 1, "not an Arpad event file" },
        { START "\"players\":0}", 1, "“games” is missing" },
        { HEADER(100001, 0), 1, "“players” can be at most 100000", ARPAD_IMPORT_ERROR_LIMIT },
        { HEADER(0, 4294967296), 1, "at most 2000000", ARPAD_IMPORT_ERROR_LIMIT },
        { HEADER(2, 1) "{\"player\":1}\n", 2, "2 lines are missing" },
        { HEADER(0, 0) "\n{\"player\":1}", 3, "more lines of this kind" },
        { HEADER(0, 0) "[1]", 2, "not a player, a game or an adjustment" },
        { HEADER(2, 0) "{\"player\":1}\n{\"player\":1}", 3, "Two players have start number 1" },
        { HEADER(1, 0) "{\"player\":0}", 2, "count from 1" },
        { HEADER(1, 0) "{\"player\":1.5}", 2, "“player” must be a whole number" },
        { PLAYER("rating:5"), 2, "not valid JSON at column" },
        { PLAYER("\"k\":1,\"k\":2"), 2, "a field twice" },
        { PLAYER("\"name\":\"Ren\xe9 A\""), 2, "not valid UTF-8" },
        { PLAYER("\"ratign\":5"), 2, "“ratign” does not belong" },
        { PLAYER("\"rating\":\"1500\""), 2, "“rating” must be a number" },
        { PLAYER("\"name\":7"), 2, "“name” must be text" },
        { PLAYER("\"sex\":1"), 2, "unknown, male, female" },
        { PLAYER("\"birth\":\"1975-13\""), 2, "must be a date" },
        { PLAYER("\"fide_id\":100000000000"), 2, "11 digits" },
        { PLAYER("\"rating\":5000.5"), 2, "to 5000", ARPAD_IMPORT_ERROR_LIMIT },
        { PLAYER("\"k\":0"), 2, "above 0", ARPAD_IMPORT_ERROR_LIMIT },
        { PLAYER("\"earlier_games\":2"), 2, "go together" },
        { PLAYER("\"earlier_half_points\":1"), 2, "more earlier points" },
        { PLAYER("\"other_games\":1001"), 2, "at most 1000", ARPAD_IMPORT_ERROR_LIMIT },
        { GAME("\"pending\",\"first\":3"), 4, "start number 3" },
        { GAME("\"pending\",\"first\":\"outside\""), 4, "none of the event’s players" },
        { GAME("\"pending\",\"first\":\"Ana\""), 4, "a start number or “outside”" },
        { GAME("\"pending\",\"first\":1,\"second\":1"), 4, "themselves" },
        { GAME("\"pending\",\"first\":1,\"first_rating\":1"), 4, "Only an outside opponent" },
        { GAME("\"pending\",\"first\":1,\"result\":\"1-0\""), 4, "pending game" },
        { GAME("\"pending\",\"first\":1,\"date\":\"2027\""), 4, "must be a date" },
        { GAME("\"pending\",\"first\":1,\"colours\":1"), 4, "true or false" },
        { GAME("\"pending\",\"round\":1001"), 4, "at most 1000", ARPAD_IMPORT_ERROR_LIMIT },
        { GAME("\"played\",\"first\":1,\"second\":2"), 4, "no result" },
        { GAME("\"played\",\"first\":1,\"second\":2,\"result\":\"1-1\""), 4, "more than one" },
        { GAME("\"bye\",\"first\":1,\"second\":2,\"result\":\"1-0\""), 4, "no opponent" },
        { GAME("\"adjourned\""), 4, "pending, played" },
        { ADJUSTED(100001, "Ana"), 1, "at most 100000", ARPAD_IMPORT_ERROR_LIMIT },
        { ADJUSTED(1, "Ana") ADJUSTMENT("02", "1"), 3, "neither a rating nor a K" },
        { ADJUSTED(1, "Ana") ADJUSTMENT("02", "2,\"k\":10"), 3, "start number 2" },
        { ADJUSTED(1, "Ana") ADJUSTMENT("32", "1,\"k\":10"), 3, "must be a date" },
        { ADJUSTED(2, "Ana") ADJUSTMENT("02", "1,\"k\":10") ADJUSTMENT("02", "1,\"k\":20"), 4,
          "at most one a day" },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

/* Takes all, keeps nothing. */
static GOutputStream *
open_sink(void)
{
    return g_unix_output_stream_new(open("/dev/null", O_WRONLY | O_CLOEXEC), TRUE);
}

static void
test_never_writes_too_large_a_file(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_ELO);
    g_autoptr(GOutputStream) sink = open_sink();
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_strnfill(ARPAD_MAX_NAME, '\x01');
    const ArpadGame game = {
        .sides = { arpad_side_listed(test_player(event, "Ana", 1500, 20), ARPAD_SCORE_LOSS),
                   arpad_event_add_outsider(event, name, 1500) },
    };

    while (event->games->len < ARPAD_MAX_GAMES)
        arpad_event_add_game(event, &game);
    g_assert_false(arpad_event_file_write(event, sink, NULL, &error));
    test_assert_holds(error->message, "at most 2 GiB");
}

static void
test_deep_nesting(void)
{
    g_autofree char *brackets = g_strnfill(100000, '[');
    g_autofree char *text = g_strconcat(HEADER(0, 0), brackets, NULL);
    g_autoptr(TestReading) reading = test_read(text);

    test_assert_refused(reading, 2, "nested too deeply", ARPAD_IMPORT_ERROR_LIMIT);
}

static void
assert_not_saved(const ArpadEvent *event, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = save(event, &error);

    test_assert_holds(error != NULL ? error->message : text, cause);
}

static void
test_never_writes_what_it_would_refuse(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    /* Each fault comes earlier in the file than the one before. */
    test_adjust(event, 0, TEST_DAY, ARPAD_MAX_RATING + 1, ARPAD_NONE);
    assert_not_saved(event, "to 5000");
    test_game(event, 0, 5, ARPAD_SCORE_WIN);
    assert_not_saved(event, "removed");
    arpad_event_add_player(event, arpad_player_new(1, "Twin", 1500));
    assert_not_saved(event, "start number 1");
    event->details.rules.k = -1;
    assert_not_saved(event, "K must be");
    event->details.name = g_strdup("Caf\xe9");
    assert_not_saved(event, "“name” must be text");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/event-file/save-then-open", test_save_then_open);
    g_test_add_func("/event-file/odd-events", test_odd_events);
    g_test_add_func("/event-file/version-1", test_version_1);
    g_test_add_func("/event-file/optional-fields", test_optional_fields);
    g_test_add_func("/event-file/long-event-without-the-option",
                    test_long_event_without_the_option);
    g_test_add_func("/event-file/samples-use-every-field", test_samples_use_every_field);
    g_test_add_func("/event-file/minus-zero", test_minus_zero);
    g_test_add_func("/event-file/adjustments-of-a-removed-player",
                    test_adjustments_of_a_removed_player);
    g_test_add_func("/event-file/adjustments-of-several-files", test_adjustments_of_several_files);
    g_test_add_func("/event-file/cut-anywhere", test_cut_anywhere);
    g_test_add_func("/event-file/refusals", test_refusals);
    g_test_add_func("/event-file/deep-nesting", test_deep_nesting);
    g_test_add_func("/event-file/never-writes-what-it-would-refuse",
                    test_never_writes_what_it_would_refuse);
    /* It writes 2 GiB, and so runs only with `-m slow`. */
    if (g_test_slow())
        g_test_add_func("/event-file/never-writes-too-large-a-file",
                        test_never_writes_too_large_a_file);
    return g_test_run();
}
