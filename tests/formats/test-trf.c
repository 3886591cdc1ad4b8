#include "arpad-ratings.h"
#include "arpad-test-reading.h"

/* A name of three letters, a rating of four digits, and the rounds. */
#define ROW(number, name, rating, rounds)                                                          \
    "001    " number "      " name "                               " rating                        \
    "                             0.0    1  " rounds "\n"
#define PAIR(first, second) ROW("1", "Ana", "1900", first) ROW("2", "Ben", "1500", second)
#define GAME PAIR("   2 w 1", "   1 b 0")
#define ROUND_DATES(dates)                                                                         \
    "132                                                                                       "   \
    " " dates "\n"

static TestReading *
read_sample(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "formats", "data", "club.trf", NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return test_read(text);
}

static void
test_games(void)
{
    g_autoptr(TestReading) reading = read_sample();

    g_assert_cmpstr(reading->notes, ==, "");
    g_assert_cmpstr(reading->games, ==,
                    "R1 2027-01-02 Novak, Ana 1-0 Okafor, Ben; "
                    "R1 2027-01-02 Grünfels, Jörn 0-0 ? forfeit; R1 2027-01-02 Novak, Ana 1 bye; "
                    "R2 2027-01-02 ? 0-1 Novak, Ana forfeit; "
                    "R2 2027-01-02 Okafor, Ben ½-0 Grünfels, Jörn; "
                    "R3 2027-01-03 Novak, Ana 1 bye; R3 2027-01-03 ? ½-½ Okafor, Ben unrated; "
                    "R3 2027-01-03 Novak, Ana 0 bye; R4 Novak, Ana * Grünfels, Jörn; "
                    "R4 Okafor, Ben ½ bye; R4 Novak, Ana ½ bye");
    g_assert_true(arpad_event_get_game(reading->event, 0)->colours_known);
}

static void
test_players_and_details(void)
{
    g_autoptr(TestReading) reading = read_sample();
    const ArpadDetails *details = &reading->event->details;
    const ArpadPlayer *ben = arpad_event_get_player(reading->event, 0);
    const ArpadPlayer *ana = arpad_event_get_player(reading->event, 1);

    g_assert_cmpstr(
        reading->players, ==,
        "2 Okafor, Ben 1500; 1 Novak, Ana 1900; 3 Grünfels, Jörn 951; 4 ?; 5 Novak, Ana");
    g_assert_cmpstr(ben->title, ==, "GM");
    g_assert_cmpuint(ben->birth, ==, 19750000);
    g_assert_cmpuint(ben->fide_id, ==, 0);
    g_assert_cmpstr(ana->title, ==, "WFM");
    g_assert_cmpint(ana->sex, ==, ARPAD_SEX_FEMALE);
    g_assert_cmpstr(ana->federation, ==, "NOR");
    g_assert_cmpuint(ana->fide_id, ==, 70000000001);
    g_assert_cmpuint(ana->birth, ==, 20090630);
    g_assert_cmpstr(details->name, ==, "Harbour Winter Cup");
    g_assert_cmpstr(details->place, ==, "Harbour Hall");
    g_assert_cmpstr(details->federation, ==, "NOR");
    g_assert_cmpstr(details->director, ==, "Lind, Maja");
    g_assert_cmpstr(details->time_control, ==, "90 min + 30 sec");
    g_assert_cmpuint(details->end, ==, 20270103);
}

/* Ten extra bytes move each round exactly onto the next one's columns. */
static void
test_padding(void)
{
    static const char *const tails[] = {
        " 1900 NOR    12345678 1990/04/02  1.0    1  0000 - F  0000 - Z",
        " 1900                             1.0    1  0000 - F  0000 - Z",
        " 1900                                       0000 - F  0000 - Z",
    };
    g_autoptr(GString) name = g_string_new("A");

    for (int extra = 1; extra <= 16; extra++) {
        g_autofree char *players = g_strdup_printf("1 %s 1900", g_string_append(name, "ж")->str);
        g_autofree char *games = g_strdup_printf("R1 %s 1 bye; R2 %s 0 bye", name->str, name->str);

        for (guint i = 0; i < 2 * G_N_ELEMENTS(tails); i++) {
            g_autofree char *text = g_strdup_printf("001    1      %-*s%s", i % 2 ? 33 : 33 + extra,
                                                    name->str, tails[i / 2]);
            g_autoptr(TestReading) reading = test_read(text);

            g_assert_cmpstr(reading->players, ==, players);
            g_assert_cmpstr(reading->games, ==, games);
        }
    }
}

static void
test_no_shows_are_not_rated(void)
{
    g_autoptr(TestReading) reading = test_read(
        PAIR("   2 w +     2 b W     2 w ?     2 b", "   1\u00a0b –     1 w L     1 b ?     1 w"));
    g_autoptr(ArpadRatings) ratings = arpad_rate(reading->event);

    g_assert_cmpstr(reading->games, ==,
                    "R1 Ana 1-0 Ben forfeit; R2 Ben 0-1 Ana unrated; R3 Ana * Ben; R4 Ben * Ana");
    g_assert_cmpfloat(arpad_ratings_get_player(ratings, 0)->points, ==, 2);
    g_assert_cmpuint(arpad_ratings_get_player(ratings, 0)->rated_games, ==, 0);
}

