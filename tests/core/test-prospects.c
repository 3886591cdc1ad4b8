#include "arpad-prospects.h"
#include "arpad-test-months.h"
#include "figures.h"

static void
pair(ArpadEvent *event, guint games, double opponent)
{
    for (guint i = 0; i < games; i++)
        arpad_game_set_result(test_outside_game(event, 0, opponent, LOSS), 0, ARPAD_GAME_PENDING,
                              LOSS);
}

static ArpadProspects *
work_out(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    ArpadProspects *prospects = arpad_prospects_new(ratings, 0);

    if (prospects != NULL)
        arpad_prospects_complete(prospects);
    return prospects;
}

static ArpadOutcome
get_outcome(const ArpadProspects *prospects, guint half_points)
{
    return g_array_index(arpad_prospects_get_outcomes(prospects), ArpadOutcome, half_points);
}

static void
test_sam_has_two_to_play(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    g_assert_null(work_out(event));
    pair(event, 2, 1500);
    pair(event, 1, ARPAD_NONE);

    g_autoptr(ArpadProspects) prospects = work_out(event);

    g_assert_cmpuint(arpad_prospects_get_outcomes(prospects)->len, ==, 5);
    g_assert_false(arpad_prospects_depend_on_order(prospects));
    assert_exact(get_outcome(prospects, 0).change, -13.4);
    assert_exact(get_outcome(prospects, 2).performance, 1550);
    assert_exact(arpad_prospects_least_without_loss(prospects), 1);
    assert_exact(arpad_prospects_least_for(prospects, 1517), 1.5);
    assert_none(arpad_prospects_least_for(prospects, 1528));
}

static void
test_loss_that_rounds_away(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1815, 20);

    pair(event, 1, 1800);

    g_autoptr(ArpadProspects) prospects = work_out(event);

    assert_exact(get_outcome(prospects, 1).change, -0.4);
    assert_exact(arpad_prospects_least_without_loss(prospects), 0.5);
}

static void
test_first_rating(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, ARPAD_NONE, ARPAD_NONE);

    pair(event, 5, 1800);

    g_autoptr(ArpadProspects) prospects = work_out(event);

    assert_none(get_outcome(prospects, 0).new_rating);
    assert_exact(arpad_prospects_least_without_loss(prospects), 0.5);
    assert_exact(arpad_prospects_least_for(prospects, 1800), 2.5);
}

static void
test_ladder_counts_from_now(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_LADDER, 1500, 32);

    play(event, 1, 1500, WIN);
    pair(event, 1, 1516);

    g_autoptr(ArpadProspects) prospects = work_out(event);

    assert_exact(get_outcome(prospects, 0).change, -16);
    assert_exact(arpad_prospects_least_without_loss(prospects), 0.5);
}

static void
test_only_the_next_hundred(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 1800, 20);

    pair(event, 150, 1800);

    g_autoptr(ArpadProspects) prospects = work_out(event);

    g_assert_cmpuint(arpad_prospects_count_games(prospects), ==, 100);
    assert_exact(get_outcome(prospects, 200).change, 350);
}

/* Gives player 0's open games random results, or without `rand` so many half points, wins first.
 * Returns the half points given. */
static guint
fill_in(ArpadEvent *event, const ArpadRatings *ratings, GRand *rand, guint half_points)
{
    guint given = 0;

    for (guint i = 0; i < event->games->len; i++) {
        const int side = arpad_game_side_of(edit_game(event, i), 0);
        ArpadSideFigures sides[2];

        arpad_ratings_get_game(ratings, i, sides);
        if (side < 0 || sides[side].reason != ARPAD_REASON_PENDING ||
            (sides[side].outlook != ARPAD_REASON_RATED &&
             sides[side].outlook != ARPAD_REASON_UNRATED_PLAYER))
            continue;

        const ArpadScore score = rand != NULL ? (guint)g_rand_int_range(rand, 0, ARPAD_N_SCORES)
                                              : MIN(half_points - given, WIN);

        arpad_game_set_result(edit_game(event, i), side, ARPAD_GAME_PLAYED, score);
        given += score;
    }
    return given;
}

static void
check_outcome(const ArpadRatings *ratings, const ArpadProspects *prospects, GRand *rand,
              guint half_points)
{
    g_autoptr(ArpadEvent) filled = arpad_event_copy(arpad_ratings_get_event(ratings));
    const ArpadOutcome got = get_outcome(prospects, fill_in(filled, ratings, rand, half_points));
    const ArpadPlayerFigures wanted = rate_player(filled, 0);

    assert_close(arpad_or(got.new_rating, -1),
                 arpad_or(wanted.new_rating, arpad_or(wanted.first_rating, -1)));
    assert_close(got.performance, wanted.performance);
}

static void
test_outcomes_are_the_event_filled_in(void)
{
    guint in_any_order = 0;

    for (guint32 seed = 0; seed < 1000; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(ArpadEvent) event = seed % 3 ? test_random_event(rand) : test_random_season(rand);

        for (guint i = 0; i < event->games->len; i += 3) {
            if (edit_game(event, i)->kind == ARPAD_GAME_PLAYED)
                arpad_game_set_result(edit_game(event, i), 0, ARPAD_GAME_PENDING, LOSS);
        }

        g_autoptr(ArpadRatings) ratings = arpad_rate(event);
        g_autoptr(ArpadProspects) prospects = work_out(event);

        for (guint i = 0; prospects != NULL && i <= 2 * arpad_prospects_count_games(prospects);
             i++) {
            check_outcome(ratings, prospects, NULL, i);
            if (!arpad_prospects_depend_on_order(prospects)) {
                check_outcome(ratings, prospects, rand, 0);
                in_any_order++;
            }
        }
    }
    g_assert_cmpuint(in_any_order, >, 1000);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prospects/sam-has-two-to-play", test_sam_has_two_to_play);
    g_test_add_func("/prospects/loss-that-rounds-away", test_loss_that_rounds_away);
    g_test_add_func("/prospects/first-rating", test_first_rating);
    g_test_add_func("/prospects/ladder-counts-from-now", test_ladder_counts_from_now);
    g_test_add_func("/prospects/only-the-next-hundred", test_only_the_next_hundred);
    g_test_add_func("/prospects/outcomes-are-the-event-filled-in",
                    test_outcomes_are_the_event_filled_in);
    return g_test_run();
}
