/* What holds for every event, tried on random ones. Each event's seed is its number, which a
 * failure names. */
#include "arpad-history.h"
#include "arpad-ladder.h"
#include "figures.h"

enum {
    EVENTS = 1500,
};

/* It may change the event. */
typedef void (*Property)(ArpadEvent *event, GRand *rand);

static void
for_random_events(gconstpointer data)
{
    const Property property = *(const Property *)data;

    for (guint32 seed = 0; seed < EVENTS && !g_test_failed(); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(ArpadEvent) event = test_random_event(rand);

        property(event, rand);
        if (g_test_failed())
            g_test_message("The event's seed is %u", seed);
    }
}

static void
check_same_figures(const ArpadPlayerFigures *a, const ArpadPlayerFigures *b)
{
    g_assert_cmpuint(a->rated_games, ==, b->rated_games);
    g_assert_cmpuint(a->wins, ==, b->wins);
    assert_exact(a->points, b->points);
    assert_exact(a->adjusted, b->adjusted);
    g_assert_true(arpad_same(a->peak, b->peak));
    assert_exact(a->pending_expected, b->pending_expected);
    g_assert_true(arpad_same(a->k, b->k));
    g_assert_true(arpad_same(a->expected, b->expected));
    g_assert_true(arpad_same(a->change, b->change));
    g_assert_true(arpad_same(a->new_rating, b->new_rating));
    g_assert_true(arpad_same(a->performance, b->performance));
    g_assert_true(arpad_same(a->first_rating, b->first_rating));
}

/* Player `id` of the event is to be player `id + shift` of the other, going round. */
static void
check_same_players(const ArpadEvent *event, const ArpadEvent *other, guint shift)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(ArpadRatings) other_ratings = arpad_rate(other);

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        check_same_figures(
            arpad_ratings_get_player(ratings, id),
            arpad_ratings_get_player(other_ratings, (id + shift) % event->players->len));
}

static void
player_order(ArpadEvent *event, GRand *rand)
{
    g_autoptr(ArpadEvent) other = arpad_event_copy(event);
    const guint players = event->players->len;
    const guint shift = g_rand_int_range(rand, 1, (gint32)players);

    for (guint i = 0; i < shift; i++)
        g_ptr_array_insert(other->players, 0, g_ptr_array_steal_index(other->players, players - 1));
    for (guint i = 0; i < 2 * other->games->len; i++) {
        ArpadSide *side = &edit_game(other, i / 2)->sides[i % 2];

        if (side->kind == ARPAD_SIDE_LISTED)
            side->who = (side->who + shift) % players;
    }
    for (guint i = 0; i < other->adjustments->len; i++) {
        ArpadAdjustment *adjustment = &g_array_index(other->adjustments, ArpadAdjustment, i);

        adjustment->player = (adjustment->player + shift) % players;
    }
    arpad_adjustments_sort(other->adjustments);
    check_same_players(event, other, shift);
}

static void
colours(ArpadEvent *event, GRand *rand)
{
    g_autoptr(ArpadEvent) other = arpad_event_copy(event);

    for (guint i = 0; i < other->games->len; i++) {
        if (edit_game(other, i)->kind != ARPAD_GAME_BYE)
            arpad_game_swap_sides(edit_game(other, i));
    }
    check_same_players(event, other, 0);
}

static void
game_order(ArpadEvent *event, GRand *rand)
{
    event->details.rules.method = g_rand_int_range(rand, 0, ARPAD_METHOD_FIDE_BLITZ + 1);

    g_autoptr(ArpadEvent) other = arpad_event_copy(event);

    for (gint32 left = (gint32)other->games->len; left > 1; left--) {
        ArpadGame *drawn = edit_game(other, g_rand_int_range(rand, 0, left));
        const ArpadGame game = *drawn;

        *drawn = *edit_game(other, left - 1);
        *edit_game(other, left - 1) = game;
    }
    check_same_players(event, other, 0);
}

