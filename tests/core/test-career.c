/* What a player did before the event: their K, and games towards a first rating. */
#include "arpad-career.h"
#include "arpad-checks.h"
#include "arpad-next-event.h"
#include "figures.h"

static ArpadEvent *
follow(const ArpadEvent *event, ArpadDate start)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    return arpad_next_event_new(ratings, true, start);
}

static guint
count_findings(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) findings = arpad_checks_new(ratings);

    return findings->len;
}

static void
test_first_rule_that_applies(void)
{
    static const struct {
        double rating;
        double k;
        ArpadCareer career;
        guint born;
        ArpadKSource source;
    } cases[] = {
        { 2250, 10, { ARPAD_PEAK_2400, true }, 2012, ARPAD_K_CAREER_MASTER },
        { 2400, 10, { ARPAD_PEAK_UNDER_2300, true }, 2012, ARPAD_K_CAREER_MASTER },
        { 2250, 40, { ARPAD_PEAK_UNDER_2300, false }, 2009, ARPAD_K_CAREER_JUNIOR },
        { 2250, 20, { ARPAD_PEAK_UNDER_2300, false }, 2008, ARPAD_K_CAREER_ESTABLISHED },
        { 2250, 20, { ARPAD_PEAK_2300, false }, 2009, ARPAD_K_CAREER_ESTABLISHED },
        { 2300, 20, { ARPAD_PEAK_UNDER_2300, false }, 2009, ARPAD_K_CAREER_ESTABLISHED },
        { 2250, 40, { ARPAD_PEAK_2300, true }, 2009, ARPAD_K_CAREER_NEW },
        { 1500, 40, { ARPAD_PEAK_UNDER_2300, true }, 0, ARPAD_K_CAREER_NEW },
        { ARPAD_NONE, 40, { ARPAD_PEAK_UNDER_2300, true }, 1980, ARPAD_K_CAREER_NEW },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, cases[i].rating, ARPAD_NONE);

        event->details.rules.k = 16;
        edit_player(event, 0)->career = cases[i].career;
        edit_player(event, 0)->birth = ARPAD_DATE(cases[i].born, 0, 0);
        assert_exact(rate_player(event, 0).listed_k, cases[i].k);
        g_assert_cmpint(rate_player(event, 0).k_source, ==, cases[i].source);
        g_assert_cmpuint(count_findings(event), ==, 0);
    }
}

static void
test_own_k_wins_and_is_checked(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 2250, 20);

    g_assert_cmpuint(count_findings(event), ==, 0);
    edit_player(event, 0)->career.peak = ARPAD_PEAK_2400;
    assert_exact(rate_player(event, 0).k, 20);
    g_assert_cmpuint(count_findings(event), ==, 1);
}

static void
test_career_goes_on(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, 2400, ARPAD_NONE);
    g_autoptr(ArpadEvent) junior = solo(ARPAD_METHOD_FIDE, 1800, ARPAD_NONE);

    edit_player(event, 0)->career.peak = ARPAD_PEAK_2300;
    play(event, 1, 2400, LOSS);
    edit_player(junior, 0)->career.peak = ARPAD_PEAK_UNDER_2300;
    edit_player(junior, 0)->birth = ARPAD_DATE(2009, 0, 0);

    g_autoptr(ArpadEvent) fallen = follow(event, TEST_DAY);
    g_autoptr(ArpadEvent) grown = follow(junior, ARPAD_DATE(2028, 1, 1));

    assert_exact(rate_player(fallen, 0).k, 10);
    assert_exact(rate_player(grown, 0).k, 20);
}

/* Published: 3 of 5 against 1902, 1877, 1884, 2012 and 1832 gave 1922. */
static void
test_earlier_games(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, ARPAD_NONE, ARPAD_NONE);

    edit_player(event, 0)->earlier = (ArpadEarlierGames){ 3, 4, 1887.67 };
    play(event, 1, 2012, LOSS);
    g_assert_cmpuint(rate_player(event, 0).first_rating_pool.games, ==, 4);
    assert_none(rate_player(event, 0).first_rating);
    play(event, 1, 1832, WIN);
    assert_exact(rate_player(event, 0).first_rating, 1922);
    assert_exact(rate_player(event, 0).average_opponent, 1922);

    g_autoptr(ArpadEvent) next = follow(event, TEST_DAY);

    g_assert_cmpuint(edit_player(next, 0)->earlier.games, ==, 0);
}

static void
test_scoreless_start_is_not_pooled(void)
{
    g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, ARPAD_NONE, ARPAD_NONE);

    play(event, 3, 1800, LOSS);

    g_autoptr(ArpadEvent) next = follow(event, TEST_DAY);

    g_assert_cmpuint(edit_player(next, 0)->earlier.games, ==, 0);
}

static void
test_two_events_pool_as_one(void)
{
    for (guint32 seed = 0; seed < 500; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(ArpadEvent) whole = solo(ARPAD_METHOD_FIDE, ARPAD_NONE, ARPAD_NONE);

        for (int i = g_rand_int_range(rand, 1, 5); i > 0; i--)
            play(whole, 1, g_rand_int_range(rand, 1400, 2300),
                 g_rand_int_range(rand, i == 1, ARPAD_N_SCORES));

        g_autoptr(ArpadEvent) second = follow(whole, TEST_DAY);

        for (int i = g_rand_int_range(rand, 0, 9); i > 0; i--) {
            const int opponent = g_rand_int_range(rand, 1400, 2300);
            const ArpadScore score = g_rand_int_range(rand, 0, ARPAD_N_SCORES);

            play(whole, 1, opponent, score);
            play(second, 1, opponent, score);
        }
        g_assert_cmpuint(rate_player(second, 0).first_rating_pool.games, ==, whole->games->len);
        g_assert_true(
            arpad_same(rate_player(second, 0).first_rating, rate_player(whole, 0).first_rating));
    }
}

static void
test_proposed_answers_give_the_known_k(void)
{
    static const guint cases[][3] = {
        { 2350, 1950, 10 }, { 1900, 2008, 40 }, { 2250, 2012, 20 },
        { 2250, 2012, 10 }, { 1900, 1980, 20 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = solo(ARPAD_METHOD_FIDE, cases[i][0], cases[i][2]);
        ArpadPlayer *player = edit_player(event, 0);

        player->birth = ARPAD_DATE(cases[i][1], 0, 0);
        player->career = arpad_career_propose(&event->details, player);
        player->k = ARPAD_NONE;
        assert_exact(rate_player(event, 0).listed_k, cases[i][2]);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/career/first-rule-that-applies", test_first_rule_that_applies);
    g_test_add_func("/career/own-k-wins-and-is-checked", test_own_k_wins_and_is_checked);
    g_test_add_func("/career/career-goes-on", test_career_goes_on);
    g_test_add_func("/career/earlier-games", test_earlier_games);
    g_test_add_func("/career/scoreless-start-is-not-pooled", test_scoreless_start_is_not_pooled);
    g_test_add_func("/career/two-events-pool-as-one", test_two_events_pool_as_one);
    g_test_add_func("/career/proposed-answers", test_proposed_answers_give_the_known_k);
    return g_test_run();
}
