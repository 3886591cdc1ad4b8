#include "arpad-adjustment-edits.h"
#include "arpad-player-edits.h"
#include "arpad-roster-edits.h"
#include "documents.h"

static void
assert_same_figures(const ArpadPlayerFigures *now, const ArpadPlayerFigures *was)
{
    g_assert_true(arpad_same(now->new_rating, was->new_rating));
    g_assert_true(arpad_same(now->performance, was->performance));
    g_assert_cmpfloat(now->points, ==, was->points);
}

/* A ladder is in the order of its dates, as readers and edits keep it. */
static ArpadEvent *
make_event(GRand *rand)
{
    ArpadEvent *event = test_random_event(rand);
    const bool ladder = event->details.rules.method == ARPAD_METHOD_LADDER;
    ArpadDate latest = 0;

    for (guint i = 0; ladder && i < event->games->len; i++) {
        ArpadGame *game = &g_array_index(event->games, ArpadGame, i);

        if (game->date != 0)
            game->date = latest = MAX(latest, game->date);
    }
    return event;
}

static void
test_keeping_games_changes_nobody_else(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(11);

    for (int i = 0; i < 3000; i++) {
        g_autoptr(ArpadEvent) event = make_event(rand);
        g_autoptr(ArpadRatings) before = arpad_rate(event);
        g_autoptr(ArpadDocument) document = open_event(arpad_event_copy(event));

        arpad_remove_player(document, 0, ARPAD_KEEP_GAMES);
        for (ArpadPlayerId id = 1; id < event->players->len; id++)
            assert_same_figures(figures_of(document, id), arpad_ratings_get_player(before, id));
    }
}

static void
test_date_of_a_dropped_game_stays(void)
{
    ArpadEvent *event = test_ladder();

    test_outside_game(event, ANA, 1500, ARPAD_SCORE_WIN)->date = TEST_DAY + 7;
    test_game(event, BEN, CLEO, ARPAD_SCORE_LOSS);

    g_autoptr(ArpadDocument) document = open_event(event);

    arpad_remove_player(document, ANA, ARPAD_DROP_GAMES);
    assert_games(document, "D3 Ben ½–½ Cleo; D6 Ben 1–0 Cleo; D9 Ben 0–1 Cleo");
    g_assert_cmpfloat(figures_of(document, BEN)->games, ==, 3);
}

static void
test_kept_games_are_against_an_outsider(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_ladder());
    const ArpadEvent *event = arpad_document_get_event(document);

    g_assert_cmpuint(arpad_count_meetings(event, ANA, ARPAD_NO_PLAYER), ==, 3);
    g_assert_cmpuint(arpad_count_meetings(event, ANA, CLEO), ==, 2);
    arpad_remove_player(document, ANA, ARPAD_KEEP_GAMES);
    g_assert_null(arpad_event_get_player(event, ANA));
    g_assert_cmpfloat_with_epsilon(
        arpad_event_get_outsider(event, &game_at(document, 2)->sides[1])->rating, 1611.5, 0.05);
    assert_games(document, "D2 Ana 1–0 Ben; D3 Ben ½–½ Cleo; D4 Cleo 1–0 Ana; D5 Ana 1–0 Cleo; "
                           "D6 Ben 1–0 Cleo");
}

static void
test_merge(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_ladder());
    const ArpadEvent *event = arpad_document_get_event(document);

    arpad_set_player_k(document, CLEO, 24, ARPAD_EDIT_WHOLE);
    arpad_adjust(document, BEN, ARPAD_ADJUST_RATING, 1520, TEST_DAY + 9);
    arpad_adjust(document, CLEO, ARPAD_ADJUST_RATING, 1400, TEST_DAY + 9);
    arpad_adjust(document, CLEO, ARPAD_ADJUST_K, 12, TEST_DAY + 9);
    arpad_merge_players(document, BEN, CLEO);
    assert_games(document, "D2 Ana 1–0 Ben; D4 Ben 1–0 Ana; D5 Ana 1–0 Ben");
    g_assert_null(arpad_event_get_player(event, CLEO));
    g_assert_cmpfloat(arpad_event_get_player(event, BEN)->rating, ==, 1500);
    g_assert_cmpfloat(arpad_event_get_player(event, BEN)->k, ==, 24);
    g_assert_cmpuint(event->adjustments->len, ==, 1);
    g_assert_cmpfloat(figures_of(document, BEN)->new_rating, ==, 1520);
    g_assert_cmpfloat(figures_of(document, BEN)->k, ==, 12);
}

