/* A game is stored once and seen from both sides. It is a plain value of 32 bytes, which is why
 * its enums are packed. */
#pragma once

#include "arpad-player.h"

/* A game's identity within one event in memory, from 1. It survives edits and moves. */
typedef guint32 ArpadGameId;

typedef enum __attribute__((packed)) {
    ARPAD_GAME_PENDING,
    ARPAD_GAME_PLAYED,
    ARPAD_GAME_NOT_RATED, /* it has a result, but is not to be rated */
    ARPAD_GAME_FORFEIT,
    ARPAD_GAME_BYE,
} ArpadGameKind;

/* The values are half points. */
typedef enum __attribute__((packed)) {
    ARPAD_SCORE_LOSS,
    ARPAD_SCORE_DRAW,
    ARPAD_SCORE_WIN,
} ArpadScore;

enum {
    ARPAD_N_SCORES = ARPAD_SCORE_WIN + 1
};

typedef enum __attribute__((packed)) {
    ARPAD_SIDE_NOBODY,
    ARPAD_SIDE_LISTED,
    ARPAD_SIDE_OUTSIDE,
} ArpadSideKind;

/* What a game's own time control plainly was. */
typedef enum __attribute__((packed)) {
    ARPAD_PACE_UNKNOWN,
    ARPAD_PACE_STANDARD,
    ARPAD_PACE_RAPID,
    ARPAD_PACE_BLITZ,
} ArpadPace;

typedef struct {
    /* An ArpadPlayerId when listed, a place among the outsiders when outside, else 0. */
    guint32 who;
    ArpadSideKind kind;
    ArpadScore score;
} ArpadSide;

/* At least one side is a listed player, and not the same one as the other. The scores add up to at
 * most a point, and are both 0 while pending. A bye has its player first and nobody second. */
typedef struct {
    ArpadGameId id;
    ArpadDate date; /* 0 for none, as for the next two */
    guint16 round;
    guint16 board;
    ArpadGameKind kind;
    bool colours_known; /* then the first side had White */
    ArpadPace pace;
    ArpadSide sides[2];
} ArpadGame;

static inline double
arpad_score_points(ArpadScore score)
{
    return score * 0.5;
}

static inline ArpadScore
arpad_score_opposite(ArpadScore score)
{
    return (ArpadScore)(ARPAD_SCORE_WIN - score);
}

static inline ArpadSide
arpad_side_listed(ArpadPlayerId player, ArpadScore score)
{
    return (ArpadSide){ .who = player, .kind = ARPAD_SIDE_LISTED, .score = score };
}

/* Whether it took place, rated or not. */
static inline bool
arpad_game_was_played(const ArpadGame *game)
{
    return game->kind == ARPAD_GAME_PLAYED || game->kind == ARPAD_GAME_NOT_RATED;
}

/* Whether both sides are listed. */
static inline bool
arpad_game_is_between_players(const ArpadGame *game)
{
    return game->sides[0].kind == ARPAD_SIDE_LISTED && game->sides[1].kind == ARPAD_SIDE_LISTED;
}

/* The game's date, or without one the day of the game before it. */
static inline ArpadDate
arpad_game_day(const ArpadGame *game, ArpadDate day_before)
{
    return game->date != 0 ? game->date : day_before;
}

/* Which side is this player's: 0, 1, or -1 for neither. */
static inline int
arpad_game_side_of(const ArpadGame *game, ArpadPlayerId player)
{
    for (int side = 0; side < 2; side++) {
        if (game->sides[side].who == player && game->sides[side].kind == ARPAD_SIDE_LISTED)
            return side;
    }
    return -1;
}

/* Gives `side` the score and the other side the rest of the point, unless it is nobody or the
 * kind is pending. */
void arpad_game_set_result(ArpadGame *game, int side, ArpadGameKind kind, ArpadScore score);

void arpad_game_swap_sides(ArpadGame *game);

/* Whether all but the identity is the same, for two games of one event. */
bool arpad_game_equal(const ArpadGame *a, const ArpadGame *b);
