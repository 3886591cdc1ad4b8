#include "arpad-check-words.h"
#include "arpad-test-months.h"

/* A line for each finding. */
static char *
tell_all(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) findings = arpad_checks_new(ratings);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);
        g_autofree char *sentence = arpad_check_words_finding(ratings, finding);

        g_string_append_printf(text, "%s: %s\n", arpad_check_words_kind(finding->kind), sentence);
    }
    return g_string_free(text, FALSE);
}

static void
test_players(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);
    ArpadPlayer *players[2];

    test_player(event, "SAM", 150, ARPAD_NONE);
    for (guint i = 0; i < 2; i++) {
        const ArpadPlayerId id = test_player(event, i == 0 ? "Cleo" : NULL, 1600, 20);

        players[i] = g_ptr_array_index(event->players, id);
        players[i]->fide_id = 70000000001;
    }
    players[0]->birth = ARPAD_DATE(2015, 0, 0);
    test_outside_game(event, 0, 4500, ARPAD_SCORE_LOSS);

    g_autofree char *text = tell_all(event);

    g_assert_cmpstr(
        text, ==,
        "Same FIDE Id: Cleo (no. 3) and Player 4 (no. 4) have the same FIDE id, 70000000001.\n"
        "Same Name: Players 1 and 2 are both called “Sam”.\n"
        "Unlikely Ratings: An opponent of Sam is rated 4500, which looks mistyped.\n"
        "Unlikely Ratings: SAM is rated 150, which looks mistyped.\n"
        "Unlikely K-Factors: Cleo has K 20, where FIDE’s rules suggest 40 for a junior rated "
        "1600.\n");
}

/* The game is found by its identity, wherever it has been moved. */
static void
test_moved_game(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_LADDER);
    ArpadGame *game = test_outside_game(event, 0, 1500, ARPAD_SCORE_LOSS);

    arpad_game_set_result(game, 0, ARPAD_GAME_PENDING, ARPAD_SCORE_LOSS);
    game->date = TEST_DAY;
    test_outside_game(event, 0, 1500, ARPAD_SCORE_LOSS);
    g_array_remove_index(event->games, 0);

    g_autofree char *text = tell_all(event);

    g_assert_cmpstr(text, ==, "Missing Results: 1 game of 2 January 2027 has no result.\n");
}

static void
test_months(void)
{
    g_autoptr(ArpadEvent) event = test_season();
    ArpadPlayer *ada = g_ptr_array_index(event->players, 0);

    ada->career.peak = ARPAD_PEAK_2400;
    test_adjust(event, 0, OCTOBER, ARPAD_NONE, 200);
    test_adjust(event, 0, NOVEMBER, 181, ARPAD_NONE);

    g_autofree char *text = tell_all(event);

    g_assert_cmpstr(
        text, ==,
        "Unlikely K-Factors: Ada has K 20, where the answers to “Which K Is Mine?” give 10.\n"
        "Unlikely Ratings for a Month: Ada is rated 181 for November 2026, which looks mistyped.\n"
        "Unlikely K-Factors for a Month: Ada has K 200 for October 2026, which does not fit FIDE’s "
        "rules.\n"
        "Months Without Their Ratings: Ada has no rating for October 2026, so an older one is "
        "used.\n");
}

static void
test_any_event(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint told = 0;

    for (guint trial = 0; trial < 1000; trial++) {
        g_autoptr(ArpadEvent) event =
            trial % 2 ? test_random_event(rand) : test_random_season(rand);
        g_autofree char *text = tell_all(event);

        g_assert_null(strstr(text, "(null)"));
        g_assert_true(*text == '\0' || g_str_has_suffix(text, ".\n"));
        told += *text != '\0';
    }
    g_assert_cmpuint(told, >, 500);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check-words/players", test_players);
    g_test_add_func("/check-words/moved-game", test_moved_game);
    g_test_add_func("/check-words/months", test_months);
    g_test_add_func("/check-words/any-event", test_any_event);
    return g_test_run();
}
