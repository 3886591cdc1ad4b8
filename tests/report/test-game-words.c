#include "arpad-game-words.h"
#include "arpad-test-events.h"

/* Takes the words. */
static void
assert_words(char *words, const char *expected)
{
    g_assert_cmpstr(words, ==, expected);
    g_free(words);
}

static void
test_results(void)
{
    static const struct {
        ArpadGameKind kind;
        ArpadScore scores[2];
        const char *words;
    } cases[] = {
        { ARPAD_GAME_PENDING, { 0, 0 }, "–" },        { ARPAD_GAME_PLAYED, { 2, 0 }, "1–0" },
        { ARPAD_GAME_PLAYED, { 1, 0 }, "½–0" },       { ARPAD_GAME_FORFEIT, { 0, 2 }, "−/+" },
        { ARPAD_GAME_FORFEIT, { 0, 0 }, "−/−" },      { ARPAD_GAME_FORFEIT, { 1, 1 }, "½–½" },
        { ARPAD_GAME_BYE, { 1, 0 }, "Bye, ½ point" }, { ARPAD_GAME_BYE, { 0, 0 }, "Bye, 0 points" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const ArpadGame game = {
            .kind = cases[i].kind,
            .sides = { { .score = cases[i].scores[0] }, { .score = cases[i].scores[1] } },
        };

        assert_words(arpad_words_result(&game), cases[i].words);
    }
}

static void
test_long_list_is_cut_short(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, 13, 0, 1);
    g_autoptr(GArray) ids = arpad_event_list_players(event);
    g_autofree char *cut = arpad_words_players(event, ids);
    g_autofree char *whole = arpad_words_players(event, g_array_set_size(ids, 12));

    assert_words(g_strconcat(whole, " · …", NULL), cut);
}

static void
test_history(void)
{
    static const char *const endings[] = {
        "Started at 1500",
        " · Lost to Ana: −11.5 to 1488.5",
        " · Drew with Cleo: −1.8 to 1486.7",
        " · Beat Cleo: +14.9 to 1501.7",
        " · Adjusted to 1550",
    };
    g_autoptr(ArpadEvent) event = test_ladder();

    test_adjust(event, 1, TEST_DAY + 9, 1550, 16);

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) points = arpad_history_new(ratings, 1);

    g_assert_cmpuint(points->len, ==, G_N_ELEMENTS(endings));
    for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *words =
            arpad_words_history_point(ratings, &g_array_index(points, ArpadHistoryPoint, i));

        g_assert_cmpstr(i > 0 ? strstr(words, " · ") : words, ==, endings[i]);
    }
    assert_words(arpad_words_adjustment(arpad_event_get_adjustment(event, 0)),
                 "Rating 1550, K-Factor 16");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-words/results", test_results);
    g_test_add_func("/game-words/long-list-is-cut-short", test_long_list_is_cut_short);
    g_test_add_func("/game-words/history", test_history);
    return g_test_run();
}
