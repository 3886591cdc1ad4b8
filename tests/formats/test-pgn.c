#include "arpad-ratings.h"
#include "arpad-test-reading.h"
#include "pgn/arpad-pgn-events.h"

#define TAG(name, value) "[" #name " \"" value "\"]\n"
#define GAME(white, black, result) TAG(White, white) TAG(Black, black) TAG(Result, result)
#define ONE GAME("Ana", "Ben", "1-0")
#define TWO GAME("Cleo", "Dev", "0-1")
#define BOTH "Ana 1-0 Ben; Cleo 0-1 Dev"
#define END "\n*\n\n"
#define WITH_ID(name, id) GAME(name, "Ben", "1-0") TAG(WhiteFideId, id) END
#define RATED(date, first, second)                                                                 \
    ONE TAG(Round, "1") TAG(Date, date) TAG(WhiteElo, first) TAG(BlackElo, second) END
#define TIMED(control)                                                                             \
    ONE TAG(Round, "1") TAG(WhiteElo, "1900") TAG(BlackElo, "1900") TAG(TimeControl, control) END

typedef struct {
    const char *text;
    const char *expected;
    const char *note; /* a part of the only one, or NULL for none */
} Case;

static void
check_cases(const Case *cases, gsize count, bool of_players)
{
    for (const Case *each = cases; each < cases + count; each++) {
        g_autoptr(TestReading) reading = test_read(each->text);

        g_test_message("Case %td", each - cases);
        g_assert_no_error(reading->error);
        g_assert_cmpstr(of_players ? reading->players : reading->games, ==, each->expected);
        if (each->note == NULL) {
            g_assert_cmpstr(reading->notes, ==, "");
        } else {
            test_assert_holds(reading->notes, each->note);
            g_assert_cmpstr(strchr(reading->notes, '\n'), ==, "\n");
        }
    }
}

static void
test_where_games_start(void)
{
    static const Case cases[] = {
        { ONE TWO, BOTH },
        { "[Round \"1\"] checked twice\n" ONE, "R1 Ana 1-0 Ben" },
        { ONE "[ECO \"A00\"] 1. a3 " TAG(Round, "2") TWO, "Ana 1-0 Ben; R2 Cleo 0-1 Dev" },
        { "Saved on Tuesday\n\n" ONE "1. e4 1-0" TWO "0-1", BOTH },
        { "{ a preface }\n" ONE "1-0\n\ufeff" TWO "\x1a", BOTH },
        { "[White \"Ana\"] [Black \"Ben\"][Result \"1-0\"] 1. e4 1-0 [White \"Cleo\"] " TAG(
              Black, "Dev") TAG(Result, "0-1"),
          BOTH },
        { " [ wHITE\t\"Ana \" ] ; \"x\"]\n\n% y\n{ z }[BLACK\n\"Ben\"]\n" TAG(result, " 1-0"),
          "Ana 1-0 Ben" },
        { ONE "\n" TAG(Round, "1") "\n1. e4 1-0\n" TWO, "R1 " BOTH },
        { ONE "\n" TAG(Round, "2") TWO, "Ana 1-0 Ben; R2 Cleo 0-1 Dev" },
        { ONE TAG(Annotator, "x") TAG(Annotator, "y") "[Note]\n[Open \"\n" TAG(Round, "1"),
          "R1 Ana 1-0 Ben" },
        { ONE TAG(WhiteTeam, "x") TAG(White_2, "x") TAG(WhiteRatingDiffInAll, "x"), "Ana 1-0 Ben" },
        { ONE "\n1. d4 {was 0-1\n[%clk 1:30:00]} d5 1-0\n", "Ana 1-0 Ben" },
        { ONE "1. e4 ; { [White \"X\"]\n% {\n%[White \"X\"]\n[#] 55% 1-0\n" TWO, BOTH },
        { ONE "1. e4 { ;\n% } e5 } {{ \xff\n" TAG(Event, "x") "} 1-0\n" TWO, BOTH },
    };

    check_cases(cases, G_N_ELEMENTS(cases), false);
}

