/* Prints the milliseconds that each method takes for a million games in memory. */
#include "arpad-ratings.h"
#include "arpad-test-events.h"

enum {
    PLAYERS = 5000,
    ROUNDS = 400,
    MONTHS = 20,
    RUNS = 7,
};

static void
measure(const ArpadEvent *event, const char *kind)
{
    for (int run = 0; run < RUNS; run++) {
        const gint64 start = g_get_monotonic_time();

        arpad_ratings_free(arpad_rate(event));
        g_print("Rate 1,000,000 games, %s%s\t50 ms\t%.3f\n",
                arpad_method_to_id(event->details.rules.method), kind,
                (double)(g_get_monotonic_time() - start) / 1000);
    }
}

static ArpadDate
add_months(ArpadDate date, guint months)
{
    return date + ARPAD_DATE(months / 12, months % 12, 0);
}

/* From January, with a list for everyone in each later month: nearly the most that an event holds.
 */
static void
lengthen(ArpadEvent *event)
{
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame *game = &g_array_index(event->games, ArpadGame, i);

        game->date = add_months(TEST_DAY, (game->round - 1) * MONTHS / ROUNDS);
    }
    for (guint month = 1; month < MONTHS; month++) {
        for (ArpadPlayerId id = 0; id < PLAYERS; id++)
            test_adjust(event, id, add_months(TEST_DAY, month),
                        arpad_event_get_player(event, id)->rating + month, 20);
    }
}

int
main(void)
{
    g_autoptr(ArpadEvent) event = test_open(ARPAD_METHOD_FIDE, PLAYERS, ROUNDS, g_random_int());

    for (int method = 0; method < ARPAD_N_METHODS; method++) {
        event->details.rules.method = method;
        measure(event, "");
    }
    lengthen(event);
    for (int method = 0; arpad_method_is_fide(method); method++) {
        event->details.rules.method = method;
        measure(event, " over 20 months");
    }
    return 0;
}
