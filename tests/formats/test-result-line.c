#include "arpad-result-line.h"
#include "arpad-test-events.h"
#include "arpad-test-reading.h"

static ArpadPlayerId
look_up(gpointer roster, ArpadSlice name)
{
    return arpad_roster_find_name(roster, name);
}

static void
test_against_an_event(void)
{
    const char *text = "  Cleo   Li lost to  NOVAK,  ana ";
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ana = test_player(event, "Novak, Ana", 1600, ARPAD_NONE);
    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);
    ArpadResultLine line;

    g_assert_true(arpad_result_line_parse(arpad_slice_of(text), look_up, roster, &line, NULL));
    g_assert_cmpint(line.kind, ==, ARPAD_LINE_GAME);
    g_assert_true(line.names[0].text.str == text + 2);
    g_assert_cmpuint(line.names[0].text.len, ==, strlen("Cleo   Li"));
    g_assert_cmpuint(line.names[0].player, ==, ARPAD_NO_PLAYER);
    g_assert_cmpuint(line.names[1].player, ==, ana);

    const ArpadPlayerId cleo = test_player(event, "Cleo Li", ARPAD_NONE, ARPAD_NONE);

    g_assert_true(arpad_result_line_parse(arpad_slice_of(text), look_up, roster, &line, NULL));

    const ArpadGame game = arpad_result_line_to_game(&line);

    g_assert_true(arpad_game_equal(&game, test_game(event, cleo, ana, ARPAD_SCORE_LOSS)));
}

static void
test_forms(void)
{
    static const char *const cases[][2] = {
        { "Ana beat Ben", "Ana 1-0 Ben" },
        { "Ana BEATS Ben # at last", "Ana 1-0 Ben" },
        { "Ana lost to Ben", "Ana 0-1 Ben" },
        { "Ana drew Ben", "Ana ½-½ Ben" },
        { "Ana drew  with Ben", "Ana ½-½ Ben" },
        { "Ana > Ben", "Ana 1-0 Ben" },
        { "Ana<Ben", "Ana 0-1 Ben" },
        { "Ana = Ben", "Ana ½-½ Ben" },
        { "Ana\t1-0\tBen", "Ana 1-0 Ben" },
        { "Ana\u00a00–1\u00a0Ben", "Ana 0-1 Ben" },
        { "Ana 1 - 0 Ben", "Ana 1-0 Ben" },
        { "Ana ½-½ Ben", "Ana ½-½ Ben" },
        { "Ana 1/2-1/2 Ben", "Ana ½-½ Ben" },
        { "Ana 0.5-0.5 Ben", "Ana ½-½ Ben" },
        { "Ana - Ben 0,5:0,5", "Ana ½-½ Ben" },
        { "Ana ½-0 Ben", "Ana ½-0 Ben" },
        { "Ana +/- Ben", "Ana 1-0 Ben forfeit" },
        { "Ana -/+ Ben", "Ana 0-1 Ben forfeit" },
        { "Ana -/- Ben", "Ana 0-0 Ben forfeit" },
        { "Ana 0-0 Ben", "Ana 0-0 Ben forfeit" },
        { "Ana 1-0 Ben Unrated", "Ana 1-0 Ben unrated" },
        { "Ana - Ben 0-1 unrated", "Ana 0-1 Ben unrated" },
        { "Ana 1-0 Ben, unrated", "Ana 1-0 Ben unrated" },
        { "Ana vs Ben", "Ana * Ben" },
        { "Ana vs. Ben 0-1", "Ana 0-1 Ben" },
        { "Ana bye", "Ana 1 bye" },
        { "Ana bye ½", "Ana ½ bye" },
        { "Ana bye 0,5", "Ana ½ bye" },
        { "Ana bye 0", "Ana 0 bye" },
        { "BYE ½-½ Ana", "Ana ½ bye" },
        { "Ana vs bye", "Ana 1 bye" },
        { "Anna-Lena - Cleo 1-0", "Anna-Lena 1-0 Cleo" },
        { "Novak, Ana beat Okafor, Ben", "Novak, Ana 1-0 Okafor, Ben" },
        { "Bye, Nora bye", "Bye, Nora 1 bye" },
        { "Ana 1-0 Bye, Nora", "Ana 1-0 Bye, Nora" },
        { "Beat Müller beat Drew", "Beat Müller 1-0 Drew" },
        { "Beat Müller 1-0 Drew Ash", "Beat Müller 1-0 Drew Ash" },
        { "Team #1 - Team 0 1-0", "Team #1 1-0 Team 0" },
        { "Round, Ana beat Rounder 2", "Round, Ana 1-0 Rounder 2" },
        { "李 明 beat Ιωάννης", "李 明 1-0 Ιωάννης" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i][0]);

        g_assert_cmpstr(reading->games, ==, cases[i][1]);
    }
}

