#include "arpad-result-line.h"
#include "arpad-test-events.h"
#include "arpad-test-reading.h"

/* Numbers 1 to 12, of which those from 7 on have no name. */
static ArpadEvent *
club(void)
{
    static const char *const names[12] = {
        "Ana", "Novak, Ben", "Team 2", "Hans Beat Müller", "Team", "1. FC Köln",
    };
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        test_player(event, names[i], 1500, ARPAD_NONE);
    return event;
}

/* "12 7 played 2:0", in half points and with 0 for a new name or nobody; or the cause. */
static char *
read_typed(const char *text)
{
    static const char *const kinds[] = { "pending", "played", "unrated", "forfeit", "bye" };
    g_autoptr(ArpadEvent) event = club();
    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);
    g_autoptr(GError) error = NULL;
    ArpadResultLine line;

    g_test_message("%s", g_utf8_validate(text, -1, NULL) ? text : "");
    if (!arpad_result_line_parse_typed(arpad_slice_of(text), roster, &line, &error))
        return g_strdup(error->message);
    if (line.kind != ARPAD_LINE_GAME)
        return g_strdup_printf("round %u, date %u, rating %g", line.round, line.date, line.rating);
    return g_strdup_printf("%u %u %s %d:%d", line.names[0].player + 1, line.names[1].player + 1,
                           kinds[line.result.kind], line.result.scores[0], line.result.scores[1]);
}

