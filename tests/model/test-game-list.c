#include "arpad-game-list.h"
#include "documents.h"

static void
test_rounds(void)
{
    ArpadDocument *document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "1 2 1-0\n3 4 ½\nRound 2\n1 3 0-1\n1 4\nRound 3\n2 bye");

    ArpadGameList *list = arpad_game_list_new(document);
    ArpadItemList *items = arpad_game_list_get_items(list);

    assert_text(list, "title", "Round 2");
    assert_text(list, "missing", "1 of 2 results missing");
    assert_text(list, "idle", "1 has no game: Ben");
    assert_text(list, "doubled", "1 has a game too many: Ana");
    g_assert_cmpuint(arpad_game_list_get_start(list), ==, 4);
    arpad_game_list_step(list, -1);
    arpad_game_list_step(list, -1);
    assert_ids(arpad_item_list_get_ids(items), "12");
    assert_text(list, "missing", "");

    GObject *item = g_list_model_get_item(G_LIST_MODEL(items), 0);

    assert_text(item, "first-name", "Ana (1)");
    assert_text(item, "first-note", "1600 · expected 0.64");
    assert_text(item, "second-change", "−7.2");
    for (int i = 0; i < 5; i++)
        arpad_game_list_step(list, 1);
    assert_text(list, "title", "Round 4");
    g_assert_finalize_object(list);
    g_assert_finalize_object(item);
    g_assert_finalize_object(document);
}

static void
test_days(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadGameList) list = arpad_game_list_new(document);

    type_lines(document, 0, 0, "2001-01-01\n1 2 1-0\n3 4 1-0\n2001-02-01\n1 3 0-1");
    assert_text(list, "title", "Today");
    assert_text(list, "idle", "");
    assert_ids(arpad_item_list_get_ids(arpad_game_list_get_items(list)), "123");
    arpad_game_list_step(list, -1);
    arpad_game_list_step(list, -1);
    g_assert_cmpuint(arpad_game_list_get_sitting(list).date, ==, ARPAD_DATE(2001, 1, 1));
    g_assert_cmpuint(arpad_game_list_get_start(list), ==, 2);
    arpad_game_list_step(list, 1);
    arpad_game_list_step(list, 1);
    assert_text(list, "title", "Today");
}

static void
test_moving_on_skips_byes(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "1 2\n3 bye\n2 1\n4 bye\nRound 2\n1 3");

    g_autoptr(ArpadGameList) list = arpad_game_list_new(document);

    g_assert_cmpuint(arpad_game_list_get_next(list, 1), ==, 3);
    g_assert_cmpuint(arpad_game_list_get_next(list, 2), ==, 3);
    g_assert_cmpuint(arpad_game_list_get_next(list, 3), ==, 3);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game-list/rounds", test_rounds);
    g_test_add_func("/game-list/days", test_days);
    g_test_add_func("/game-list/moving-on-skips-byes", test_moving_on_skips_byes);
    return g_test_run();
}