static void
test_players(void)
{
    static const char *const cases[][2] = {
        { "Ana, 1600", "1 Ana 1600" },
        { "Novak,  Ben, 1500.5, 16.1", "1 Novak, Ben 1500.5 K16.1" },
        { "Ana,1600,20", "1 Ana 1600 K20" },
        { "Ana, -50, K 20", "1 Ana -50 K20" },
        { "Gus, UNRATED", "1 Gus" },
        { "Gus, unrated, 40", "1 Gus K40" },
        { "Hans Beat Müller, 1700", "1 Hans Beat Müller 1700" },
        { "Nora Bye, 1500", "1 Nora Bye 1500" },
        { "May, 2000", "1 May 2000" },
        { "Jan 2, 1600", "1 Jan 2 1600" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i][0]);

        g_assert_cmpstr(reading->players, ==, cases[i][1]);
    }
}

static void
test_known_names_decide(void)
{
    static const char *const cases[][2] = {
        { "Drew Ash, 1500\nBeat Müller beat Drew Ash", "Beat Müller 1-0 Drew Ash" },
        { "Ash, 1500\nBeat Müller beat Drew Ash", "Beat Müller beat ½-½ Ash" },
        { "Nora Bye, 1500\nAna beat Nora Bye", "Ana 1-0 Nora Bye" },
        { "Nora Bye, 1500\nNora Bye bye", "Nora Bye 1 bye" },
        { "1. FC Köln, unrated\n1. FC Köln beat Ana", "1. FC Köln 1-0 Ana" },
        { "A - B, 1500\nA - B - Cleo 1-0", "A - B 1-0 Cleo" },
        { "Ana, 1\nBen, 2\nAna beat Ben, unrated", "Ana 1-0 Ben unrated" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i][0]);

        g_assert_cmpstr(reading->games, ==, cases[i][1]);
    }
}

static void
test_refusals(void)
{
    static const TestRefusal refusals[] = {
        { "Beat Müller beat Drew Ash", 1,
          "two ways: as a game of “Beat Müller” against “Drew Ash”, or as a game of “Beat Müller "
          "beat” against “Ash”" },
        { "Ana beat Nora Bye", 1, "a bye for “Ana beat Nora”" },
        { "Ana, 1\nBen, 2\nAna beat Ben, 1600", 3, "two ways" },
        { "Nora Bye, 1500\nNora Bye", 2, "is not a player" },
        { "Ana, 1600,5", 1, "“1600,5” can be one number" },
        { "Ana, 1,600", 1, "can be one number" },
        { "Ana, 1500, 20, 3", 1, "is not a player" },
        { "Ana 1-0 Ben, 1600", 1, "“Ben, 1600” does not look like a name" },
        { "Ana beat \x1b[1mBen", 1, "control character U+001B" },
        { "Ana", 1, "is not a player" },
        { "Ana beat", 1, "is not a player" },
        { "Ana 1-1 Ben", 1, "is not a player" },
        { "Club ladder - spring", 1, "is not a player" },
        { "bye 1-0 BYE", 1, "does not look like a name" },
        { "Monday: Ana beat Ben", 1, "“Monday: Ana” does not look like a name" },
        { "Ana beat Ben by forfeit", 1, "does not look like a name" },
        { "Ana vs Ben unrated", 1, "“Ben unrated” does not look like a name" },
        { "1. Ana beat Ben", 1, "“1. Ana” does not look like a name" },
        { "Ana beat Ben 3-1", 1, "“Ben 3-1” does not look like a name" },
        { "Ana (1600) beat Ben", 1, "does not look like a name" },
        { "2027-01-05 Ana beat Ben", 1, "does not look like a name" },
        { "Round 2: Ana beat Ben", 1, "does not look like a name" },
        { "12 beat 7", 1, "does not look like a name" },
        { "Ána beat A\u0301NA", 1, "themselves" },
        { "Ana beat \u200eAna", 1, "themselves" },
        { "Ana beat \u200b", 1, "nothing but invisible" },
        { "12 7 1-0", 1, "does not look like a name" },
        { "Ana,Ben,1", 1, "“Ana,Ben” can be one player with a rating, or two with a score" },
        { "Ana, Ben, 0.5", 1, "two with a score" },
        { "Ana,Ben,0,1", 1, "two with a score" },
        { "03/04/2027", 1, "“03/04/2027” can be read in two ways" },
        { "2027-02-30", 1, "no such date" },
        { "Round 0", 1, "count from 1" },
        { "Round 1001", 1, "1000 rounds", ARPAD_IMPORT_ERROR_LIMIT },
        { "Round 99999999999999999999999", 1, "1000 rounds", ARPAD_IMPORT_ERROR_LIMIT },
        { "Ana, 5001", 1, "from -1000 to 5000", ARPAD_IMPORT_ERROR_LIMIT },
        { "Ana, 1500, 0", 1, "K must be above 0", ARPAD_IMPORT_ERROR_LIMIT },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/result-line/against-an-event", test_against_an_event);
    g_test_add_func("/result-line/forms", test_forms);
    g_test_add_func("/result-line/players", test_players);
    g_test_add_func("/result-line/known-names-decide", test_known_names_decide);
    g_test_add_func("/result-line/refusals", test_refusals);
    return g_test_run();
}
