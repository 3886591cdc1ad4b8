#include "arpad-game-edits.h"
#include "arpad-player-edits.h"
#include "arpad-roster-edits.h"
#include "arpad-storage.h"
#include "arpad-test-events.h"

static ArpadDocument *
open_event(ArpadEvent *event)
{
    ArpadDocument *document = arpad_document_new();

    arpad_document_replace(document, event, NULL, false);
    return document;
}

static const ArpadPlayerFigures *
figures_of(ArpadDocument *document, ArpadPlayerId player)
{
    return arpad_ratings_get_player(arpad_document_get_ratings(document), player);
}

static ArpadSpot
newest(ArpadDocument *document, ArpadPlayerId player)
{
    return (ArpadSpot){ player, arpad_document_get_event(document)->last_game_id };
}

static void
test_keystrokes_undo_as_one(void)
{
    ArpadDocument *document = arpad_document_new();

    arpad_set_player_rating(document, 0, 1, ARPAD_EDIT_KEYSTROKE);
    arpad_set_player_rating(document, 0, 18, ARPAD_EDIT_KEYSTROKE);
    arpad_document_end_typing(document);
    arpad_set_player_rating(document, 0, 180, ARPAD_EDIT_KEYSTROKE);
    arpad_set_player_rating(document, 0, 1800, ARPAD_EDIT_KEYSTROKE);
    arpad_document_undo(document);
    g_assert_cmpfloat(figures_of(document, 0)->rating, ==, 18);
    arpad_document_undo(document);
    g_assert_cmpfloat(figures_of(document, 0)->rating, ==, 1500);
    g_assert_false(arpad_document_is_modified(document));
    g_assert_false(arpad_document_is_untouched(document));
    arpad_document_redo(document);
    arpad_document_redo(document);
    g_assert_cmpfloat(figures_of(document, 0)->rating, ==, 1800);
    g_assert_finalize_object(document);
}

static void
test_no_change_is_no_edit(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_sam(ARPAD_METHOD_FIDE));

    arpad_set_player_rating(document, 0, 1500, ARPAD_EDIT_WHOLE);
    arpad_set_score(document, (ArpadSpot){ 0, 1 }, ARPAD_SCORE_WIN);
    arpad_set_outside_opponent(document, (ArpadSpot){ 0, 1 }, NULL, 1600, ARPAD_EDIT_WHOLE);
    arpad_set_outside_opponent(document, (ArpadSpot){ 0 }, NULL, ARPAD_NONE, ARPAD_EDIT_WHOLE);
    g_assert_false(arpad_document_can_undo(document));
}

static void
test_stand_in_gives_way(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new();
    g_autoptr(ArpadPlayer) ana = arpad_player_new(1, "Ana", 1600);
    g_autoptr(ArpadPlayer) ben = arpad_player_new(1, "Ben", 1500);
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadPlayerId first = arpad_add_player(document, ana);

    g_assert_cmpuint(arpad_event_count_players(event), ==, 1);
    arpad_add_player(document, ben);
    g_assert_cmpuint(arpad_event_get_player(event, first)->number, ==, 2);
    arpad_document_undo(document);
    arpad_document_undo(document);
    g_assert_true(arpad_has_only_stand_in(event));
}

static void
test_new_game_takes_first_free_round(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_sam(ARPAD_METHOD_FIDE));
    g_autoptr(ArpadPlayer) ana = arpad_player_new(2, "Ana", 1600);
    const ArpadPlayerId id = arpad_add_player(document, ana);

    arpad_set_outside_opponent(document, (ArpadSpot){ id }, NULL, 1700, ARPAD_EDIT_WHOLE);

    const ArpadSpot spot = newest(document, id);
    guint index = 0;

    g_assert_cmpuint(arpad_document_find_game(document, spot.game, &index)->round, ==, 1);
    g_assert_cmpuint(index, ==, 1);
    arpad_set_listed_opponent(document, spot, 0);
    g_assert_cmpuint(arpad_document_find_game(document, spot.game, &index)->round, ==, 4);
    g_assert_cmpuint(index, ==, 3);
}

static void
test_result_entered_before_the_opponent(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new();

    arpad_set_score(document, (ArpadSpot){ 0 }, ARPAD_SCORE_LOSS);
    arpad_set_new_opponent(document, newest(document, 0), "Ana", 1500);
    g_assert_cmpfloat(figures_of(document, 1)->change, ==, 10);
    arpad_set_result(document, newest(document, 1), ARPAD_GAME_BYE, ARPAD_SCORE_DRAW,
                     ARPAD_SCORE_LOSS);
    g_assert_cmpfloat(figures_of(document, 1)->points, ==, 0.5);
    g_assert_cmpuint(figures_of(document, 0)->games, ==, 0);
}

static void
test_removal_changes_nobody_else(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(11);

    for (int i = 0; i < 300; i++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);

        /* A game that goes must not be all that parts two runs of one round and date. */
        for (guint game = 0; game < event->games->len; game++)
            g_array_index(event->games, ArpadGame, game).date = event->details.start;

        g_autoptr(ArpadRatings) before = arpad_rate(event);
        g_autoptr(ArpadDocument) document = open_event(arpad_event_copy(event));

        arpad_remove_player(document, 0, ARPAD_KEEP_GAMES);
        for (ArpadPlayerId id = 1; id < event->players->len; id++) {
            const ArpadPlayerFigures *was = arpad_ratings_get_player(before, id);

            g_assert_true(arpad_same(figures_of(document, id)->new_rating, was->new_rating));
            g_assert_true(arpad_same(figures_of(document, id)->performance, was->performance));
            g_assert_cmpfloat(figures_of(document, id)->points, ==, was->points);
        }
    }
}

static void
keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static void
test_edit_during_save_stays_unsaved(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new();
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp(NULL, &stream, NULL);
    g_autoptr(GAsyncResult) result = NULL;

    arpad_set_player_rating(document, 0, 180, ARPAD_EDIT_KEYSTROKE);
    arpad_save_async(document, file, NULL, keep_result, &result);
    arpad_set_player_rating(document, 0, 1800, ARPAD_EDIT_KEYSTROKE);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(arpad_write_finish(result, NULL));
    g_assert_true(g_file_equal(arpad_document_get_file(document), file));
    g_assert_true(arpad_document_is_modified(document));
    arpad_document_undo(document);
    g_assert_false(arpad_document_is_modified(document));
    g_assert_true(g_file_delete(file, NULL, NULL));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/keystrokes-undo-as-one", test_keystrokes_undo_as_one);
    g_test_add_func("/document/no-change-is-no-edit", test_no_change_is_no_edit);
    g_test_add_func("/document/stand-in-gives-way", test_stand_in_gives_way);
    g_test_add_func("/document/first-free-round", test_new_game_takes_first_free_round);
    g_test_add_func("/document/result-before-opponent", test_result_entered_before_the_opponent);
    g_test_add_func("/document/removal-changes-nobody-else", test_removal_changes_nobody_else);
    g_test_add_func("/document/edit-during-save", test_edit_during_save_stays_unsaved);
    return g_test_run();
}