static void
test_damage_hides_no_game(void)
{
    static const Case cases[] = {
        { ONE "1. e4 { oh\n\n" TWO "0-1\n", BOTH, "1:6: A comment before this game is not closed" },
        { ONE "{ oh\n" TWO "1. e4 {fine} 0-1\n", BOTH, "1:5: A comment before" },
        { ONE "1. e4 {[%clk 1:" TAG(Annotator, "}") TWO, BOTH, "1:4: A comment before" },
        { ONE "1. e4 { see\n" TWO "1. d4 } 1-0\n", "Ana 1-0 Ben", "1:5: This game stands within" },
        { ONE "1. e4 e5 2. Nf", "Ana 1-0 Ben", "cut short" },
        { ONE "1. e4 { oh", "Ana 1-0 Ben", "cut short" },
        { ONE "1-0\n[Whi", "Ana 1-0 Ben", "cut short" },
        { ONE "1-0\n[White \"Cle", "Ana 1-0 Ben", "cut short" },
        { ONE "1-0\n" TAG(White, "Cleo"), "Ana 1-0 Ben", "1:5: These tags lack" },
        { ONE END TAG(White, "Cleo") TAG(Result, "1-0"), "Ana 1-0 Ben; Cleo 1-0 ?",
          "1:7: The game lacks" },
        { ONE GAME("?", "", "1-0"), "Ana 1-0 Ben", "1:4: The game names neither" },
        { ONE GAME("NN", "nn", "1-0"), "Ana 1-0 Ben", "1:4: The game has one player on both" },
    };

    check_cases(cases, G_N_ELEMENTS(cases), false);
}

static void
test_results(void)
{
    static const Case cases[] = {
        { ONE "\n1. e4 0-1\n", "Ana 1-0 Ben" },
        { ONE END, "Ana 1-0 Ben" },
        { GAME("Ana", "Ben", "*") "1-0\n", "Ana * Ben" },
        { GAME("Ana", "Ben", "1/2-1/2"), "Ana ½-½ Ben" },
        { GAME("Ana", "Ben", "½"), "Ana ½-½ Ben" },
        { GAME("Ana", "Ben", "1/2-0"), "Ana ½-0 Ben" },
        { GAME("Ana", "Ben", "+/-"), "Ana 1-0 Ben forfeit" },
        { GAME("Ana", "Ben", "-/+"), "Ana 0-1 Ben forfeit" },
        { GAME("Ana", "Ben", "0-0"), "Ana 0-0 Ben forfeit" },
        { ONE TAG(Termination, "Time forfeit"), "Ana 1-0 Ben" },
        { ONE TAG(Termination, "Unplayed"), "Ana 1-0 Ben forfeit" },
        { GAME("Ana", "Ben", "*") TAG(Termination, "unplayed"), "Ana * Ben" },
        { TAG(White, "Ana") TAG(Black, "Ben") "1. e4 {x}1-0 ; 0-1\n" TWO, BOTH },
        { TAG(White, "Ana") TAG(Black, "Ben") "1. e4 {1-0}\n", "Ana * Ben",
          "1:1: The game has no" },
        { GAME("Ana", "Ben", "?"), "Ana * Ben", "1:3: The game has no result" },
        { GAME("Ana", "BYE", "1-0"), "Ana 1 bye" },
        { GAME("bye ", "Ana", "1/2-1/2"), "Ana ½ bye" },
        { GAME("BYE", "Ana", "*"), "Ana * ?" },
        { GAME("Ana", "Bye, Nora", "1-0"), "Ana 1-0 Bye, Nora" },
        { GAME("?", "Ana", "0-1"), "? 0-1 Ana" },
    };

    check_cases(cases, G_N_ELEMENTS(cases), false);
}

static void
test_rounds_and_dates(void)
{
    static const Case cases[] = {
        { ONE TAG(Round, "?") TAG(Date, "????.??.??"), "Ana 1-0 Ben" },
        { ONE TAG(Round, "-") TAG(Date, "1948.??.??"), "Ana 1-0 Ben" },
        { ONE TAG(Round, "03.12.1") TAG(Date, "2021.6.28"), "R3 2021-06-28 Ana 1-0 Ben" },
        { ONE TAG(Date, "2027.01.??") TAG(UTCDate, "2027.01.06"), "2027-01-06 Ana 1-0 Ben" },
        { ONE TAG(UTCDate, "2027.01.06") TAG(Date, "2027.01.05"), "2027-01-05 Ana 1-0 Ben" },
        { TWO TAG(Date, "2027.01.06") END ONE TAG(Date, "2027.01.05"),
          "2027-01-05 Ana 1-0 Ben; 2027-01-06 Cleo 0-1 Dev" },
        { ONE TAG(Round, "Final") TWO TAG(Round, "Final"), BOTH, "1:4: The round “Final”" },
        { ONE TAG(Date, "2027.02.30"), "Ana 1-0 Ben", "1:4: The date “2027.02.30” can’t be read" },
        { ONE TAG(Date, "03/04/2027"), "Ana 1-0 Ben", "reads two ways" },
    };
    g_autoptr(TestReading) reading = test_read(ONE TAG(Round, "3.12"));

    check_cases(cases, G_N_ELEMENTS(cases), false);
    g_assert_cmpuint(arpad_event_get_game(reading->event, 0)->board, ==, 12);
    g_assert_true(arpad_event_get_game(reading->event, 0)->colours_known);
}

