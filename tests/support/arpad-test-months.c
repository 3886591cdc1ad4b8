#include "arpad-test-months.h"

ArpadEvent *
test_season(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId ada = test_player(event, "Ada", 1800, 20);

    event->details.start = ARPAD_DATE(2026, 9, 7);
    test_outside_game(event, ada, 1800, ARPAD_SCORE_WIN)->date = event->details.start;
    test_outside_game(event, ada, 1810, ARPAD_SCORE_DRAW)->date = ARPAD_DATE(2026, 10, 12);
    test_adjust(event, ada, OCTOBER, 1810, ARPAD_NONE);
    return event;
}

static guint
seldom(GRand *rand, gint32 most)
{
    return g_rand_int_range(rand, 0, 3) == 0 ? g_rand_int_range(rand, 1, most + 1) : 0;
}

void
test_add_fide_facts(ArpadEvent *event, GRand *rand)
{
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        ArpadPlayer *player = g_ptr_array_index(event->players, id);
        const gint32 earlier = (gint32)seldom(rand, 6);

        player->career = (ArpadCareer){ seldom(rand, ARPAD_PEAK_2400), seldom(rand, 1) };
        player->other_games = seldom(rand, 40);
        if (earlier > 0)
            player->earlier = (ArpadEarlierGames){ earlier, g_rand_int_range(rand, 0, 2 * earlier),
                                                   g_rand_double_range(rand, 1400, 2200) };
    }
    for (guint i = 0; i < event->games->len; i++)
        g_array_index(event->games, ArpadGame, i).pace = seldom(rand, ARPAD_PACE_BLITZ);
    for (guint i = 0; i < event->adjustments->len; i++)
        g_array_index(event->adjustments, ArpadAdjustment, i).other_games = seldom(rand, 40);
}

/* The same day, up to three months on. */
static ArpadDate
put_off(ArpadDate date, GRand *rand)
{
    const guint month = arpad_date_month(date) - 1 + g_rand_int_range(rand, 0, 4);

    return ARPAD_DATE(arpad_date_year(date) + month / 12, month % 12 + 1, arpad_date_day(date));
}

ArpadEvent *
test_random_season(GRand *rand)
{
    ArpadEvent *event = test_random_event(rand);
    g_autoptr(GArray) adjustments = g_array_copy(event->adjustments);

    event->details.rules.method = g_rand_int_range(rand, 0, ARPAD_METHOD_FIDE_BLITZ + 1);
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame *game = &g_array_index(event->games, ArpadGame, i);

        if (game->date != 0)
            game->date = put_off(game->date, rand);
    }
    g_array_set_size(event->adjustments, 0);
    for (guint i = 0; i < adjustments->len; i++) {
        ArpadAdjustment adjustment = g_array_index(adjustments, ArpadAdjustment, i);

        adjustment.date = put_off(adjustment.date, rand);
        arpad_adjustments_set(event->adjustments, adjustment);
    }
    test_add_fide_facts(event, rand);
    return event;
}