static void
constant_sum(ArpadEvent *event, GRand *rand)
{
    ArpadRules *rules = &event->details.rules;
    double moved = 0;

    arpad_rules_set_period(rules, g_rand_int_range(rand, 0, ARPAD_PERIOD_GAME + 1));
    rules->floor = ARPAD_NONE;
    rules->provisional_games = 0;
    g_array_set_size(event->adjustments, 0);
    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        edit_player(event, id)->k = ARPAD_NONE;
    /* Points leave with an outside opponent, and with a result such as 0-0. */
    for (guint i = event->games->len; i-- > 0;) {
        const ArpadSide *sides = edit_game(event, i)->sides;

        if (sides[0].kind != sides[1].kind || sides[0].score + sides[1].score != WIN)
            g_array_remove_index(event->games, i);
    }

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayerFigures player = rate_player(event, id);

        moved += player.new_rating - player.rating;
    }
    assert_close(moved, 0);
}

static void
better_result(ArpadEvent *event, GRand *rand)
{
    if (event->games->len == 0)
        return;

    const guint index = g_rand_int_range(rand, 0, (gint32)event->games->len);

    /* Where ratings move in between, later games can turn it round: a loss that the floor absorbs
     * still lifts the opponent, who is then worth more. */
    if (arpad_rules_get_period(&event->details.rules) != ARPAD_PERIOD_EVENT)
        g_array_set_size(event->games, index + 1);

    ArpadGame *game = edit_game(event, index);
    const int side = game->sides[0].kind != ARPAD_SIDE_LISTED;
    double least = -INFINITY;

    for (int score = 0; score < ARPAD_N_SCORES; score++) {
        arpad_game_set_result(game, side, game->kind, score);

        const double change = arpad_or(rate_player(event, game->sides[side].who).change, 0);

        g_assert_cmpfloat(change, >=, least - 1e-9);
        least = change;
    }
}

static void
check_sums(const ArpadRatings *ratings, ArpadPlayerId id)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadPlayerFigures *player = arpad_ratings_get_player(ratings, id);
    g_autoptr(GArray) seats = arpad_event_list_seats(event, id);
    ArpadPlayerFigures sum = { 0 };

    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        ArpadSideFigures sides[2];
        const ArpadSideFigures *own = &sides[seat.side];

        arpad_ratings_get_game(ratings, seat.game, sides);
        g_assert_cmpint(arpad_has(own->change), ==, own->reason == ARPAD_REASON_RATED);
        sum.points +=
            arpad_score_points(arpad_event_get_game(event, seat.game)->sides[seat.side].score);
        sum.rated_games +=
            own->reason == ARPAD_REASON_RATED || own->reason == ARPAD_REASON_UNRATED_PLAYER;
        sum.change += arpad_or(own->change, 0);
        if (own->reason == ARPAD_REASON_RATED)
            sum.expected += own->expected;
        else if (own->outlook == ARPAD_REASON_RATED)
            sum.pending_expected += own->expected;
    }

    assert_exact(sum.points, player->points);
    g_assert_cmpuint(sum.rated_games, ==, player->rated_games);
    assert_close(sum.expected, arpad_or(player->expected, 0));
    assert_close(sum.pending_expected, player->pending_expected);
    /* Outside a ladder the floor cuts a period's total, and no one game. */
    if (player->floored && event->details.rules.method != ARPAD_METHOD_LADDER)
        g_assert_cmpfloat(sum.change, <, player->change);
    else
        assert_close(sum.change, arpad_or(player->change, 0));
}

static void
games_add_up(ArpadEvent *event, GRand *rand)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        check_sums(ratings, id);
}

static ArpadDate
pick_day(const ArpadEvent *event, GRand *rand)
{
    return event->details.start + g_rand_int_range(rand, 0, TEST_RANDOM_DAYS);
}

static guint
count_games_until(const ArpadEvent *event, ArpadDate day)
{
    for (guint i = 0; i < event->games->len; i++) {
        if (arpad_event_get_game(event, i)->date > day)
            return i;
    }
    return event->games->len;
}