static void
test_players(void)
{
    static const Case cases[] = {
        { TAG(Black, "Ben") TAG(White, "Ana") TAG(Result, "*") GAME("BEN ", "ana", "*"),
          "1 Ana; 2 Ben" },
        { GAME("A \\\"B\\\" \\\\ C]", "D \"E\"] F", "*"), "1 A \"B\" \\ C]; 2 D \"E\"] F" },
        { GAME("A \\\"]; {B", "C\\", "*"), "1 A \"]; {B; 2 C\\" },
        { GAME("Ana", "BYE", "1-0") TAG(BlackElo, "1500") GAME("?", "Ana", "*"), "1 Ana" },
        { RATED("?", "", "0") RATED("?", "?", "-") RATED("?", " 1600", "0000"),
          "1 Ana 1600; 2 Ben" },
        { RATED("?", "16OO", "1500.5"), "1 Ana; 2 Ben 1500.5", "1:6: The rating “16OO”" },
        { WITH_ID("Lee", "1") WITH_ID("Lee", "2") WITH_ID("Lee", "1"), "1 Lee; 2 Ben; 3 Lee" },
        { WITH_ID("Lee", "0") WITH_ID("Lee", "1") WITH_ID("Lee", "word"), "1 Lee; 2 Ben" },
        { WITH_ID("Lee,A", "1") WITH_ID("Lee, Ann", "1") WITH_ID("Lee, Ann", ""), "1 Lee,A; 2 Ben",
          "1:8: “Lee, Ann” has the FIDE id of “Lee,A”" },
        { WITH_ID("Lee", "1") WITH_ID("Lee", "2") WITH_ID("Lee", "") WITH_ID("LEE", ""),
          "1 Lee; 2 Ben; 3 Lee; 4 Lee", "1:15: Several players are called “Lee”" },
        { WITH_ID("Lee", "") WITH_ID("Lee", "1") WITH_ID("Lee", "2"), "1 Lee; 2 Ben; 3 Lee",
          "1:15: This is a second “Lee”" },
    };
    g_autoptr(TestReading) reading =
        test_read(ONE TAG(WhiteTitle, "-") END ONE TAG(WhiteTitle, "wgm") TAG(BlackFideId, "77"));

    check_cases(cases, G_N_ELEMENTS(cases), true);
    g_assert_cmpstr(arpad_event_get_player(reading->event, 0)->title, ==, "WGM");
    g_assert_cmpuint(arpad_event_get_player(reading->event, 1)->fide_id, ==, 77);
}

static void
test_method(void)
{
    static const struct {
        const char *text;
        ArpadMethod method;
        const char *notes;
    } cases[] = {
        { ONE TAG(Round, "1"), ARPAD_METHOD_LADDER },
        { ONE TAG(WhiteElo, "1600"), ARPAD_METHOD_LADDER },
        { RATED("2027.01.05", "1600", "1500") RATED("2027.01.31", "1608", "1492"),
          ARPAD_METHOD_LADDER },
        { RATED("2027.01.05", "1600", "1500") RATED("2027.01.31", "1608", "1500"),
          ARPAD_METHOD_FIDE, "1:16: “Ana” already has the rating 1600, so 1608 is not used.\n" },
        { RATED("2027.01.31", "1600", "1500") RATED("2027.02.01", "1608", "1492"),
          ARPAD_METHOD_FIDE, "1:17: “Ben” already has the rating 1500" },
        { TIMED("40/5400+30:1800+30"), ARPAD_METHOD_FIDE },
        { TIMED("900+10"), ARPAD_METHOD_FIDE_RAPID },
        { TIMED("15 min + 10 sec"), ARPAD_METHOD_FIDE_RAPID },
        { TIMED("180+2"), ARPAD_METHOD_FIDE_BLITZ },
        { TIMED("3+2"), ARPAD_METHOD_FIDE_BLITZ },
        { TIMED("90+30"), ARPAD_METHOD_FIDE },
        { TIMED("180+2") TIMED("180+2") TIMED("900+10"), ARPAD_METHOD_FIDE_RAPID },
        { TIMED("180+2") TIMED("?") TIMED("-"), ARPAD_METHOD_FIDE },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(cases[i].text);

        g_test_message("Case %u", i);
        g_assert_cmpint(reading->event->details.rules.method, ==, cases[i].method);
        if (cases[i].notes != NULL)
            test_assert_holds(reading->notes, cases[i].notes);
        else
            g_assert_cmpstr(reading->notes, ==, "");
    }
}

