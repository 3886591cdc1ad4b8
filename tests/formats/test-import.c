#include "arpad-event-file.h"
#include "arpad-test-reading.h"

#define EVENT(players, games)                                                                      \
    "{\"format\":\"arpad\",\"version\":1,\"start\":\"2027-01-02\",\"method\":\"elo\",\"k\":24,"    \
    "\"players\":" #players ",\"games\":" #games "}\n"
#define PLAYER(number, name, id)                                                                   \
    "{\"player\":" #number ",\"name\":\"" name "\",\"fide_id\":" #id "}\n"
#define REPORT                                                                                     \
    "012 Cup\n122 15+10\n"                                                                         \
    "001    1      Ben                               1500                             0.0    1   " \
    "  2 w 1\n"                                                                                    \
    "001    2      Gus                                                                0.0    2   " \
    "  1 b 0\n"

static void
test_kinds_that_are_not_read(void)
{
    static const TestRefusal refusals[] = {
        { "", 0, "empty" },
        { "\ufeff \r\n# nothing yet\nRound 1\n", 0, "empty" },
        { "PK\x03\x04\x14", 0, "zip archive is damaged" },
        { "\xd0\xcf\x11\xe0\xa1", 0, "XLS" },
        { "%PDF-1.7\n", 0, "PDF" },
        { "\x1f\x8b\x08", 0, "gzip" },
        { "\x93\xff\x89\x44\x01", 0, "In Swiss-Manager, export" },
        { "\n<!DOCTYPE HTML>\n<p>Name, Rating", 0, "HTML" },
        { "<table><tr><td>Ana</td></tr></table>", 0, "HTML" },
        { "<?xml version=\"1.0\"?>\n<Workbook>", 0, "XML" },
        { "<?xml version=\"1.0\"?>\n<playerslist>", 0, "rating list" },
        { "ID Number      Name      Fed Sex\n", 0, "rating list" },
    };
    g_autoptr(TestReading) binary = test_read_bytes(NULL, "Ana\0\0\x01", 6);
    g_autoptr(TestReading) base = test_read_bytes(NULL, "\0\0\x2c\0\x2e\x01\0", 7);
    g_autoptr(TestReading) stray = test_read_bytes(NULL, "A>B\nA>B\0C", 9);

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
    test_assert_refused(stray, 2, "U+0000", ARPAD_IMPORT_ERROR_INVALID);
    test_assert_refused(base, 0, "In ChessBase, export", ARPAD_IMPORT_ERROR_INVALID);
    test_assert_refused(binary, 0, "binary", ARPAD_IMPORT_ERROR_INVALID);
}

static void
test_lists_that_look_like_something_else(void)
{
    static const char *const cases[][2] = {
        { "# name, rating, K\nAna, 1600", "1 Ana 1600" },
        { "#name, rating, K\nAna, 1600", "1 Ana 1600" },
        { "White, Ana beat Black, Ben", "1 White, Ana; 2 Black, Ben" },
        { "001 Club beat 012 Club", "1 001 Club; 2 012 Club" },
        { "{x} beat [Event]", "1 {x}; 2 [Event]" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i][0]);

        g_assert_cmpstr(reading->players, ==, cases[i][1]);
    }
}

static void
test_method(void)
{
    static const struct {
        const char *files[3];
        ArpadMethod method;
    } cases[] = {
        { { "Ana, 1600\nAna beat Ben" }, ARPAD_METHOD_LADDER },
        { { "Round 1\nAna beat Ben" }, ARPAD_METHOD_LADDER },
        { { "Ana, 1600", "Round 1\nAna beat Ben" }, ARPAD_METHOD_FIDE },
        { { "001    1      Ana" }, ARPAD_METHOD_FIDE },
        { { "001    1      Ana", REPORT }, ARPAD_METHOD_FIDE_RAPID },
        { { REPORT, EVENT(0, 0) }, ARPAD_METHOD_ELO },
        { { EVENT(0, 0), REPORT }, ARPAD_METHOD_ELO },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read_files(NULL, cases[i].files);

        g_assert_cmpint(reading->event->details.rules.method, ==, cases[i].method);
        g_assert_false(reading->is_event_file);
    }
}

