/* Prints the milliseconds that each method takes for a million games in memory. */
#include "arpad-ratings.h"
#include "arpad-test-events.h"

enum {
    PLAYERS = 5000,
    ROUNDS = 400,
    RUNS = 11,
};

int
main(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, PLAYERS, ROUNDS, g_random_int());

    for (int method = 0; method < ARPAD_N_METHODS; method++) {
        event->details.rules.method = method;
        for (int run = 0; run < RUNS; run++) {
            const gint64 start = g_get_monotonic_time();

            arpad_ratings_free(arpad_rate(event));
            g_print("Rate 1,000,000 games, %s\t50 ms\t%.3f\n", arpad_method_to_id(method),
                    (double)(g_get_monotonic_time() - start) / 1000);
        }
    }
    return 0;
}
