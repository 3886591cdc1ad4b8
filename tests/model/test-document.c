#include "arpad-adjustment-edits.h"
#include "arpad-game-edits.h"
#include "arpad-player-edits.h"
#include "arpad-storage.h"
#include "documents.h"

static ArpadSpot
newest(ArpadDocument *document, ArpadPlayerId player)
{
    return (ArpadSpot){ player, arpad_document_get_event(document)->last_game_id };
}

static void
test_keystrokes_undo_as_one(void)
{
    ArpadDocument *document = arpad_document_new(ARPAD_METHOD_FIDE);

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
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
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
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);

    arpad_set_score(document, (ArpadSpot){ 0 }, ARPAD_SCORE_LOSS);
    arpad_set_new_opponent(document, newest(document, 0), "Ana", 1500);
    g_assert_cmpfloat(figures_of(document, 1)->change, ==, 10);
    arpad_set_result(document, newest(document, 1), ARPAD_GAME_BYE, ARPAD_SCORE_DRAW,
                     ARPAD_SCORE_LOSS);
    g_assert_cmpfloat(figures_of(document, 1)->points, ==, 0.5);
    g_assert_cmpuint(figures_of(document, 0)->games, ==, 0);
}

static void
test_stand_in_with_an_adjustment_stays(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);

    arpad_adjust(document, 0, ARPAD_ADJUST_K, 16, TEST_DAY);
    type_lines(document, 1, 0, "Ana beat Ben");
    g_assert_nonnull(arpad_event_get_player(arpad_document_get_event(document), 0));
}

static void
test_game_that_is_gone_stays_gone(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    const ArpadSpot gone = { 0, 7 };

    arpad_set_rated(document, gone, false);
    arpad_set_colour(document, gone, ARPAD_COLOUR_WHITE);
    arpad_set_outside_opponent(document, gone, NULL, ARPAD_NONE, ARPAD_EDIT_WHOLE);
    arpad_remove_game(document, gone);
    g_assert_true(arpad_document_is_untouched(document));
}

static void
test_full_event_takes_no_game(void)
{
    ArpadEvent *event = test_sam(ARPAD_METHOD_FIDE);

    g_assert_null(arpad_refuse_game(event));
    while (event->games->len < ARPAD_MAX_GAMES)
        arpad_event_add_game(event, arpad_event_get_game(event, 0));
    g_assert_cmpstr(arpad_refuse_game(event), ==, "An event can have at most 2000000 games.");

    g_autoptr(ArpadDocument) document = open_event(event);

    arpad_set_new_opponent(document, (ArpadSpot){ 0 }, "Ana", 1600);
    g_assert_false(arpad_document_can_undo(document));
    g_assert_cmpuint(arpad_event_count_players(event), ==, 1);
}

static void
test_late_save_leaves_the_next_event_alone(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autoptr(GFile) file = g_file_new_for_path("first.arpad");
    const ArpadRevision saved = arpad_document_get_revision(document);

    arpad_document_replace(document, test_ladder(), NULL);
    arpad_document_mark_saved(document, &(ArpadOrigin){ file, true }, saved);
    g_assert_null(arpad_document_get_file(document));
}

static void
test_edit_during_save_stays_unsaved(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp(NULL, &stream, NULL);
    g_autoptr(GAsyncResult) result = NULL;

    arpad_set_player_rating(document, 0, 180, ARPAD_EDIT_KEYSTROKE);
    arpad_save_async(document, file, NULL, keep_result, &result);
    arpad_set_player_rating(document, 0, 1800, ARPAD_EDIT_KEYSTROKE);
    while (result == NULL)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(arpad_save_finish(result, NULL));
    g_assert_true(g_file_equal(arpad_document_get_file(document), file));
    g_assert_true(arpad_document_is_modified(document));
    arpad_document_undo(document);
    g_assert_false(arpad_document_is_modified(document));
    g_assert_true(g_file_delete(file, NULL, NULL));
}

static void
test_index_follows_a_new_name(void)
{
    g_autoptr(ArpadDocument) document = open_event(test_ladder());
    g_autoptr(ArpadPlayer) player =
        arpad_player_copy(arpad_event_get_player(arpad_document_get_event(document), 0));
    const ArpadSlice name = arpad_slice_of("Zoe");

    while (g_main_context_iteration(NULL, FALSE))
        continue;

    ArpadEdit *edit = arpad_document_begin(document);

    g_free(player->name);
    player->name = g_strdup(name.str);
    arpad_edit_set_player(edit, 0, player);
    arpad_document_commit(document, edit, ARPAD_NOWHERE, ARPAD_EDIT_WHOLE);
    g_assert_cmpuint(arpad_roster_find_name(arpad_document_get_roster(document), name), ==, 0);
    arpad_document_undo(document);
    g_assert_cmpuint(arpad_roster_find_name(arpad_document_get_roster(document), name), ==,
                     ARPAD_NO_PLAYER);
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
    g_test_add_func("/document/adjusted-stand-in", test_stand_in_with_an_adjustment_stays);
    g_test_add_func("/document/gone-game", test_game_that_is_gone_stays_gone);
    g_test_add_func("/document/full-event", test_full_event_takes_no_game);
    g_test_add_func("/document/late-save", test_late_save_leaves_the_next_event_alone);
    g_test_add_func("/document/edit-during-save", test_edit_during_save_stays_unsaved);
    g_test_add_func("/document/index-follows-a-new-name", test_index_follows_a_new_name);
    return g_test_run();
}