static void
adjustment_keeps_the_past(ArpadEvent *event, GRand *rand)
{
    event->details.rules.method = ARPAD_METHOD_LADDER;

    const ArpadDate day = pick_day(event, rand);
    g_autoptr(ArpadEvent) other = arpad_event_copy(event);

    test_adjust(other, 0, day, 777, 7);

    g_autoptr(ArpadRatings) before = arpad_rate(event);
    g_autoptr(ArpadRatings) after = arpad_rate(other);

    for (guint i = 0, earlier = count_games_until(event, day - 1); i < earlier; i++) {
        ArpadSideFigures was[2];
        ArpadSideFigures is[2];

        arpad_ratings_get_game(before, i, was);
        arpad_ratings_get_game(after, i, is);
        for (int side = 0; side < 2; side++) {
            g_assert_true(arpad_same(was[side].new_rating, is[side].new_rating));
            g_assert_true(arpad_same(was[side].k, is[side].k));
            g_assert_cmpint(was[side].k_source, ==, is[side].k_source);
        }
    }
    g_assert_cmpint(arpad_ratings_get_player(after, 0)->k_source, ==, ARPAD_K_ADJUSTED);
}

static void
as_of_is_the_event_cut(ArpadEvent *event, GRand *rand)
{
    event->details.rules.method = ARPAD_METHOD_LADDER;

    const ArpadDate day = pick_day(event, rand);
    g_autoptr(ArpadEvent) cut = arpad_event_copy(event);
    g_autoptr(ArpadRatings) now = arpad_rate(event);
    g_autoptr(ArpadLadder) ladder = arpad_ladder_new(now, day, 0, TEST_DAY);

    g_array_set_size(cut->games, count_games_until(event, day));
    for (guint i = cut->adjustments->len; i-- > 0;) {
        if (arpad_event_get_adjustment(cut, i)->date > day)
            g_array_remove_index(cut->adjustments, i);
    }

    g_autoptr(ArpadRatings) then = arpad_rate(cut);
    g_autoptr(GArray) standings = arpad_standings_new(then);

    for (guint i = 0; i < standings->len; i++) {
        const ArpadStanding standing = g_array_index(standings, ArpadStanding, i);
        const ArpadStanding shown =
            g_array_index(arpad_ladder_get_standings(ladder), ArpadStanding, i);

        check_same_figures(
            arpad_ratings_get_player(arpad_ladder_get_ratings(ladder), standing.player),
            arpad_ratings_get_player(then, standing.player));
        g_assert_cmpuint(shown.player, ==, standing.player);
        g_assert_cmpuint(shown.rank, ==, standing.rank);
    }
}

static void
check_history(const ArpadRatings *ratings, ArpadPlayerId id)
{
    const ArpadPlayerFigures *player = arpad_ratings_get_player(ratings, id);
    g_autoptr(GArray) history = arpad_history_new(ratings, id);
    double rating = player->rating;
    double peak = rating;
    guint games = 0;

    for (guint i = 0; i < history->len; i++) {
        const ArpadHistoryPoint point = g_array_index(history, ArpadHistoryPoint, i);
        ArpadSideFigures sides[2];

        if (point.kind == ARPAD_HISTORY_GAME) {
            arpad_ratings_get_game(ratings, point.game, sides);
            assert_exact(sides[point.side].rating, rating);
            games++;
        }
        rating = point.rating;
        peak = MAX(peak, rating);
    }
    g_assert_cmpuint(games, ==, player->rated_games);
    assert_exact(rating, player->new_rating);
    assert_exact(peak, player->peak);
    assert_close(player->rating + player->change + player->adjusted, rating);
}

static void
history_has_no_gaps(ArpadEvent *event, GRand *rand)
{
    event->details.rules.method = ARPAD_METHOD_LADDER;

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        check_history(ratings, id);
}

int
main(int argc, char **argv)
{
    static const struct {
        const char *path;
        Property property;
    } tests[] = {
        { "/properties/player-order-changes-nothing", player_order },
        { "/properties/colours-change-nothing", colours },
        { "/properties/game-order-changes-nothing-under-fide", game_order },
        { "/properties/one-k-keeps-the-sum", constant_sum },
        { "/properties/better-result-is-never-worse", better_result },
        { "/properties/games-add-up", games_add_up },
        { "/properties/adjustment-keeps-the-past", adjustment_keeps_the_past },
        { "/properties/as-of-is-the-event-cut", as_of_is_the_event_cut },
        { "/properties/history-has-no-gaps", history_has_no_gaps },
    };

    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add_data_func(tests[i].path, &tests[i].property, for_random_events);
    return g_test_run();
}
