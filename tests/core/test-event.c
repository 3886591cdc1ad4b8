/* An event's facts: copies, start numbers, results, dates and the names of methods. */
#include "figures.h"

static void
test_new_event_is_fide_standard(void)
{
    g_autoptr(ArpadEvent) event = arpad_event_new(TEST_DAY);

    g_assert_cmpint(event->details.rules.method, ==, ARPAD_METHOD_FIDE);
}

static void
test_copy(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (int run = 0; run < 50; run++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);
        g_autoptr(ArpadEvent) copy = arpad_event_copy(event);

        g_assert_true(arpad_details_equal(&event->details, &copy->details));
        g_assert_cmpuint(copy->last_game_id, ==, event->last_game_id);
        g_assert_cmpuint(copy->outsiders->len, ==, event->outsiders->len);
        for (ArpadPlayerId id = 0; id < event->players->len; id++)
            g_assert_true(arpad_player_equal(edit_player(event, id), edit_player(copy, id)));
        for (guint i = 0; i < event->games->len; i++)
            g_assert_true(arpad_game_equal(edit_game(event, i), edit_game(copy, i)));

        copy->details.rules.limit_gap ^= true;
        edit_player(copy, 0)->k = 99;
        g_assert_false(arpad_details_equal(&event->details, &copy->details));
        g_assert_false(arpad_player_equal(edit_player(event, 0), edit_player(copy, 0)));
    }
}

static void
test_start_numbers(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, 4, 0, 1);

    g_clear_pointer(&g_ptr_array_index(event->players, 2), arpad_player_free);
    g_assert_cmpuint(arpad_event_count_players(event), ==, 3);
    g_assert_cmpuint(arpad_event_find_number(event, 4), ==, 3);
    g_assert_cmpuint(arpad_event_find_number(event, 3), ==, ARPAD_NO_PLAYER);
    g_assert_cmpuint(arpad_event_next_number(event), ==, 5);

    edit_player(event, 1)->number = ARPAD_MAX_START_NUMBER;
    g_assert_cmpuint(arpad_event_next_number(event), ==, 2);
}

static void
test_seats(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, 1500, 1500, 20, WIN);

    /* This outside opponent has the same index as player 0. */
    test_outside_game(event, 1, 1500, WIN);
    test_game(event, 1, 0, WIN);

    g_autoptr(GArray) seats = arpad_event_list_seats(event, 0);

    g_assert_cmpuint(seats->len, ==, 2);
    g_assert_cmpuint(g_array_index(seats, ArpadSeat, 1).game, ==, 2);
    g_assert_cmpuint(g_array_index(seats, ArpadSeat, 1).side, ==, 1);
}

static void
test_dates(void)
{
    static const ArpadDate days[] = { 20240229, 20000229, 10000101, 99991231 };
    static const ArpadDate periods[] = { 20120000, 20121200 };
    static const ArpadDate neither[] = { 0,        20230229, 19000229, 20270431,
                                         20271300, 20270005, 9991231,  100000101 };

    for (guint i = 0; i < G_N_ELEMENTS(days); i++)
        g_assert_true(arpad_date_is_day(days[i]) && arpad_date_is_valid(days[i]));
    for (guint i = 0; i < G_N_ELEMENTS(periods); i++)
        g_assert_true(!arpad_date_is_day(periods[i]) && arpad_date_is_valid(periods[i]));
    for (guint i = 0; i < G_N_ELEMENTS(neither); i++)
        g_assert_false(arpad_date_is_day(neither[i]) || arpad_date_is_valid(neither[i]));
}

static void
test_method_ids(void)
{
    static const char *const ids[] = { "fide", "fide-rapid", "fide-blitz", "elo", "ladder" };
    ArpadMethod method = ARPAD_METHOD_FIDE;

    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_assert_true(arpad_method_from_id(ids[i], &method));
        g_assert_cmpstr(arpad_method_to_id(method), ==, ids[i]);
        g_assert_cmpint(arpad_method_is_fide(method), ==, g_str_has_prefix(ids[i], "fide"));
    }
    g_assert_false(arpad_method_from_id("fide-", &method));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/event/new-event-is-fide-standard", test_new_event_is_fide_standard);
    g_test_add_func("/event/copy", test_copy);
    g_test_add_func("/event/start-numbers", test_start_numbers);
    g_test_add_func("/event/seats", test_seats);
    g_test_add_func("/event/dates", test_dates);
    g_test_add_func("/event/method-ids", test_method_ids);
    return g_test_run();
}
