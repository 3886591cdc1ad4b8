#include "arpad-input.h"
#include "arpad-month-edits.h"
#include "arpad-player-sheet.h"
#include "arpad-roster-edits.h"
#include "arpad-test-months.h"
#include "documents.h"

static guint
count_adjustments(ArpadDocument *document)
{
    return arpad_document_get_event(document)->adjustments->len;
}

static void
test_later_month(void)
{
    ArpadEvent *event = test_season();

    test_adjust(event, 0, OCTOBER + 9, ARPAD_NONE, 40);

    g_autoptr(ArpadDocument) document = open_event(event);
    g_autoptr(ArpadPlayerSheet) sheet =
        arpad_item_new(ARPAD_TYPE_PLAYER_SHEET, document, (ArpadSpot){ 0 });
    ArpadAdjustment october = arpad_get_month(document, 0, OCTOBER);

    g_assert_cmpfloat(october.rating, ==, 1810);
    g_assert_cmpfloat(october.k, ==, 40);
    assert_text(sheet, "k", "20");
    arpad_set_month(document, october);
    g_assert_cmpuint(count_adjustments(document), ==, 1);

    october.other_games = 19;
    arpad_set_month(document, october);
    g_assert_cmpfloat(figures_of(document, 0)->k, ==, 35);
    arpad_set_month(document, (ArpadAdjustment){ 0, OCTOBER, ARPAD_NONE, ARPAD_NONE });
    g_assert_cmpuint(count_adjustments(document), ==, 0);

    arpad_document_undo(document);
    g_assert_cmpfloat(figures_of(document, 0)->k, ==, 35);
    arpad_document_undo(document);
    g_assert_cmpfloat(figures_of(document, 0)->k, ==, 40);
}

static void
test_first_month_is_the_players_own(void)
{
    ArpadEvent *event = test_season();

    test_adjust(event, 0, ARPAD_DATE(2026, 8, 1), 1790, ARPAD_NONE);

    g_autoptr(ArpadDocument) document = open_event(event);

    arpad_set_month(document, arpad_get_month(document, 0, SEPTEMBER));
    g_assert_cmpuint(count_adjustments(document), ==, 1);
    g_assert_cmpfloat(figures_of(document, 0)->rating, ==, 1790);
}

static void
test_answers_replace_a_k(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_sam(ARPAD_METHOD_FIDE));
    g_autoptr(ArpadPlayerSheet) sheet =
        arpad_item_new(ARPAD_TYPE_PLAYER_SHEET, document, (ArpadSpot){ 0 });

    arpad_set_career(document, 0, (ArpadCareer){ ARPAD_PEAK_UNDER_2300, true }, 0);
    assert_text(sheet, "change", "+13.2");
    assert_text(sheet, "k-note", "Has fewer than 30 rated games");
    arpad_document_undo(document);
    assert_text(sheet, "change", "+6.6");
}

static void
test_merging_keeps_every_fact(void)
{
    ArpadEvent *event = test_season();
    ArpadPlayer *ada = g_ptr_array_index(event->players, 0);
    const ArpadPlayerId twin = test_player(event, "Ada", ARPAD_NONE, ARPAD_NONE);

    ada->career.peak = ARPAD_PEAK_2300;
    ada->other_games = 3;
    ada->earlier = (ArpadEarlierGames){ 1, 1, 1700 };
    arpad_adjustments_set(event->adjustments,
                          (ArpadAdjustment){ twin, OCTOBER, ARPAD_NONE, ARPAD_NONE, 7 });

    g_autoptr(ArpadPlayer) wanted = arpad_player_copy(ada);
    g_autoptr(ArpadDocument) document = open_event(event);

    arpad_merge_players(document, twin, 0);
    wanted->number = 2;
    g_assert_true(arpad_player_equal(arpad_event_get_player(event, twin), wanted));
    g_assert_cmpfloat(figures_of(document, twin)->listed_rating, ==, 1810);
    g_assert_cmpuint(figures_of(document, twin)->other_games, ==, 7);
}

static void
test_removal_keeps_the_opponents_figures(void)
{
    for (guint32 seed = 0; seed < 300; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        ArpadEvent *event = test_random_season(rand);
        g_autoptr(ArpadDocument) document = NULL;

        /* So that the event stays long, and its paces mixed, without the player's other games. */
        test_outside_game(event, 1, 1800, ARPAD_SCORE_WIN)->pace = ARPAD_PACE_RAPID;
        test_outside_game(event, 1, 1800, ARPAD_SCORE_WIN)->pace = ARPAD_PACE_BLITZ;
        test_outside_game(event, 1, 1800, ARPAD_SCORE_WIN)->date =
            event->details.start + ARPAD_DATE(1, 0, 0);
        document = open_event(event);

        const ArpadPlayerFigures before = *figures_of(document, 1);

        arpad_remove_player(document, 0, ARPAD_KEEP_GAMES);
        g_assert_true(arpad_same(figures_of(document, 1)->change, before.change));
        g_assert_true(arpad_same(figures_of(document, 1)->new_rating, before.new_rating));
    }
}

static void
test_points_are_whole_or_half(void)
{
    double points = 0;

    g_assert_cmpint(arpad_input_read(ARPAD_INPUT_POINTS, "2½", &points), ==, ARPAD_READING_VALUE);
    g_assert_cmpfloat(points, ==, 2.5);
    g_assert_cmpint(arpad_input_read(ARPAD_INPUT_POINTS, ",5", &points), ==, ARPAD_READING_VALUE);
    g_assert_cmpfloat(points, ==, 0.5);
    g_assert_cmpint(arpad_input_read(ARPAD_INPUT_POINTS, "2.3", &points), ==, ARPAD_READING_WRONG);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/month-edits/later-month", test_later_month);
    g_test_add_func("/month-edits/first-month-is-the-players-own",
                    test_first_month_is_the_players_own);
    g_test_add_func("/month-edits/answers-replace-a-k", test_answers_replace_a_k);
    g_test_add_func("/month-edits/merging-keeps-every-fact", test_merging_keeps_every_fact);
    g_test_add_func("/month-edits/removal-keeps-the-opponents-figures",
                    test_removal_keeps_the_opponents_figures);
    g_test_add_func("/month-edits/points-are-whole-or-half", test_points_are_whole_or_half);
    return g_test_run();
}
