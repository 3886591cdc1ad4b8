/* Events in which FIDE's month matters. */
#pragma once

#include "arpad-test-events.h"

#define SEPTEMBER ARPAD_DATE(2026, 9, 1)
#define OCTOBER ARPAD_DATE(2026, 10, 1)
#define NOVEMBER ARPAD_DATE(2026, 11, 1)

/* Ada, 1800 with K 20, beats an 1800 in September. Listed at 1810, she draws an 1810 in October. */
ArpadEvent *test_season(void);

/* Gives a random event's players careers, other and earlier games, and its games paces. */
void test_add_fide_facts(ArpadEvent *event, GRand *rand);

/* A random FIDE event with those, of four months or so. Its games are in no order, and some have no
 * date. */
ArpadEvent *test_random_season(GRand *rand);
