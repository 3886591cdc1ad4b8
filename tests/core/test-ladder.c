#include "arpad-ladder.h"
#include "figures.h"

static const ArpadDate TODAY = ARPAD_DATE(2027, 2, 5); /* 30 days after test_ladder()'s last game */

static const ArpadPlayerFigures *
shown(const ArpadLadder *ladder, ArpadPlayerId player)
{
    return arpad_ratings_get_player(arpad_ladder_get_ratings(ladder), player);
}

/* `wanted` has each listed player's rank, name and any movement, best first. */
static void
check_ladder(const ArpadEvent *event, ArpadDate as_of, guint inactive_days, const char *wanted)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadLadder) ladder = arpad_ladder_new(ratings, as_of, inactive_days, TODAY);
    const GArray *standings = arpad_ladder_get_standings(ladder);
    g_autoptr(GString) text = g_string_new(NULL);
    guint listed = 0;

    for (guint i = 0; i < standings->len; i++) {
        const ArpadPlayerId player = g_array_index(standings, ArpadStanding, i).player;
        const ArpadLadderLine *line = arpad_ladder_get_line(ladder, player);

        g_string_append_printf(text, "%s%u %s", i > 0 ? ", " : "",
                               g_array_index(standings, ArpadStanding, i).rank,
                               arpad_event_get_player(event, player)->name);
        if (line->has_movement)
            g_string_append_printf(text, " %+d", line->movement);
    }
    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        listed += arpad_ladder_get_line(ladder, id)->listed;
    g_assert_cmpstr(text->str, ==, wanted);
    g_assert_cmpuint(listed, ==, standings->len);
}

/* In the last game Ben, at 1486.7, expects 0.533 against Cleo at 1463.7. */
static void
test_line(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadLadder) ladder = arpad_ladder_new(ratings, 0, 0, TODAY);
    const ArpadLadderLine *ana = arpad_ladder_get_line(ladder, ANA);

    g_assert_true(arpad_ladder_get_ratings(ladder) == ratings);
    g_assert_cmpuint(arpad_ladder_get_since(ladder), ==, TEST_DAY + 3);
    assert_shown(shown(ladder, ANA)->peak, 1611.5, 0.1);
    assert_exact(ana->rating_since, 0);
    assert_shown(arpad_ladder_get_line(ladder, BEN)->rating_since, 14.9, 0.1);
    g_assert_cmpuint(shown(ladder, ANA)->last_played, ==, TEST_DAY + 3);
    g_assert_cmpuint(shown(ladder, CLEO)->wins, ==, 1);
    g_assert_cmpuint(shown(ladder, CLEO)->draws, ==, 1);
    g_assert_cmpuint(shown(ladder, CLEO)->losses, ==, 2);
}

static void
test_movement(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_LADDER, 1500, 1500, 32, WIN);
    const ArpadPlayerId cleo = test_player(event, "Cleo", 1400, 32);

    edit_game(event, 0)->date = TEST_DAY;
    check_ladder(event, 0, 0, "1 Ada, 2 Ben, 3 Cleo");

    test_game(event, 1, 0, WIN)->date = TEST_DAY + 7;
    test_outside_game(event, cleo, 1400, DRAW);
    check_ladder(event, 0, 0, "1 Ben +1, 2 Ada -1, 3 Cleo");

    /* Games to come make no playing day. */
    test_game(event, 0, cleo, LOSS)->date = TEST_DAY + 14;
    arpad_game_set_result(edit_game(event, 3), 0, ARPAD_GAME_PENDING, LOSS);
    check_ladder(event, 0, 0, "1 Ben +1, 2 Ada -1, 3 Cleo");
    check_ladder(event, TEST_DAY + 6, 0, "1 Ada -1, 2 Ben +1, 3 Cleo");
    check_ladder(event, TEST_DAY - 1, 0, "1 Ada, 1 Ben, 3 Cleo");
}

static void
test_as_of(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    test_adjust(event, CLEO, TEST_DAY + 20, 1700, ARPAD_NONE);

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadLadder) ladder = arpad_ladder_new(ratings, TEST_DAY, 0, TODAY);
    const ArpadLadderLine *ana = arpad_ladder_get_line(ladder, ANA);

    g_assert_cmpuint(arpad_ladder_get_since(ladder), ==, TEST_DAY);
    assert_shown(arpad_ratings_get_player(arpad_ladder_get_ratings(ladder), ANA)->new_rating,
                 1611.5, 0.1);
    assert_shown(ana->rating_since, -11.95, 0.2);
    g_assert_cmpuint(shown(ladder, ANA)->wins + shown(ladder, ANA)->losses, ==, 1);
    check_ladder(event, TEST_DAY + 19, 0, "1 Ana -1, 2 Ben -1, 3 Cleo +2");
    check_ladder(event, TEST_DAY + 20, 0, "1 Cleo +0, 2 Ana +0, 3 Ben +0");
}

static void
test_inactive(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    test_player(event, "Dev", 2000, ARPAD_NONE);
    check_ladder(event, 0, 0, "1 Dev, 2 Ana +0, 3 Ben +0, 4 Cleo +0");
    check_ladder(event, 0, 31, "1 Ana +0, 2 Ben +0, 3 Cleo +0");
    check_ladder(event, 0, 30, "1 Ben +0, 2 Cleo +0");
    check_ladder(event, 0, 29, "");
    check_ladder(event, TEST_DAY + 3, 1, "1 Ana +0, 2 Cleo +0");
}

static void
test_no_dates(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_LADDER, 1500, 1500, 32, WIN);
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadLadder) ladder = arpad_ladder_new(ratings, 0, 0, TODAY);

    g_assert_cmpuint(arpad_ladder_get_since(ladder), ==, 0);
    assert_none(arpad_ladder_get_line(ladder, 0)->rating_since);
    check_ladder(event, 0, 34, "1 Ada, 2 Ben");
    check_ladder(event, 0, 33, "");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ladder/line", test_line);
    g_test_add_func("/ladder/movement", test_movement);
    g_test_add_func("/ladder/as-of", test_as_of);
    g_test_add_func("/ladder/inactive", test_inactive);
    g_test_add_func("/ladder/no-dates", test_no_dates);
    return g_test_run();
}