static void
test_old_titles(void)
{
    static const char *const titles[][2] = {
        { "g", "GM" },   { "m", "IM" },   { "F", "FM" },
        { "WG", "WGM" }, { "wm", "WIM" }, { "nm", "NM" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        const char *old = titles[i][0];
        g_auto(GStrv) files = g_new0(char *, 4);

        files[0] = g_strdup_printf("001    1  %3s Ana", old);
        files[1] = g_strdup_printf("Name,Title\nAna,%s", old);
        files[2] = g_strdup_printf("[White \"Ana\"]\n[Black \"Ben\"]\n[WhiteTitle \"%s\"]\n", old);
        for (char **file = files; *file != NULL; file++) {
            g_autoptr(TestReading) reading = test_read(*file);

            g_assert_cmpstr(arpad_event_get_player(reading->event, 0)->title, ==, titles[i][1]);
        }
    }
}

static void
test_years_of_two_digits(void)
{
    for (guint year = 1969; year <= 2068; year += 99) {
        g_autofree char *report =
            g_strdup_printf("%-91s%u/03/25\n%-91s   2 w 1\n%-91s   1 b 0\n", "132", year % 100,
                            "001    1      Ana", "001    2      Ben");
        g_autofree char *table =
            g_strdup_printf("Date,White,Black,Result\n25.03.%u,Ana,Ben,1-0", year % 100);
        g_autoptr(TestReading) from_report = test_read(report);
        g_autoptr(TestReading) from_table = test_read(table);

        g_assert_cmpuint(from_report->event->details.start, ==, ARPAD_DATE(year, 3, 25));
        g_assert_cmpuint(from_table->event->details.start, ==, ARPAD_DATE(year, 3, 25));
    }
}

static void
test_players_then_games(void)
{
    g_autoptr(TestReading) reading = test_read("Ana, 1600\nBEN, 1550, 40", REPORT, "gus beat Dev");

    g_assert_cmpstr(reading->players, ==, "1 Ana 1600; 2 BEN 1550 K40; 3 Gus; 4 Dev");
    g_assert_cmpstr(reading->games, ==, "R1 BEN 1-0 Gus; Gus 1-0 Dev");
    g_assert_cmpstr(reading->event->details.name, ==, "Cup");
    test_assert_holds(reading->notes, "2: “BEN” already has the rating 1550, so 1500 is not used.");
}

static void
test_fide_id_outranks_name(void)
{
    g_autoptr(TestReading) reading =
        test_read(EVENT(2, 0) PLAYER(1, "Ana", 11) PLAYER(2, "Ben", 22),
                  EVENT(3, 2) PLAYER(1, "Ana", 0) PLAYER(2, "Ana Novak", 11)
                      PLAYER(9, "Ben", 33) "{\"game\":\"pending\",\"first\":2,\"second\":9}\n"
                                           "{\"game\":\"pending\",\"first\":1,\"second\":"
                                           "\"outside\",\"second_name\":\"Gus\"}\n");
    const ArpadGame *game = arpad_event_get_game(reading->event, 0);

    g_assert_cmpstr(reading->players, ==, "1 Ana; 2 Ben; 3 Ana; 9 Ben");
    g_assert_cmpstr(reading->games, ==, "Ana * Ben; Ana * Gus");
    g_assert_cmpuint(game->sides[0].who, ==, 0);
    g_assert_cmpuint(game->sides[1].who, ==, 3);
}

static void
test_namesakes_are_not_guessed(void)
{
    const char *twins = EVENT(2, 0) PLAYER(1, "Ana", 0) PLAYER(999999, "ana", 0);
    g_autoptr(TestReading) game = test_read(twins, "\nAna beat Ben");
    g_autoptr(TestReading) rows = test_read("Ana, 1600", twins, "Ben, 1500");

    test_assert_refused(game, 2, "Several players are called “Ana”", ARPAD_IMPORT_ERROR_INVALID);
    g_assert_cmpstr(rows->players, ==, "1 Ana 1600; 2 Ana; 999999 ana; 3 Ben 1500");
    test_assert_holds(rows->notes, "2: Several players are called “Ana”");
}

static void
test_order_across_files(void)
{
    g_autoptr(TestReading) reading = test_read(
        EVENT(1, 2)
            PLAYER(1, "A",
                   0) "{\"game\":\"bye\",\"first\":1,\"result\":\"1-0\",\"date\":\"2027-03-01\"}\n"
                      "{\"game\":\"bye\",\"first\":1,\"result\":\"0-0\",\"date\":\"2027-01-01\"}\n",
        "2027-02-01\nA beat B", "A beat C\n2027-03-01\nA beat D");

    g_assert_cmpstr(reading->games, ==,
                    "2027-03-01 A 1 bye; 2027-01-01 A 0 bye; 2027-02-01 A 1-0 B; A 1-0 C; "
                    "2027-03-01 A 1-0 D");
}

static void
damage(GString *text, GRand *rand)
{
    static const char *const scraps[] = {
        "", " ", "\n", "\r", "0", "1", "9", "-", ",", "\"", "=", "é", "\xc3", "½", " beat ", " bye",
    };

    for (gint32 count = g_rand_int_range(rand, 1, 4); count > 0; count--) {
        const gint32 at = g_rand_int_range(rand, 0, (gint32)text->len);

        g_string_erase(text, at, g_rand_int_range(rand, 0, 2));
        g_string_insert(text, at, scraps[g_rand_int_range(rand, 0, G_N_ELEMENTS(scraps))]);
    }
}

/* The writer checks all that an event promises. */
static void
test_damage_is_refused_or_saveable(void)
{
    static const char *const names[] = { "club.trf", "ladder.txt", "version-1.arpad" };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint i = 0; i < 3000; i++) {
        const char *name = names[i % G_N_ELEMENTS(names)];
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "formats", "data", name, NULL);
        g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
        g_autofree char *sample = NULL;

        g_assert_true(g_file_get_contents(path, &sample, NULL, NULL));

        g_autoptr(GString) text = g_string_new(sample);

        damage(text, rand);

        g_autoptr(TestReading) reading = test_read(text->str);

        if (reading->event != NULL)
            arpad_event_file_write(reading->event, stream, NULL, &reading->error);
        g_assert_true((reading->event == NULL) != (reading->error == NULL));
        g_assert_true(g_utf8_validate(
            reading->error != NULL ? reading->error->message : reading->notes, -1, NULL));
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/import/kinds-that-are-not-read", test_kinds_that_are_not_read);
    g_test_add_func("/import/lists-that-look-like-something-else",
                    test_lists_that_look_like_something_else);
    g_test_add_func("/import/method", test_method);
    g_test_add_func("/import/old-titles", test_old_titles);
    g_test_add_func("/import/years-of-two-digits", test_years_of_two_digits);
    g_test_add_func("/import/players-then-games", test_players_then_games);
    g_test_add_func("/import/fide-id-outranks-name", test_fide_id_outranks_name);
    g_test_add_func("/import/namesakes-are-not-guessed", test_namesakes_are_not_guessed);
    g_test_add_func("/import/order-across-files", test_order_across_files);
    g_test_add_func("/import/damage-is-refused-or-saveable", test_damage_is_refused_or_saveable);
    return g_test_run();
}
