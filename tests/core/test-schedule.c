#include "arpad-schedule.h"
#include "figures.h"

static guint
free_round(const ArpadEvent *event, ArpadPlayerId first, ArpadPlayerId second)
{
    const ArpadGame game = { .sides = { arpad_side_listed(first, LOSS),
                                        arpad_side_listed(second, LOSS) } };

    return arpad_schedule_free_round(event, &game);
}

static guint
position(const ArpadEvent *event, ArpadDate date, guint16 round)
{
    g_auto(ArpadSplice) splice =
        arpad_schedule_insert(event, &(ArpadGame){ .date = date, .round = round }, 1);

    return splice.position;
}

static void
test_free_round(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, 4, 0, 1);

    test_game(event, 0, 1, WIN)->round = 1;
    test_game(event, 2, 1, WIN)->round = 2;
    test_outside_game(event, 3, 1500, WIN)->round = 4;
    g_assert_cmpuint(free_round(event, 2, 3), ==, 1);
    g_assert_cmpuint(free_round(event, 3, 0), ==, 2);
    g_assert_cmpuint(free_round(event, 0, 2), ==, 3);
    /* A game does not stand in its own way. */
    g_assert_cmpuint(arpad_schedule_free_round(event, edit_game(event, 0)), ==, 1);
}

static void
test_every_round_taken(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, 2, ARPAD_MAX_ROUND - 1, 1);

    g_assert_cmpuint(free_round(event, 0, 1), ==, ARPAD_MAX_ROUND);
    test_game(event, 0, 1, WIN)->round = ARPAD_MAX_ROUND;
    g_assert_cmpuint(free_round(event, 0, 1), ==, 0);
}

static void
test_position_by_date(void)
{
    static const ArpadDate dates[] = { 0, 20270105, 20270105, 0, 20270112, 0 };
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, 1500, 32);

    g_assert_cmpuint(position(event, 20270105, 0), ==, 0);
    for (guint i = 0; i < G_N_ELEMENTS(dates); i++)
        test_outside_game(event, 0, 1500, WIN)->date = dates[i];
    g_assert_cmpuint(position(event, 20270101, 0), ==, 1);
    g_assert_cmpuint(position(event, 20270105, 0), ==, 4);
    g_assert_cmpuint(position(event, 20270112, 0), ==, 6);
    g_assert_cmpuint(position(event, 0, 0), ==, 6);
}

static void
test_position_by_round(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, 4, 3, 1);

    g_assert_cmpuint(position(event, 0, 1), ==, 2);
    g_assert_cmpuint(position(event, 0, 2), ==, 4);
    g_assert_cmpuint(position(event, 0, 9), ==, 6);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schedule/free-round", test_free_round);
    g_test_add_func("/schedule/every-round-taken", test_every_round_taken);
    g_test_add_func("/schedule/position-by-date", test_position_by_date);
    g_test_add_func("/schedule/position-by-round", test_position_by_round);
    return g_test_run();
}
