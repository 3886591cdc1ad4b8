#include "arpad-game-edits.h"
#include "arpad-schedule-edits.h"
#include "arpad-schedule.h"
#include "documents.h"

static void
move_game(ArpadDocument *document, guint index, guint16 round, ArpadDate date)
{
    ArpadGame game = *game_at(document, index);

    game.round = round;
    game.date = date;
    arpad_correct_game(document, &game);
}

static void
test_mended_ladder_is_as_if_typed_right(void)
{
    g_autoptr(ArpadDocument) right = open_event(test_ladder());
    g_autoptr(ArpadDocument) mended = open_four(ARPAD_METHOD_LADDER);

    type_lines(mended, 0, TEST_DAY,
               "Ben beat Ana\n2027-01-05\nAna beat Cleo\n2027-01-06\nBen beat Cleo\n"
               "2027-01-14\nCleo beat Ana");
    type_lines(mended, 0, TEST_DAY + 1, "Ben drew Cleo");
    arpad_set_game_result(mended, game_at(mended, 0)->id, "0-1");
    move_game(mended, 4, 0, TEST_DAY + 2);
    for (ArpadPlayerId id = ANA; id <= CLEO; id++)
        g_assert_cmpfloat(figures_of(mended, id)->new_rating, ==,
                          figures_of(right, id)->new_rating);
}

/* A batch is placed in one pass, which must not differ from placing its games one by one. */
static void
test_many_go_where_each_would(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);

    for (int i = 0; i < 200; i++) {
        g_autoptr(ArpadEvent) together = test_random_event(rand);
        g_autoptr(ArpadEvent) singly = arpad_event_copy(together);
        g_autoptr(ArpadEdit) edit = arpad_edit_new(together);
        const bool ladder = together->details.rules.method == ARPAD_METHOD_LADDER;
        ArpadGame games[12];

        for (guint n = 0; n < G_N_ELEMENTS(games); n++) {
            const guint when = g_rand_int_range(rand, 1, TEST_RANDOM_DAYS);

            games[n] = (ArpadGame){ .id = 1000 + n,
                                    .round = ladder ? 0 : when,
                                    .date = ladder ? together->details.start + when : 0 };

            g_auto(ArpadSplice) splice = arpad_schedule_insert(singly, &games[n], 1);

            g_array_insert_val(singly->games, splice.position, games[n]);
        }
        g_assert_cmpuint(arpad_insert_games(edit, games, G_N_ELEMENTS(games)), ==, 1011);
        for (guint n = 0; n < singly->games->len; n++)
            g_assert_cmpuint(arpad_event_get_game(together, n)->id, ==,
                             arpad_event_get_game(singly, n)->id);
    }
}

static ArpadDocument *
open_two_rounds(ArpadMethod method)
{
    ArpadDocument *document = open_four(method);

    type_lines(document, 1, TEST_DAY, "Ana beat Ben\nCleo vs Dev");
    type_lines(document, 2, TEST_DAY + 1, "Ana beat Cleo");
    return document;
}

static void
test_moved_game_takes_the_date_of_its_round(void)
{
    g_autoptr(ArpadDocument) document = open_two_rounds(ARPAD_METHOD_FIDE);

    move_game(document, 0, 2, TEST_DAY);
    assert_games(document, "R1 D2 Cleo – Dev; R2 D3 Ana 1–0 Cleo; R2 D3 Ana 1–0 Ben");
}

static void
test_game_without_a_round_leaves_it_whole(void)
{
    g_autoptr(ArpadDocument) document = open_two_rounds(ARPAD_METHOD_FIDE);

    move_game(document, 0, 0, TEST_DAY);
    assert_games(document, "R1 D2 Cleo – Dev; D2 Ana 1–0 Ben; R2 D3 Ana 1–0 Cleo");
    move_game(document, 1, 3, TEST_DAY);
    assert_games(document, "R1 D2 Cleo – Dev; R2 D3 Ana 1–0 Cleo; R3 D2 Ana 1–0 Ben");
}

static void
name_a_busy_opponent(ArpadDocument *document)
{
    const ArpadSpot spot = { BEN, game_at(document, 0)->id };

    arpad_set_outside_opponent(document, spot, NULL, 1600, ARPAD_EDIT_WHOLE);
    arpad_set_listed_opponent(document, spot, DEV);
}

