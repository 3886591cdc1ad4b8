/* The most that an event may hold. Readers and editors refuse anything past these. */
#pragma once

enum {
    ARPAD_MAX_PLAYERS = 100000,
    ARPAD_MAX_GAMES = 2000000,
    ARPAD_MAX_ADJUSTMENTS = 100000,
    ARPAD_MAX_ROUND = 1000,
    ARPAD_MAX_BOARD = 65535,
    ARPAD_MAX_START_NUMBER = 999999,
    ARPAD_MAX_NAME = 200, /* characters */
    ARPAD_MIN_RATING = -1000,
    ARPAD_MAX_RATING = 5000,
    ARPAD_MAX_K = 1000, /* and above 0 */
    ARPAD_MAX_PROVISIONAL_GAMES = 1000,
    ARPAD_MAX_OTHER_GAMES = 1000, /* of a player, in other events */
};

#define ARPAD_MAX_FIDE_ID 99999999999 /* the 11 digits of a TRF */
