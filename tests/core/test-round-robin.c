#include "arpad-round-robin.h"
#include "figures.h"

enum {
    MOST_PLAYERS = 24
};

static ArpadEvent *
field_of(guint players)
{
    return test_open(ARPAD_METHOD_FIDE, players, 0, 1);
}

/* `wanted` has each round and its games, by start numbers. */
static void
check_games(const ArpadEvent *event, bool twice, const char *wanted)
{
    g_autoptr(GArray) games = arpad_round_robin_new(event, twice);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < games->len; i++) {
        const ArpadGame *game = &g_array_index(games, ArpadGame, i);

        if (i == 0 || game->round != game[-1].round)
            g_string_append_printf(text, i > 0 ? "; %u:" : "%u:", game->round);
        for (int side = 0; side < 2 && game->sides[side].kind == ARPAD_SIDE_LISTED; side++)
            g_string_append_printf(text, side == 0 ? " %u" : "-%u",
                                   arpad_event_get_player(event, game->sides[side].who)->number);
    }
    g_assert_cmpstr(text->str, ==, wanted);
}

static void
test_published_tables(void)
{
    g_autoptr(ArpadEvent) six = field_of(6);
    g_autoptr(ArpadEvent) eight = field_of(8);

    check_games(six, false,
                "1: 1-6 2-5 3-4; 2: 6-4 5-3 1-2; 3: 2-6 3-1 4-5; 4: 6-5 1-4 2-3; 5: 3-6 4-2 5-1");
    check_games(eight, false,
                "1: 1-8 2-7 3-6 4-5; 2: 8-5 6-4 7-3 1-2; 3: 2-8 3-1 4-7 5-6; 4: 8-6 7-5 1-4 2-3; "
                "5: 3-8 4-2 5-1 6-7; 6: 8-7 1-6 2-5 3-4; 7: 4-8 5-3 6-2 7-1");
}

static void
test_odd_number(void)
{
    g_autoptr(ArpadEvent) event = field_of(3);

    edit_player(event, 0)->number = 9;
    check_games(event, false, "1: 3-9 2; 2: 2-3 9; 3: 9-2 3");
}

static void
test_twice(void)
{
    g_autoptr(ArpadEvent) two = field_of(2);
    g_autoptr(ArpadEvent) four = field_of(4);

    check_games(two, true, "1: 1-2; 2: 2-1");
    check_games(four, true,
                "1: 1-4 2-3; 2: 2-4 3-1; 3: 4-3 1-2; 4: 4-1 3-2; 5: 3-4 2-1; 6: 4-2 1-3");
}

static void
test_fills_in(void)
{
    g_autoptr(ArpadEvent) event = field_of(4);
    ArpadGame *reversed = test_game(event, 3, 0, WIN);

    reversed->round = 1;
    reversed->colours_known = true;
    test_game(event, 1, 2, DRAW)->round = 4;
    test_game(event, 0, 1, DRAW);
    test_game(event, 0, 1, DRAW);
    test_outside_game(event, 2, 1500, WIN);
    check_games(event, false, "2: 4-3; 3: 2-4 3-1");
    check_games(event, true, "1: 2-3; 2: 2-4 3-1; 3: 4-3; 4: 1-4; 5: 3-4; 6: 4-2 1-3");
}

static void
check_player(const ArpadEvent *event, ArpadPlayerId player, guint cycles)
{
    const guint players = event->players->len;
    g_autoptr(GArray) seats = arpad_event_list_seats(event, player);
    guint met[MOST_PLAYERS][2] = { 0 }; /* by opponent and own side */
    int balance = 0;
    int run = 0; /* of Whites, or below 0 of Blacks */

    g_assert_cmpuint(seats->len, ==, (guint64)cycles * (players - 1 + players % 2));
    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        const ArpadGame *game = arpad_event_get_game(event, seat.game);
        const int colour = seat.side == 0 ? 1 : -1;

        g_assert_cmpuint(game->round, ==, i + 1);
        g_assert_cmpint(game->sides[seat.side].score, ==, LOSS);
        if (game->kind == ARPAD_GAME_BYE) {
            run = 0;
            continue;
        }
        g_assert_true(game->kind == ARPAD_GAME_PENDING && game->colours_known);
        g_assert_true(game->board >= 1 && game->board <= players / 2);
        met[game->sides[!seat.side].who][seat.side]++;
        balance += colour;
        run = run * colour > 0 ? run + colour : colour;
        g_assert_cmpint(ABS(run), <, 3);
    }
    g_assert_cmpint(ABS(balance), <=, 1);
    for (ArpadPlayerId other = 0; other < players; other++) {
        g_assert_cmpuint(met[other][0] + met[other][1], ==, other != player ? cycles : 0);
        g_assert_cmpuint(MAX(met[other][0], met[other][1]), <=, 1);
    }
}

static void
test_any_size(void)
{
    for (guint players = 2; players <= MOST_PLAYERS; players++) {
        for (guint cycles = 1; cycles <= 2; cycles++) {
            g_autoptr(ArpadEvent) event = field_of(players);
            g_autoptr(GArray) games = arpad_round_robin_new(event, cycles == 2);

            for (guint i = 0; i < games->len; i++)
                arpad_event_add_game(event, &g_array_index(games, ArpadGame, i));
            for (ArpadPlayerId player = 0; player < players; player++)
                check_player(event, player, cycles);
            check_games(event, cycles == 2, "");
        }
    }
}

static void
test_limits(void)
{
    g_autoptr(ArpadEvent) alone = field_of(1);
    g_autoptr(ArpadEvent) full = field_of(2);
    g_autoptr(ArpadEvent) event = field_of(ARPAD_MAX_ROUND);
    g_autoptr(GArray) games = arpad_round_robin_new(event, false);

    check_games(alone, true, "");
    g_assert_cmpuint(games->len, ==, 499500);
    g_assert_null(arpad_round_robin_new(event, true));
    test_player(event, "One more", 1500, 20);
    g_assert_null(arpad_round_robin_new(event, false));

    while (full->games->len < ARPAD_MAX_GAMES - 1)
        test_game(full, 0, 1, WIN);
    test_player(full, "Third", 1500, 20);
    g_assert_null(arpad_round_robin_new(full, false));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/round-robin/published-tables", test_published_tables);
    g_test_add_func("/round-robin/odd-number", test_odd_number);
    g_test_add_func("/round-robin/twice", test_twice);
    g_test_add_func("/round-robin/fills-in", test_fills_in);
    g_test_add_func("/round-robin/any-size", test_any_size);
    g_test_add_func("/round-robin/limits", test_limits);
    return g_test_run();
}