static void
test_start(void)
{
    static const struct {
        const char *text;
        ArpadDate start;
    } cases[] = {
        { "042 08/04/2018\n" GAME, 20180408 },
        { "042 08/04/2018\n" ROUND_DATES("18/04/08") GAME, 20180408 },
        { "042 08/04/2018\n" ROUND_DATES("18/08/04") GAME, 20180804 },
        { GAME "042 28. 07. 2005\n", 20050728 },
        { "042 May 10, 2020\n" GAME, 20200510 },
        { "042 26/09/22\n" GAME, TEST_TODAY },
        { "042\n" ROUND_DATES("26/09/22") GAME, 20260922 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i].text);

        g_assert_cmpuint(reading->event->details.start, ==, cases[i].start);
    }
}

static void
test_time_controls(void)
{
    static const char *const cases[][2] = {
        { "122 15 min + 10 sec from move 1", "fide-rapid" },
        { "122 10 minutes", "fide-blitz" },
        { "122 10+1", "fide-rapid" },
        { "122 3' + 2''", "fide-blitz" },
        { "122 180+2", "fide-blitz" },
        { "122 Rapid", "fide-rapid" },
        { "122 30+30", "fide" },
        { "122 40 moves in 90 min, then 15 min rapidplay finish", "fide" },
        { "122 1 hour 30 min", "fide" },
        { "122 moves/time, increment", "fide" },
        { "222 900+10", "fide-rapid" },
        { "222 300", "fide-blitz" },
        { "222 40/3000:900", "fide" },
        { "122 Blitz\n222 5400+30", "fide" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat(GAME, cases[i][0], NULL);
        g_autoptr(TestReading) reading = test_read(text);

        g_test_message("%s", cases[i][0]);
        g_assert_cmpstr(arpad_method_to_id(reading->event->details.rules.method), ==, cases[i][1]);
    }
}

static void
test_notes(void)
{
    static const char *const cases[][2] = {
        { "012 Cup\n042 26/09/22\n" GAME, "1:2: The date “26/09/22” can be read in two ways" },
        { "052 soon\n" GAME, "1:1: The date “soon” can’t be read" },
        { GAME "162  W 3.0    D 1.0\n", "1:3: The file counts points" },
        { GAME "XXS WW=1.0 BW=1.5\n", "1:3: The file counts points" },
        { GAME "BBU  0.5\n", "1:3: The file counts points" },
        { PAIR("   2 w 1", "   1 b -"), "1:1: In round 1, this line and line 2 differ" },
        { PAIR("   2 w 1", "   1 w 0"), "same colour" },
        { ROW("1", "Ana", "1900 NOR     unknown\n", ""), "1:1: The FIDE id “unknown”" },
        { ROW("1", "Ana", "1900                 1990/13/45\n", ""), "birth date “1990/13/45”" },
    };
    g_autoptr(TestReading) usual =
        test_read(GAME "162  W 1.0    D 0.5    L 0.0\nXXS WW=1 ZPB=0\nBBD  0.5\n112 Ren\xe9\n");

    g_assert_cmpstr(usual->notes, ==, "");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i][0]);

        test_assert_holds(reading->notes, cases[i][1]);
    }
}

static void
test_refusals(void)
{
    static const TestRefusal refusals[] = {
        { "012 Cup\n" PAIR("   2 w 1", "0000 - Z"), 2, "line 3 does not say so" },
        { PAIR("", "   1 b 0"), 2, "line 1 does not say so" },
        { PAIR("   2 w 1", "   1 b ="), 1, "more than one point" },
        { PAIR("   2 w 1", "   1 b"), 1, "only one of this line and line 2" },
        { PAIR("   3 w 1", ""), 1, "player 3, who is not in the file" },
        { PAIR("   1 w 1", ""), 1, "meets themselves" },
        { PAIR("   2 w 1", "   1 b x"), 2, "Round 1 holds “1 b x”" },
        { PAIR("   2 w H", "   1 b H"), 1, "Round 1 holds" },
        { PAIR("0000 - U   2 w 1", ""), 1, "Round 2 holds" },
        { GAME ROW("2", "Gus", "1400", ""), 3, "Two players have start number 2" },
        { GAME ROW("0", "Gus", "1400", ""), 3, "start number" },
        { GAME " " ROW("3", "Gus", "1400", ""), 3, "start number" },
        { GAME ROW("3", "Gusta", "1400", ""), 3, "columns 15 to 47" },
        { GAME ROW("3", "Gus", "9999", ""), 3, "to 5000", ARPAD_IMPORT_ERROR_LIMIT },
        { GAME ROW("3", "Re\xe9", "1400", ""), 3, "encoding", ARPAD_IMPORT_ERROR_ENCODING },
        { GAME "012 Caf\xe9", 3, "encoding", ARPAD_IMPORT_ERROR_ENCODING },
        { GAME "\x1b[1m" ROW("3", "Gus", "1400", ""), 3, "control character" },
        { "012 Cup\n062 0\n", 0, "no players" },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

static void
test_too_many_rounds(void)
{
    g_autofree char *text = g_strdup_printf(ROW("1", "Ana", "1900", "%*s0000 - Z"), 10000, "");
    g_autoptr(TestReading) reading = test_read(text);

    test_assert_refused(reading, 1, "1000 rounds", ARPAD_IMPORT_ERROR_LIMIT);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trf/games", test_games);
    g_test_add_func("/trf/players-and-details", test_players_and_details);
    g_test_add_func("/trf/padding", test_padding);
    g_test_add_func("/trf/no-shows-are-not-rated", test_no_shows_are_not_rated);
    g_test_add_func("/trf/start", test_start);
    g_test_add_func("/trf/time-controls", test_time_controls);
    g_test_add_func("/trf/notes", test_notes);
    g_test_add_func("/trf/refusals", test_refusals);
    g_test_add_func("/trf/too-many-rounds", test_too_many_rounds);
    return g_test_run();
}