static void
test_only_played_games_of_the_events_pace_are_rated(void)
{
    g_autoptr(TestReading) reading = test_read(
        TIMED("5400+30") TIMED("180+2") GAME("Ana", "Ben", "0-0") GAME("Ana", "?", "1-0"));
    g_autoptr(ArpadRatings) ratings = arpad_rate(reading->event);
    const ArpadPlayerFigures *ana = arpad_ratings_get_player(ratings, 0);

    g_assert_cmpint(arpad_event_get_game(reading->event, 1)->pace, ==, ARPAD_PACE_BLITZ);
    g_assert_cmpfloat(ana->points, ==, 3);
    g_assert_cmpfloat(ana->change, ==, 10);
}

static void
test_details(void)
{
    g_autoptr(TestReading) one =
        test_read(TAG(Event, "Cup") TAG(Site, "Hall") TAG(Date, "2027.01.05") TIMED("900")
                      TAG(Site, "?") TAG(Date, "2027.01.07") TWO END TAG(Event, "CUP ") ONE);
    g_autoptr(TestReading) two = test_read(TAG(Event, "Cup") TAG(Site, "Hall") TIMED("900")
                                               TAG(Event, "Open") TAG(Site, "Pub") TIMED("600"));
    g_autoptr(TestReading) broadcast =
        test_read(TAG(Event, "Round 1: Ana - Ben") ONE TAG(Event, "Round 1: Cleo - Dev") TWO);
    const ArpadDetails *details = &one->event->details;

    g_assert_cmpstr(one->notes, ==, "");
    g_assert_cmpstr(details->name, ==, "Cup");
    g_assert_cmpstr(details->place, ==, "Hall");
    g_assert_cmpstr(details->time_control, ==, "900");
    g_assert_cmpuint(details->start, ==, ARPAD_DATE(2027, 1, 5));
    g_assert_cmpuint(details->end, ==, ARPAD_DATE(2027, 1, 7));

    details = &two->event->details;
    g_assert_cmpstr(two->notes, ==, "1: The games of 2 events are taken together as one.\n");
    g_assert_true(details->name == NULL && details->place == NULL && details->time_control == NULL);

    g_assert_cmpstr(broadcast->notes, ==, "");
    g_assert_null(broadcast->event->details.name);
}

/* `left_out` has an x for each event to leave out. Gives the event, or NULL. */
static ArpadEvent *
read_chosen(const char *text, const char *left_out, ArpadSurvey **survey)
{
    g_auto(ArpadChoices) choices = { .left_out = g_array_new(FALSE, FALSE, sizeof(bool)) };

    for (const char *mark = left_out; *mark != '\0'; mark++)
        g_array_append_vals(choices.left_out, &(bool){ *mark == 'x' }, 1);

    g_autoptr(ArpadImport) import = arpad_import_new(&choices, TEST_TODAY);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(text, -1, NULL);
    const bool ok = arpad_import_read(import, stream, "1", NULL, NULL);

    *survey = arpad_import_take_survey(import);
    return ok ? arpad_import_finish(import) : NULL;
}

