/* Events for tests and the benchmark. */
#pragma once

#include "arpad-event.h"

#define TEST_DAY ARPAD_DATE(2027, 1, 2)

enum {
    TEST_RANDOM_DAYS = 8
};

/* An empty event that starts on TEST_DAY. */
ArpadEvent *test_event(ArpadMethod method);

/* Adds a player under the next start number. `k` may be none. */
ArpadPlayerId test_player(ArpadEvent *event, const char *name, double rating, double k);

/* Each adds a played game with the first player's score, and returns it for changes until the
 * next one is added. */
ArpadGame *test_game(ArpadEvent *event, ArpadPlayerId first, ArpadPlayerId second,
                     ArpadScore score);
ArpadGame *test_outside_game(ArpadEvent *event, ArpadPlayerId player, double opponent_rating,
                             ArpadScore score);

/* Adjusts a player from a day on. `rating` or `k` may be none. */
void test_adjust(ArpadEvent *event, ArpadPlayerId player, ArpadDate date, double rating, double k);

/* The ladder of Ana 1600, Ben 1500 and Cleo 1450, with a game a day from TEST_DAY: Ana beat Ben,
 * Ben drew Cleo, Cleo beat Ana, Ana beat Cleo, Ben beat Cleo. */
ArpadEvent *test_ladder(void);

/* Sam, 1500 with K 20, beats 1600, draws 1450 and loses to 1700. */
ArpadEvent *test_sam(ArpadMethod method);

/* Rated players who all play once a round, paired at random. */
ArpadEvent *test_open(ArpadMethod method, guint players, guint rounds, guint32 seed);

/* A small event in which any fact, option and kind of game may turn up. Its dates are within
 * TEST_RANDOM_DAYS of its start, in one month, and games are not always in their order. */
ArpadEvent *test_random_event(GRand *rand);
