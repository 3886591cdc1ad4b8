/* A long event against short ones, on seeded random events. */
#include "arpad-months.h"
#include "arpad-test-months.h"
#include "figures.h"

enum {
    EVENTS = 600
};

/* The month as an event of its own, from the facts alone. Its other games stay, as forfeits. */
static ArpadEvent *
cut_out(const ArpadEvent *event, ArpadDate first_month, ArpadDate month)
{
    ArpadEvent *cut = arpad_event_copy(event);
    ArpadDate day = first_month;

    cut->details.rules.by_month = false;
    for (guint i = 0; i < cut->games->len; i++) {
        day = arpad_game_day(edit_game(cut, i), day);
        if (arpad_date_month_start(day) != month)
            edit_game(cut, i)->kind = ARPAD_GAME_FORFEIT;
    }
    for (ArpadPlayerId id = 0; id < cut->players->len && month != first_month; id++)
        edit_player(cut, id)->other_games = 0;
    for (guint i = 0; i < cut->adjustments->len; i++) {
        const ArpadAdjustment *adjustment = arpad_event_get_adjustment(cut, i);
        ArpadPlayer *player = edit_player(cut, adjustment->player);

        if (arpad_date_month_start(adjustment->date) > month)
            break;
        player->rating = arpad_or(adjustment->rating, player->rating);
        player->k = arpad_or(adjustment->k, player->k);
        if (adjustment->date >= month && adjustment->other_games != 0)
            player->other_games = adjustment->other_games;
    }
    return cut;
}

static void
check_games(const ArpadRatings *whole, const ArpadRatings *cut, const ArpadMonthFigures *month)
{
    g_autoptr(GArray) seats = arpad_event_list_seats(arpad_ratings_get_event(cut), month->player);

    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        ArpadSideFigures got[2];
        ArpadSideFigures wanted[2];

        arpad_ratings_get_game(whole, seat.game, got);
        arpad_ratings_get_game(cut, seat.game, wanted);
        if (got[seat.side].month != month->month)
            continue;
        g_assert_cmpint(got[seat.side].outlook, ==, wanted[seat.side].outlook);
        g_assert_true(arpad_same(got[seat.side].change_by_score[WIN],
                                 wanted[seat.side].change_by_score[WIN]));
    }
}

static void
check_month(const ArpadRatings *ratings, const ArpadMonthFigures *month)
{
    g_autoptr(ArpadEvent) event = cut_out(arpad_ratings_get_event(ratings),
                                          arpad_ratings_get_first_month(ratings), month->month);

    /* A suggestion remembers earlier lists, which the short event has not seen. */
    if (!arpad_has(edit_player(event, month->player)->k))
        edit_player(event, month->player)->k = month->listed_k;

    g_autoptr(ArpadRatings) cut = arpad_rate(event);
    const ArpadPlayerFigures *wanted = arpad_ratings_get_player(cut, month->player);

    g_assert_cmpuint(month->rated_games, ==, wanted->rated_games);
    assert_exact(month->rated_score, wanted->rated_score);
    g_assert_true(arpad_same(month->rating, wanted->rating));
    g_assert_true(arpad_same(month->k, wanted->k));
    g_assert_true(arpad_same(month->expected, wanted->expected));
    g_assert_true(arpad_same(month->change, wanted->change));
    g_assert_true(
        arpad_same(month->new_rating - (month->rating_given ? month->rating : month->forecast),
                   wanted->new_rating - wanted->rating));
    check_games(ratings, cut, month);
}

static void
test_each_month_is_a_short_event(void)
{
    guint checked = 0;

    for (guint32 seed = 0; seed < EVENTS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(ArpadEvent) event = test_random_season(rand);
        g_autoptr(ArpadRatings) ratings = arpad_rate(event);
        g_autoptr(GArray) months = arpad_months_new(ratings, ARPAD_NO_PLAYER);

        for (guint i = 0; i < months->len; i++, checked++)
            check_month(ratings, &g_array_index(months, ArpadMonthFigures, i));
    }
    g_assert_cmpuint(checked, >, EVENTS);
}

static void
check_sums(const ArpadRatings *ratings, ArpadPlayerId id)
{
    const ArpadPlayerFigures *player = arpad_ratings_get_player(ratings, id);
    g_autoptr(GArray) months = arpad_months_new(ratings, id);
    double rating = round(arpad_event_get_player(arpad_ratings_get_event(ratings), id)->rating);
    double change = 0;

    for (guint i = 0; i < months->len; i++) {
        const ArpadMonthFigures *month = &g_array_index(months, ArpadMonthFigures, i);

        g_assert_true(arpad_same(month->forecast, rating));
        rating = month->new_rating;
        change += arpad_or(month->change, 0);
    }
    if (months->len > 0) {
        g_assert_true(arpad_same(player->new_rating, rating));
        assert_close(arpad_or(player->change, 0), change);
    }
}

static void
test_months_add_up(void)
{
    for (guint32 seed = 0; seed < EVENTS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(ArpadEvent) event = test_random_season(rand);
        g_autoptr(ArpadRatings) ratings = arpad_rate(event);

        for (ArpadPlayerId id = 0; id < event->players->len; id++)
            check_sums(ratings, id);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/month-properties/each-month-is-a-short-event",
                    test_each_month_is_a_short_event);
    g_test_add_func("/month-properties/months-add-up", test_months_add_up);
    return g_test_run();
}