static void
test_choice_of_events(void)
{
    static const char text[] =
        ONE END TAG(Event, "Bad") GAME("Eve", "Gus", "2-0") END TAG(Event, "Cup") TAG(Site, "Hall")
            TWO END TWO END TAG(Event, "?") TAG(Site, "Pub") ONE;
    static const struct {
        const char *left_out;
        guint n_games; /* 0 if it is refused */
    } cases[] = { { "", 0 }, { "xxx", 0 }, { "-x", 4 }, { "xx-", 2 } };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadSurvey) survey = NULL;
        g_autoptr(ArpadEvent) event = read_chosen(text, cases[i].left_out, &survey);
        const ArpadSurveyEvent *found = &g_array_index(survey->events, ArpadSurveyEvent, 0);

        g_assert_cmpint(survey->content, ==, ARPAD_CONTENT_PGN);
        g_assert_cmpuint(survey->events->len, ==, 3);
        g_assert_null(found[0].name);
        g_assert_cmpstr(found[2].name, ==, "Cup");
        g_assert_true(found[0].n_games == 2 && found[1].n_games == 1 && found[2].n_games == 2);
        g_assert_cmpuint(event != NULL ? event->games->len : 0, ==, cases[i].n_games);
        if (cases[i].n_games == 2) {
            g_assert_cmpuint(event->players->len, ==, 2);
            g_assert_cmpstr(event->details.name, ==, "Cup");
            g_assert_cmpstr(event->details.place, ==, "Hall");
        }
    }
}

static void
test_an_event_for_each_game(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(ArpadSurvey) survey = NULL;

    for (guint i = 0; i < ARPAD_MAX_SURVEY_EVENTS + 7; i++)
        g_string_append_printf(text, TAG(Event, "Game %u") ONE, i);

    g_autoptr(ArpadEvent) event = read_chosen(text->str, "x", &survey);
    g_autoptr(TestReading) reading = test_read(text->str);

    g_assert_cmpuint(event->games->len, ==, ARPAD_MAX_SURVEY_EVENTS + 6);
    g_assert_cmpuint(survey->events->len, ==, ARPAD_MAX_SURVEY_EVENTS + 1);
    g_assert_cmpuint(
        g_array_index(survey->events, ArpadSurveyEvent, ARPAD_MAX_SURVEY_EVENTS).n_games, ==, 7);
    g_assert_cmpstr(reading->notes, ==, "1: The games of many events are taken together as one.\n");
}

static void
test_encodings(void)
{
    static const char text[] = ONE "{\xe9}" END GAME("Ana", "Ren\xe9", "1-0");
    g_autoptr(TestReading) unnamed = test_read(text);
    g_autoptr(TestReading) named = test_read_bytes("Windows-1252", text, strlen(text));
    g_autoptr(TestReading) wrong = test_read_bytes("ASCII", text, strlen(text));

    test_assert_refused(unnamed, 8, "Choose the encoding", ARPAD_IMPORT_ERROR_ENCODING);
    g_assert_cmpstr(named->players, ==, "1 Ana; 2 Ben; 3 René");
    test_assert_refused(wrong, 4, "chosen encoding", ARPAD_IMPORT_ERROR_ENCODING);
}

static void
test_refusals(void)
{
    static const TestRefusal refusals[] = {
        { ONE GAME("Ana", "Ben", "1-1") TWO "[White Ana]", 6, "“1-1” is not a result" },
        { ONE "1-0\n  [White Cleo]\n", 5, "straight quotes" },
        { "[White “Ana”]\n[Black “Ben”]\n", 1, "straight quotes" },
        { TAG(Event, "Cup") "[White \"Ana\n" TAG(Black, "Ben"), 2, "on one line" },
        { GAME("Ana", "B\x01n", "1-0"), 2, "U+0001" },
        { TAG(Event, "Cup") END, 0, "no game" },
    };

    test_assert_refusals(refusals, G_N_ELEMENTS(refusals));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pgn/where-games-start", test_where_games_start);
    g_test_add_func("/pgn/damage-hides-no-game", test_damage_hides_no_game);
    g_test_add_func("/pgn/results", test_results);
    g_test_add_func("/pgn/rounds-and-dates", test_rounds_and_dates);
    g_test_add_func("/pgn/players", test_players);
    g_test_add_func("/pgn/method", test_method);
    g_test_add_func("/pgn/what-is-rated", test_only_played_games_of_the_events_pace_are_rated);
    g_test_add_func("/pgn/details", test_details);
    g_test_add_func("/pgn/choice-of-events", test_choice_of_events);
    g_test_add_func("/pgn/an-event-for-each-game", test_an_event_for_each_game);
    g_test_add_func("/pgn/encodings", test_encodings);
    g_test_add_func("/pgn/refusals", test_refusals);
    return g_test_run();
}