static void
test_forms(void)
{
    static const char *const cases[][2] = {
        { "12 7 1-0", "12 7 played 2:0" },
        { " 12-7 ½ ", "12 7 played 1:1" },
        { "12 - 7 0-1", "12 7 played 0:2" },
        { "12–7 1/2-1/2", "12 7 played 1:1" },
        { "12 1-0 7", "12 7 played 2:0" },
        { "12 1 - 0 7", "12 7 played 2:0" },
        { "12 beat 7", "12 7 played 2:0" },
        { "12=7", "12 7 played 1:1" },
        { "12 7 =", "12 7 played 1:1" },
        { "12 7 1", "12 7 played 2:0" },
        { "12 vs 7 0", "12 7 played 0:2" },
        { "1 2 1 - 0", "1 2 played 2:0" },
        { "2-1 0-1", "2 1 played 0:2" },
        { "12 1 0", "12 1 played 0:2" },
        { "10-11 1", "10 11 played 2:0" },
        { "12 vs 7", "12 7 pending 0:0" },
        { "12 7", "12 7 pending 0:0" },
        { "012-7 # top board", "12 7 pending 0:0" },
        { "12 bye", "12 0 bye 2:0" },
        { "12 bye ½", "12 0 bye 1:0" },
        { "12 7 +/-", "12 7 forfeit 2:0" },
        { "12 7 -", "12 7 forfeit 0:2" },
        { "12 7 1-0 unrated", "12 7 unrated 2:0" },
        { "12 beat Ana", "12 1 played 2:0" },
        { "Novak, Ben 7 0-1", "2 7 played 0:2" },
        { "12 vs Ana 1", "12 1 played 2:0" },
        { "12 Team 2", "12 3 pending 0:0" },
        { "Zed 1-0 12", "0 12 played 2:0" },
        { "Ana beat Team 2", "1 3 played 2:0" },
        { "Round 2, 2027-01-05", "round 2, date 20270105, rating nan" },
        { "2027-01-05", "round 0, date 20270105, rating nan" },
        { "Zed, 1600", "round 0, date 0, rating 1600" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = read_typed(cases[i][0]);

        g_assert_cmpstr(found, ==, cases[i][1]);
    }
}

static void
test_causes(void)
{
    static const char *const cases[][2] = {
        { "12 31 1-0", "No player has start number 31." },
        { "31 beat 32", "No player has start number 31." },
        { "Ana beat 31", "No player has start number 31." },
        { "31 bye", "No player has start number 31." },
        { "31, 1600", "No player has start number 31." },
        { "1-0", "No player has start number 0." },
        { "1 4294967298 1-0", "No player has start number 4294967298." },
        { "7 7 1-0", "themselves" },
        { "1 beat Ana", "themselves" },
        { "12", "needs two players" },
        { "12 7 1-1", "“1-1” is not a result" },
        { "41 77, 1600", "neither a start number nor a name" },
        { "12 7 beat 3", "does not look like a name" },
        { "Team 2", "is not a player" },
        { "Team 2 1", "two ways" },
        { "12 7 \xff", "not valid UTF-8" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *found = read_typed(cases[i][0]);

        test_assert_holds(found, cases[i][1]);
    }
}

static void
test_last_name(void)
{
    static const char *const cases[][2] = {
        { "", "" },
        { "  Nov", "Nov" },
        { "Ana", "Ana" },
        { "Ana ", "" },
        { "Novak, ", "Novak, " },
        { "Novak, A", "Novak, A" },
        { "Ana be", "" },
        { "Ana LOST t", "" },
        { "Ana beat", "" },
        { "Ana beat Nov", "Nov" },
        { "Ana drew with Novak, B", "Novak, B" },
        { "Ana>No", "No" },
        { "Zed be", "Zed be" },
        { "Zed beat Nov", "Nov" },
        { "Ana 1-", "" },
        { "Ana 1-0 ", "" },
        { "Ana 1-0 N", "N" },
        { "Ana - Team 1-0", "" },
        { "Ana 1-0 Team unr", "" },
        { "Ana bye ½", "" },
        { "Ana, 16", "" },
        { "12", "" },
        { "12 7", "" },
        { "12 7 ", "" },
        { "12 b", "" },
        { "12 Nov", "Nov" },
        { "12 beat Nov", "Nov" },
        { "Ana beat 1", "" },
        { "Team ", "Team " },
        { "Team 2", "Team 2" },
        { "1. F", "1. F" },
        { "Hans Beat Mü", "Hans Beat Mü" },
        { "Hans Beat Müller beat A", "A" },
        { "Round 2", "" },
        { "# Ana", "" },
        { "Ana beat \xff", "" },
    };
    g_autoptr(ArpadEvent) event = club();
    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const ArpadSlice text = arpad_slice_of(cases[i][0]);
        const ArpadSlice name = arpad_result_line_last_name(text, roster);

        g_test_message("case %u", i);
        g_assert_true(arpad_slice_end(name) == arpad_slice_end(text));
        g_assert_cmpstr(name.str, ==, cases[i][1]);
    }
}

/* Whatever is typed, a game is between players who exist, or new ones with a letter to their name.
 */
static void
test_any_line(void)
{
    static const char *const pieces[] = {
        "1",   "7", "12", "31", "0",    " ",    " ",   " ",   "-", "½",
        "1-0", "+", "=",  ",",  " vs ", " bye", "Ana", "Zed", "#",
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(ArpadEvent) event = club();
    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);
    guint games = 0;

    for (guint trial = 0; trial < 30000; trial++) {
        g_autoptr(GString) typed = g_string_new(NULL);
        g_autoptr(GError) error = NULL;
        ArpadResultLine line;

        for (int i = g_rand_int_range(rand, 1, 8); i > 0; i--)
            g_string_append(typed, pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))]);

        const ArpadSlice text = arpad_slice_of(typed->str);
        const bool read = arpad_result_line_parse_typed(text, roster, &line, &error);

        g_assert_true(read == (error == NULL));
        g_assert_cmpuint(arpad_result_line_last_name(text, roster).len, <=, text.len);
        for (guint side = 0; read && side < 2 && line.names[side].text.len > 0; side++) {
            g_autofree char *name = arpad_slice_tidy(line.names[side].text);

            if (line.names[side].player == ARPAD_NO_PLAYER)
                g_assert_nonnull(strpbrk(name, "AZbv"));
            else
                g_assert_nonnull(arpad_event_get_player(event, line.names[side].player));
        }
        games += read && line.kind == ARPAD_LINE_GAME;
    }
    g_assert_cmpuint(games, >, 300);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/typed-line/forms", test_forms);
    g_test_add_func("/typed-line/causes", test_causes);
    g_test_add_func("/typed-line/last-name", test_last_name);
    g_test_add_func("/typed-line/any-line", test_any_line);
    return g_test_run();
}
