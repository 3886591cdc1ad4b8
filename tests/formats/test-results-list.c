#include "arpad-ratings.h"
#include "arpad-test-reading.h"

static void
test_ladder(void)
{
    static const double expected[] = { 1599.6, 1501.7, 1448.8 };
    g_autoptr(TestReading) reading = test_read("Ana, 1600\nBen, 1500\nCleo, 1450\n\n"
                                               "Ana beat Ben\nBen drew Cleo\nCleo beat Ana\n"
                                               "ana beat CLEO\nBen beat Cleo\n");
    g_autoptr(ArpadRatings) ratings = arpad_rate(reading->event);

    g_assert_cmpuint(reading->event->details.start, ==, TEST_TODAY);
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_cmpfloat_with_epsilon(arpad_ratings_get_player(ratings, i)->new_rating,
                                       expected[i], 0.05);
}

static void
test_players_as_they_appear(void)
{
    g_autoptr(TestReading) reading = test_read("Zoë  Ash beat Ben\nZOE\u0308 ASH, 1700\n"
                                               "Zoe Ash, unrated\nZoë Ash, 1800, 20\n");

    g_assert_cmpstr(reading->players, ==, "1 Zoë Ash 1700 K20; 2 Ben; 3 Zoe Ash");
    g_assert_cmpstr(reading->notes, ==,
                    "1:4: “Zoë Ash” already has the rating 1700, so 1800 is not used.\n");
}

static void
test_rounds_and_dates(void)
{
    g_autoptr(TestReading) reading =
        test_read("A beat B\n2027-03-01\nA beat C\nROUND 2:\nA beat D\n"
                  "Round 1, Jan 5, 2027\nA beat E\nA beat F\n");

    g_assert_cmpstr(reading->games, ==,
                    "A 1-0 B; R1 2027-01-05 A 1-0 E; R1 2027-01-05 A 1-0 F; 2027-03-01 A 1-0 C; "
                    "R2 2027-03-01 A 1-0 D");
    g_assert_cmpuint(reading->event->details.start, ==, 20270105);
}

static void
test_colours(void)
{
    g_autoptr(TestReading) reading = test_read("A 0-1 B\nA vs B\nA beat B\nA 1-0 bye");

    for (guint i = 0; i < 4; i++)
        g_assert_cmpint(arpad_event_get_game(reading->event, i)->colours_known, ==, i < 2);
}

static void
test_long_names(void)
{
    g_autoptr(GString) text = g_string_new("Ana beat ");

    for (guint i = 0; i < ARPAD_MAX_NAME; i++)
        g_string_append(text, "é");

    g_autoptr(TestReading) longest = test_read(text->str);
    g_autoptr(TestReading) over = test_read(g_string_append_c(text, 'e')->str);

    while (text->len < 1000000)
        g_string_append(text, " beat");

    g_autoptr(TestReading) far_over = test_read(text->str);

    g_assert_no_error(longest->error);
    test_assert_refused(over, 1, "200 characters", ARPAD_IMPORT_ERROR_LIMIT);
    test_assert_refused(far_over, 1, "200 characters", ARPAD_IMPORT_ERROR_LIMIT);
}

static void
test_too_many_players(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i <= ARPAD_MAX_PLAYERS; i++)
        g_string_append_printf(text, "P%u, 1500\n", i);

    g_autoptr(TestReading) reading = test_read(text->str);

    test_assert_refused(reading, ARPAD_MAX_PLAYERS + 1, "100000 players", ARPAD_IMPORT_ERROR_LIMIT);
}

static void
test_too_many_games(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i <= ARPAD_MAX_GAMES; i++)
        g_string_append(text, "A>B\n");

    g_autoptr(TestReading) reading = test_read(text->str);

    test_assert_refused(reading, ARPAD_MAX_GAMES + 1, "2000000 games", ARPAD_IMPORT_ERROR_LIMIT);
}

static void
test_notes_are_bounded(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < 1000; i++)
        g_string_append_printf(text, "Ana, %u\n", i);

    g_autoptr(TestReading) reading = test_read(text->str);

    g_assert_true(g_str_has_suffix(reading->notes, "so 100 is not used.\n1: There are more notes "
                                                   "on this file than are shown.\n"));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/results-list/ladder", test_ladder);
    g_test_add_func("/results-list/players-as-they-appear", test_players_as_they_appear);
    g_test_add_func("/results-list/rounds-and-dates", test_rounds_and_dates);
    g_test_add_func("/results-list/colours", test_colours);
    g_test_add_func("/results-list/long-names", test_long_names);
    g_test_add_func("/results-list/too-many-players", test_too_many_players);
    g_test_add_func("/results-list/too-many-games", test_too_many_games);
    g_test_add_func("/results-list/notes-are-bounded", test_notes_are_bounded);
    return g_test_run();
}
