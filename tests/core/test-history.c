#include "arpad-history.h"
#include "figures.h"

static void
check_point(const GArray *history, guint index, ArpadHistoryPoint wanted)
{
    const ArpadHistoryPoint *point = &g_array_index(history, ArpadHistoryPoint, index);

    g_assert_cmpint(point->kind, ==, wanted.kind);
    g_assert_cmpuint(point->game, ==, wanted.game);
    g_assert_cmpuint(point->side, ==, wanted.side);
    g_assert_cmpuint(point->date, ==, wanted.date);
    assert_shown(point->rating, wanted.rating, 0.1);
}

static void
test_points(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    event->details.start = TEST_DAY + 9;
    edit_game(event, 1)->kind = ARPAD_GAME_FORFEIT;
    edit_game(event, 4)->date = 0;
    test_adjust(event, BEN, TEST_DAY + 1, ARPAD_NONE, 20);
    test_adjust(event, BEN, TEST_DAY + 2, 1400, ARPAD_NONE);
    test_adjust(event, CLEO, TEST_DAY + 3, 1400, ARPAD_NONE);
    edit_game(event, 3)->kind = ARPAD_GAME_NOT_RATED;
    test_adjust(event, BEN, TEST_DAY + 8, 1450, ARPAD_NONE);

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) history = arpad_history_new(ratings, BEN);

    g_assert_cmpuint(history->len, ==, 5);
    check_point(history, 0, (ArpadHistoryPoint){ ARPAD_HISTORY_START, 0, 0, TEST_DAY, 1500 });
    check_point(history, 1, (ArpadHistoryPoint){ ARPAD_HISTORY_GAME, 0, 1, TEST_DAY, 1488.5 });
    check_point(history, 2,
                (ArpadHistoryPoint){ ARPAD_HISTORY_ADJUSTMENT, 0, 0, TEST_DAY + 2, 1400 });
    check_point(history, 3, (ArpadHistoryPoint){ ARPAD_HISTORY_GAME, 4, 0, TEST_DAY + 3, 1410 });
    check_point(history, 4,
                (ArpadHistoryPoint){ ARPAD_HISTORY_ADJUSTMENT, 0, 0, TEST_DAY + 8, 1450 });
}

static void
check_rival(const GArray *rivals, guint index, ArpadRival wanted)
{
    const ArpadRival *rival = &g_array_index(rivals, ArpadRival, index);

    g_assert_cmpint(rival->opponent.kind, ==, wanted.opponent.kind);
    g_assert_cmpuint(rival->opponent.who, ==, wanted.opponent.who);
    g_assert_cmpuint(rival->wins, ==, wanted.wins);
    g_assert_cmpuint(rival->draws, ==, wanted.draws);
    g_assert_cmpuint(rival->losses, ==, wanted.losses);
    assert_close(rival->change, wanted.change);
}

static ArpadSide
meet_outsider(ArpadEvent *event, const char *name, ArpadScore score)
{
    const ArpadSide side = arpad_event_add_outsider(event, name, 1500);
    ArpadGame game = { .sides = { side, arpad_side_listed(0, LOSS) } };

    arpad_game_set_result(&game, 1, ARPAD_GAME_PLAYED, score);
    arpad_event_add_game(event, &game);
    return side;
}

/* In Classic Elo all stay at 1500 until the end, so that a win is worth 10. */
static void
test_rivals(void)
{
    g_autoptr(ArpadEvent) event = duel(ARPAD_METHOD_ELO, 1500, 1500, 20, LOSS);

    test_game(event, 0, 1, WIN)->kind = ARPAD_GAME_NOT_RATED;
    test_game(event, 0, 1, WIN)->kind = ARPAD_GAME_FORFEIT;
    meet_outsider(event, "Gus Lind", WIN);
    meet_outsider(event, "GUS  LIND", DRAW);

    const ArpadSide gus = meet_outsider(event, "gus lind", WIN);
    const ArpadSide dev = meet_outsider(event, "Dev", LOSS);
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) rivals = arpad_rivals_new(ratings, 0);

    g_assert_cmpuint(rivals->len, ==, 3);
    check_rival(rivals, 0, (ArpadRival){ gus, 2, 1, 0, 20 });
    check_rival(rivals, 1, (ArpadRival){ arpad_side_listed(1, LOSS), 1, 0, 1, -10 });
    check_rival(rivals, 2, (ArpadRival){ dev, 0, 0, 1, -10 });
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/points", test_points);
    g_test_add_func("/history/rivals", test_rivals);
    return g_test_run();
}