static void
test_busy_opponent_moves_the_game(void)
{
    g_autoptr(ArpadDocument) document = open_two_rounds(ARPAD_METHOD_FIDE);

    name_a_busy_opponent(document);
    assert_games(document, "R1 D2 Cleo – Dev; R2 D3 Ana 1–0 Cleo; R2 D3 Dev 1–0 Ben");
}

static void
test_busy_opponent_leaves_a_ladder_in_order(void)
{
    g_autoptr(ArpadDocument) document = open_two_rounds(ARPAD_METHOD_LADDER);

    name_a_busy_opponent(document);
    assert_games(document, "R1 D2 Dev 1–0 Ben; R1 D2 Cleo – Dev; R2 D3 Ana 1–0 Cleo");
}

static void
test_shift_stays_in_the_round(void)
{
    g_autoptr(ArpadDocument) document = open_two_rounds(ARPAD_METHOD_FIDE);
    const ArpadGameId id = game_at(document, 0)->id;

    arpad_shift_game(document, id, -1);
    arpad_shift_game(document, id, 1);
    arpad_shift_game(document, id, 1);
    assert_games(document, "R1 D2 Cleo – Dev; R1 D2 Ana 1–0 Ben; R2 D3 Ana 1–0 Cleo");
}

static void
test_shift_in_a_ladder_crosses_days(void)
{
    g_autoptr(ArpadDocument) document = open_two_rounds(ARPAD_METHOD_LADDER);
    const ArpadGameId id = game_at(document, 1)->id;

    arpad_shift_game(document, id, 1);
    assert_games(document, "R1 D2 Ana 1–0 Ben; R1 D3 Cleo – Dev; R2 D3 Ana 1–0 Cleo");
    arpad_shift_game(document, id, 1);
    assert_games(document, "R1 D2 Ana 1–0 Ben; R2 D3 Ana 1–0 Cleo; R1 D3 Cleo – Dev");
}

static void
test_result_keeps_the_kind(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 1, 0, "Ana 1-0 Ben unrated\nCleo bye");
    arpad_set_game_result(document, 1, "0-1");
    arpad_swap_colours(document, 1);
    arpad_set_game_result(document, 2, "½-½");
    arpad_set_game_result(document, 2, "");
    arpad_swap_colours(document, 2);
    assert_games(document, "R1 Ben 1–0 Ana; R1 Cleo Bye, ½ point Nobody");
    g_assert_cmpint(game_at(document, 0)->kind, ==, ARPAD_GAME_NOT_RATED);
}

static void
test_round_robin_adds_what_is_missing(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_FIDE);

    type_lines(document, 2, 0, "Ana beat Ben");
    g_assert_cmpint(arpad_fill_round_robin(document, false), ==, 5);
    assert_games(document, "R1 Ana – Dev; R1 Ben – Cleo; R2 Ana 1–0 Ben; R2 Dev – Cleo; "
                           "R3 Ben – Dev; R3 Cleo – Ana");
    g_assert_cmpint(arpad_fill_round_robin(document, false), ==, 0);
    arpad_document_undo(document);
    assert_games(document, "R2 Ana 1–0 Ben");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schedule-edits/mended-ladder-is-as-if-typed-right",
                    test_mended_ladder_is_as_if_typed_right);
    g_test_add_func("/schedule-edits/many-go-where-each-would", test_many_go_where_each_would);
    g_test_add_func("/schedule-edits/moved-game-takes-the-date-of-its-round",
                    test_moved_game_takes_the_date_of_its_round);
    g_test_add_func("/schedule-edits/game-without-a-round-leaves-it-whole",
                    test_game_without_a_round_leaves_it_whole);
    g_test_add_func("/schedule-edits/busy-opponent-moves-the-game",
                    test_busy_opponent_moves_the_game);
    g_test_add_func("/schedule-edits/busy-opponent-leaves-a-ladder-in-order",
                    test_busy_opponent_leaves_a_ladder_in_order);
    g_test_add_func("/schedule-edits/shift-stays-in-the-round", test_shift_stays_in_the_round);
    g_test_add_func("/schedule-edits/shift-in-a-ladder-crosses-days",
                    test_shift_in_a_ladder_crosses_days);
    g_test_add_func("/schedule-edits/result-keeps-the-kind", test_result_keeps_the_kind);
    g_test_add_func("/schedule-edits/round-robin-adds-what-is-missing",
                    test_round_robin_adds_what_is_missing);
    return g_test_run();
}
