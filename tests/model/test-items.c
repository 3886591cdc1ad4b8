#include "arpad-adjustment-edits.h"
#include "arpad-game-edits.h"
#include "arpad-player-edits.h"
#include "arpad-player-item.h"
#include "arpad-player-list.h"
#include "arpad-player-sheet.h"
#include "arpad-seat-list.h"
#include "documents.h"

static ArpadDocument *
open_club(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    test_player(event, "Novak, Ana", 1600, ARPAD_NONE);
    test_player(event, "Ånberg, Ben", 1500, ARPAD_NONE);
    test_player(event, "Banks, Cleo", 1700, ARPAD_NONE);
    test_game(event, 0, 1, ARPAD_SCORE_WIN)->round = 1;
    return open_event(event);
}

static void
note_property(GString *log, GParamSpec *pspec)
{
    g_string_append(log, pspec->name);
}

static void
test_items_stay_and_notify_what_changed(void)
{
    ArpadDocument *document = open_club();
    ArpadPlayerList *list = arpad_player_list_new(document);
    GListModel *items = G_LIST_MODEL(arpad_player_list_get_items(list));
    GObject *cleo = g_list_model_get_item(items, 2);
    g_autoptr(GString) log = g_string_new(NULL);

    g_signal_connect_swapped(cleo, "notify", G_CALLBACK(note_property), log);
    arpad_set_score(document, (ArpadSpot){ 0, 1 }, ARPAD_SCORE_DRAW);
    g_assert_cmpstr(log->str, ==, "");
    arpad_set_player_rating(document, 2, 1750, ARPAD_EDIT_WHOLE);
    g_assert_cmpstr(log->str, ==, "ratings");

    arpad_player_list_set_order(list, ARPAD_ORDER_RATING);

    GObject *first = g_list_model_get_item(items, 0);

    g_assert_true(first == cleo);
    g_object_unref(first);
    g_assert_finalize_object(cleo);
    g_assert_finalize_object(list);
    g_assert_finalize_object(document);
}

static void
test_change_is_from_games_alone(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_LADDER);

    test_outside_game(event, test_player(event, "Ana", 1500, 32), 1500, ARPAD_SCORE_WIN);

    g_autoptr(ArpadDocument) document = open_event(event);

    arpad_adjust(document, 0, ARPAD_ADJUST_RATING, 1400, ARPAD_DATE(2027, 6, 1));

    g_autoptr(ArpadPlayerList) list = arpad_player_list_new(document);
    g_autoptr(GObject) ana =
        g_list_model_get_item(G_LIST_MODEL(arpad_player_list_get_items(list)), 0);
    g_autofree char *change = NULL;

    g_object_get(ana, "change", &change, NULL);
    g_assert_cmpstr(change, ==, "+16.0");
}

static void
test_list_holds_still(void)
{
    g_autoptr(ArpadDocument) document = open_club();
    g_autoptr(ArpadPlayerList) list = arpad_player_list_new(document);
    ArpadItemList *items = arpad_player_list_get_items(list);

    arpad_player_list_set_order(list, ARPAD_ORDER_RATING);
    arpad_player_list_set_held(list, true);
    arpad_set_player_rating(document, 2, 1, ARPAD_EDIT_KEYSTROKE);
    assert_ids(arpad_item_list_get_ids(items), "201");
    arpad_player_list_set_held(list, false);
    assert_ids(arpad_item_list_get_ids(items), "012");
    arpad_player_list_set_order(list, ARPAD_ORDER_NAME);
    assert_ids(arpad_item_list_get_ids(items), "120");
    arpad_player_list_set_search(list, "BEN anberg");
    assert_ids(arpad_item_list_get_ids(items), "1");
    arpad_player_list_set_search(list, "3");
    assert_ids(arpad_item_list_get_ids(items), "2");
}

static void
test_completion_order(void)
{
    g_autoptr(ArpadDocument) document = open_club();
    ArpadNames *names = arpad_document_get_names(document);
    g_autoptr(GArray) all = arpad_names_complete(names, "an", ARPAD_NO_PLAYER, 5);
    g_autoptr(GArray) some = arpad_names_complete(names, "an", 1, 1);

    assert_ids(all, "102");
    assert_ids(some, "0");
}

static void
test_sheet(void)
{
    g_autoptr(ArpadDocument) document = open_club();
    g_autoptr(ArpadPlayerSheet) sheet =
        arpad_item_new(ARPAD_TYPE_PLAYER_SHEET, document, (ArpadSpot){ 1 });

    assert_text(sheet, "change-note", "20 × −0.36");
    arpad_set_player_rating(document, 1, 1401, ARPAD_EDIT_WHOLE);
    assert_text(sheet, "new-rating", "1396");
    assert_text(sheet, "new-rating-note", "under 1400, FIDE lists as unrated");
    arpad_set_player_rating(document, 1, ARPAD_NONE, ARPAD_EDIT_WHOLE);
    assert_text(sheet, "rating", "");
    assert_text(sheet, "change", "–");
}

static void
test_empty_seat_becomes_the_game(void)
{
    g_autoptr(ArpadDocument) document = open_club();
    ArpadSeatList *list = arpad_seat_list_new(document);
    GListModel *items = arpad_seat_list_get_items(list);

    arpad_seat_list_set_player(list, 1);

    g_autoptr(ArpadSeatItem) empty = g_list_model_get_item(items, 1);

    arpad_set_listed_opponent(document, arpad_item_get_spot(empty), 2);
    assert_text(empty, "opponent", "Banks, Cleo");
    g_assert_cmpuint(g_list_model_get_n_items(items), ==, 3);

    arpad_remove_game(document, (ArpadSpot){ 1, 1 });
    g_assert_cmpuint(g_list_model_get_n_items(items), ==, 2);
    arpad_document_undo(document);

    g_autoptr(ArpadSeatItem) restored = g_list_model_get_item(items, 0);

    assert_text(restored, "opponent", "Novak, Ana");
    g_assert_finalize_object(list);
}

static void
test_long_history_is_shown_in_parts(void)
{
    g_autoptr(ArpadDocument) document = arpad_document_new(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadSeatList) list = arpad_seat_list_new(document);

    arpad_document_replace(document, test_open(ARPAD_METHOD_LADDER, 2, 70, 1), NULL);
    arpad_seat_list_set_player(list, 0);
    g_assert_cmpuint(arpad_seat_list_get_n_earlier(list), ==, 60);
    arpad_remove_game(document, (ArpadSpot){ 0, 1 });
    g_assert_cmpuint(arpad_seat_list_get_n_earlier(list), ==, 59);
    arpad_seat_list_show_earlier(list);
    arpad_seat_list_show_earlier(list);
    g_assert_cmpuint(arpad_seat_list_get_n_earlier(list), ==, 0);
    g_assert_cmpuint(g_list_model_get_n_items(arpad_seat_list_get_items(list)), ==, 70);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/items/stay-and-notify", test_items_stay_and_notify_what_changed);
    g_test_add_func("/items/list-holds-still", test_list_holds_still);
    g_test_add_func("/items/completion-order", test_completion_order);
    g_test_add_func("/items/sheet", test_sheet);
    g_test_add_func("/items/empty-seat", test_empty_seat_becomes_the_game);
    g_test_add_func("/items/long-history", test_long_history_is_shown_in_parts);
    g_test_add_func("/items/change-is-from-games-alone", test_change_is_from_games_alone);
    return g_test_run();
}
