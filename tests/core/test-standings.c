#include "arpad-standings.h"
#include "figures.h"

/* `wanted` has each player's rank and name, best first. */
static void
check_standings(const ArpadEvent *event, const char *wanted)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) standings = arpad_standings_new(ratings);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < standings->len; i++) {
        const ArpadStanding *standing = &g_array_index(standings, ArpadStanding, i);

        g_string_append_printf(text, "%s%u %s", i > 0 ? ", " : "", standing->rank,
                               arpad_event_get_player(event, standing->player)->name);
    }
    g_assert_cmpstr(text->str, ==, wanted);
}

static void
test_equal_points_share_a_rank(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_FIDE, ARPAD_NONE, 1500, 20, DRAW);
    const ArpadPlayerId cleo = test_player(event, "Cleo", 2000, 20);
    const ArpadPlayerId dev = test_player(event, "Dev", 1400, 20);

    test_game(event, dev, cleo, WIN)->kind = ARPAD_GAME_FORFEIT;
    check_standings(event, "1 Dev, 2 Ben, 2 Ada, 4 Cleo");
}

static void
test_start_numbers_settle_the_rest(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, 1500, 1500, 20, DRAW);

    check_standings(event, "1 Ada, 1 Ben");
    edit_player(event, 0)->number = 3;
    check_standings(event, "1 Ben, 1 Ada");
}

static void
test_ladder_goes_by_rating(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, 1500, 1900, 32, WIN);

    check_standings(event, "1 Ada, 2 Ben");
    event->details.rules.method = ARPAD_METHOD_LADDER;
    check_standings(event, "1 Ben, 2 Ada");
}

static void
test_colour_breaks_no_tie(void)
{
    for (int opponent = 1000; opponent < 2000; opponent++) {
        g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, 1500, 32);

        play(event, 1, opponent, WIN);
        arpad_game_swap_sides(
            test_outside_game(event, test_player(event, "Ben", 1500, 32), opponent, WIN));
        check_standings(event, "1 Ada, 1 Ben");
    }
}

static void
test_ratings_that_show_the_same(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, 1499.96, 32);

    test_player(event, "Ben", 1500.04, 32);
    test_player(event, "Cleo", 1499.94, 32);
    check_standings(event, "1 Ben, 1 Ada, 3 Cleo");
}

static void
test_removed_player(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1500, 20);

    g_clear_pointer(&g_ptr_array_index(event->players, 0), arpad_player_free);
    check_standings(event, "");
    test_player(event, "Ben", 1400, 20);
    check_standings(event, "1 Ben");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/standings/equal-points-share-a-rank", test_equal_points_share_a_rank);
    g_test_add_func("/standings/start-numbers-settle-the-rest", test_start_numbers_settle_the_rest);
    g_test_add_func("/standings/ladder-goes-by-rating", test_ladder_goes_by_rating);
    g_test_add_func("/standings/colour-breaks-no-tie", test_colour_breaks_no_tie);
    g_test_add_func("/standings/removed-player", test_removed_player);
    g_test_add_func("/standings/ratings-that-show-the-same", test_ratings_that_show_the_same);
    return g_test_run();
}