static void
assert_order(ArpadDocument *document, const char *expected)
{
    g_autoptr(GArray) ids = arpad_event_list_players(arpad_document_get_event(document));

    assert_ids(ids, expected);
}

static void
test_renumber(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "Abel, 1500\nCarl, unrated");
    arpad_renumber_players(document, ARPAD_ORDER_RATING);
    assert_order(document, "304125");
    type_lines(document, 1, 0, "1 6 1-0");
    assert_games(document, "R1 Dev 1–0 Carl");
    arpad_renumber_players(document, ARPAD_ORDER_NAME);
    assert_order(document, "401523");
}

static double
change_in_game(ArpadDocument *document, guint index)
{
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(arpad_document_get_ratings(document), index, sides);
    return sides[0].change;
}

static void
test_adjustment_leaves_the_past(void)
{
    g_autoptr(ArpadDocument) plain = open_event(test_ladder());
    g_autoptr(ArpadDocument) document = open_event(test_ladder());

    g_assert_true(arpad_has_past(document, ANA));
    arpad_adjust(document, ANA, ARPAD_ADJUST_RATING, 1800, TEST_DAY + 3);
    arpad_adjust(document, ANA, ARPAD_ADJUST_K, 10, TEST_DAY + 3);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpfloat(change_in_game(document, i), ==, change_in_game(plain, i));
    /* 1800 beats 1474.6 at K 10. */
    g_assert_cmpfloat_with_epsilon(figures_of(document, ANA)->new_rating, 1801.3, 0.05);
    arpad_remove_adjustment(document, ANA, TEST_DAY + 3);
    assert_same_figures(figures_of(document, ANA), figures_of(plain, ANA));
}

static void
test_k_from_the_start_replaces_adjustments(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_ladder());

    arpad_adjust(document, ANA, ARPAD_ADJUST_K, 10, TEST_DAY + 1);
    arpad_adjust(document, BEN, ARPAD_ADJUST_K, 12, TEST_DAY + 1);
    arpad_adjust(document, ANA, ARPAD_ADJUST_RATING, 1800, TEST_DAY + 9);
    arpad_adjust(document, ANA, ARPAD_ADJUST_K, 20, 0);
    g_assert_cmpuint(arpad_document_get_event(document)->adjustments->len, ==, 2);
    g_assert_cmpfloat(figures_of(document, ANA)->k, ==, 20);
    g_assert_cmpfloat(figures_of(document, ANA)->new_rating, ==, 1800);
    g_assert_cmpfloat(figures_of(document, BEN)->k, ==, 12);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/roster-edits/keeping-games-changes-nobody-else",
                    test_keeping_games_changes_nobody_else);
    g_test_add_func("/roster-edits/date-of-a-dropped-game-stays",
                    test_date_of_a_dropped_game_stays);
    g_test_add_func("/roster-edits/kept-games-are-against-an-outsider",
                    test_kept_games_are_against_an_outsider);
    g_test_add_func("/roster-edits/merge", test_merge);
    g_test_add_func("/roster-edits/renumber", test_renumber);
    g_test_add_func("/roster-edits/adjustment-leaves-the-past", test_adjustment_leaves_the_past);
    g_test_add_func("/roster-edits/k-from-the-start-replaces-adjustments",
                    test_k_from_the_start_replaces_adjustments);
    return g_test_run();
}
