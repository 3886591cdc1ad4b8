#include "arpad-explanation.h"
#include "arpad-test-events.h"

enum {
    K_STEP = 2
};

static void
test_source_of_each_k(void)
{
    static const char *const sources[] = { "first games", "without their own", "adjustment" };
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ada = test_player(event, "Ada", ARPAD_NONE, ARPAD_NONE);

    event->details.rules.provisional_games = 1;
    event->details.rules.provisional_k = 16;
    for (guint i = 0; i < G_N_ELEMENTS(sources); i++)
        test_outside_game(event, ada, 1500, ARPAD_SCORE_WIN)->date = TEST_DAY + i;
    test_adjust(event, ada, TEST_DAY + 2, ARPAD_NONE, 48);

    g_autoptr(ArpadRatings) ratings = arpad_rate(event);

    for (guint i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_autoptr(GArray) steps = arpad_explain(ratings, i, 0);

        g_assert_true(
            g_str_has_suffix(g_array_index(steps, ArpadStep, K_STEP).working, sources[i]));
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/explanation/source-of-each-k", test_source_of_each_k);
    return g_test_run();
}
