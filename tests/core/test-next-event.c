#include "arpad-next-event.h"
#include "figures.h"

static const ArpadDate NEXT_DAY = ARPAD_DATE(2027, 3, 1);

static ArpadEvent *
follow(const ArpadEvent *event, bool new_ratings)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    return arpad_next_event_new(ratings, new_ratings, NEXT_DAY);
}

static double
next_rating(const ArpadEvent *event, ArpadPlayerId player)
{
    g_autoptr(ArpadEvent) next = follow(event, true);

    return arpad_event_get_player(next, player)->rating;
}

static void
test_what_is_kept(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();

    event->details.name = g_strdup("Winter Ladder");
    event->details.place = g_strdup("Harbour Hall");
    event->details.end = TEST_DAY + 4;
    event->details.rules.floor = 1000;
    test_adjust(event, ANA, TEST_DAY, 1700, 16);
    arpad_event_add_player(event, NULL);

    g_autoptr(ArpadEvent) next = follow(event, false);
    const ArpadDetails details = { .place = event->details.place,
                                   .start = NEXT_DAY,
                                   .rules = event->details.rules };

    g_assert_true(arpad_details_equal(&next->details, &details));
    g_assert_cmpuint(next->games->len + next->adjustments->len, ==, 0);
    g_assert_cmpuint(next->players->len, ==, 3);
    for (ArpadPlayerId id = ANA; id <= CLEO; id++)
        g_assert_true(arpad_player_equal(edit_player(next, id), edit_player(event, id)));
}

static void
test_ladder_ratings(void)
{
    g_autoptr(ArpadEvent) event = test_ladder();
    const ArpadPlayerId idle = test_player(event, "Dev", ARPAD_NONE, ARPAD_NONE);
    const ArpadPlayerId top = test_player(event, "Eve", ARPAD_MAX_RATING, ARPAD_NONE);

    test_outside_game(event, top, ARPAD_MAX_RATING, WIN);
    test_adjust(event, BEN, NEXT_DAY, ARPAD_NONE, 16);

    g_autoptr(ArpadEvent) next = follow(event, true);

    assert_exact(edit_player(next, ANA)->rating, 1599.6);
    assert_none(edit_player(next, ANA)->k);
    assert_exact(edit_player(next, BEN)->k, 16);
    assert_none(edit_player(next, idle)->rating);
    assert_exact(edit_player(next, top)->rating, ARPAD_MAX_RATING);

    test_adjust(event, idle, TEST_DAY, 1250, ARPAD_NONE);
    assert_exact(next_rating(event, idle), 1250);
}

static void
test_fide_ratings(void)
{
    g_autoptr(ArpadEvent) sam = test_sam(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadEvent) low = duel(ARPAD_METHOD_FIDE, 1405, 1405, 20, LOSS);
    g_autoptr(ArpadEvent) unrated = solo(ARPAD_METHOD_FIDE, ARPAD_NONE, ARPAD_NONE);

    assert_exact(next_rating(sam, 0), 1507);
    assert_none(next_rating(low, 0));
    assert_exact(next_rating(low, 1), 1415);
    play(unrated, 4, 1800, DRAW);
    assert_none(next_rating(unrated, 0));
    play(unrated, 1, 1800, DRAW);
    assert_exact(next_rating(unrated, 0), 1800);

    g_autoptr(ArpadEvent) next = follow(unrated, true);

    assert_exact(edit_player(next, 0)->k, 40);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/next-event/what-is-kept", test_what_is_kept);
    g_test_add_func("/next-event/ladder-ratings", test_ladder_ratings);
    g_test_add_func("/next-event/fide-ratings", test_fide_ratings);
    return g_test_run();
}
