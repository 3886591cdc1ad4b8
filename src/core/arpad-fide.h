/* The articles of FIDE's Rating Regulations (handbook B.02), one function each. `start` is always
 * the event's start date. */
#pragma once

#include "arpad-figures.h"
#include "arpad-rules.h"

enum {
    ARPAD_FIDE_LOWEST_RATING = 1400,
    ARPAD_FIDE_FIRST_RATING_GAMES = 5,
    ARPAD_FIDE_SETTLED_GAMES = 30,
    ARPAD_FIDE_MONTHLY_LIMIT = 700,
    ARPAD_FIDE_CERTAIN_GAP = 736, /* the last row of table 8.1.2 starts here */
};

/* What differs between editions of the regulations. A number is 0 where its rule is absent. */
typedef struct {
    ArpadDate from;
    int gap_limit;     /* 8.3.1: a gap counts as at most this... */
    bool limit_once;   /* ...for the higher-rated player, only in the game with the largest gap */
    int no_limit_from; /* ...and not at all for a player whose own rating is at least this */
    int void_gap;      /* a game with a gap of at least this is not rated... */
    int void_above;    /* ...when either player is above this */
    int k_for_all;
} ArpadFideEdition;

/* A row of table 8.1.2. */
typedef struct {
    guint from;
    guint to;     /* G_MAXUINT in the last row */
    guint higher; /* the higher-rated player's expected score, in hundredths */
} ArpadFideRow;

const ArpadFideEdition *arpad_fide_edition(ArpadMethod method, ArpadDate start);

/* The pace of the games that one of FIDE's methods rates. */
ArpadPace arpad_fide_pace(ArpadMethod method);

/* Whether an event from one day to another lasts more than 30, and so is rated month by month. */
bool arpad_fide_is_long(ArpadDate first, ArpadDate last);

ArpadFideRow arpad_fide_row(guint gap);

/* 8.3.3, from the rating and birth date alone: a rated player is taken to have 30 games. */
double arpad_fide_suggest_k(const ArpadFideEdition *edition, ArpadDate start, double rating,
                            ArpadDate birth, ArpadKSource *source);

/* 8.3.3: K times the month's games is at most 700. */
double arpad_fide_limit_k(double k, guint games);

/* 8.3.2: K times `surplus`, which is score less expected score in hundredths. */
double arpad_fide_change(double k, double surplus);

/* 8.3.4: a change as the whole number that is added to the rating. */
double arpad_fide_round(double change, ArpadDate start);

/* Tie-break regulations C.07, 10.1 and 10.2. None without games. */
double arpad_fide_average(const ArpadRecord *record);
double arpad_fide_performance(const ArpadRecord *record);

/* 7.1.4: an event's games together with those before it. */
ArpadRecord arpad_fide_pool(const ArpadRecord *record, const ArpadEarlierGames *earlier);

/* 8.2.2: with the two imaginary draws against 1800. */
ArpadRecord arpad_fide_add_two_draws(const ArpadRecord *record);

/* 7.1.4 and 8.2. None unless `state` comes back as earned. */
double arpad_fide_first_rating(const ArpadRecord *record, ArpadDate start, ArpadFirstRating *state);

/* Whether the event is from before the regulations of March 2024. Of the earlier ones, only the
 * editions and the rounding are known. */
bool arpad_fide_is_old(ArpadDate start);

/* Whether the rating is lower than any on FIDE's list of the time. False for no rating. */
bool arpad_fide_is_below_list(double rating, ArpadDate start);
