/* FIDE's bookkeeping: what each player's games count at in a month, and what the month comes to.
 * Most events are a single month, whose date is 0. */
#pragma once

#include "arpad-ratings-private.h"

/* A player's rated game with the largest gap above the opponent. */
typedef struct {
    double gap;
    guint game;
} ArpadWidestGap;

/* What a player's games of one month are rated with. */
typedef struct {
    double rating;
    double listed_k;
    ArpadKSource k_source;
    ArpadDate month;
    guint games;           /* towards the 700 limit... */
    guint other_games;     /* ...of which these are of other events */
    ArpadWidestGap widest; /* in editions that limit one game only */
} ArpadTerms;

typedef struct {
    ArpadTerms terms;
    bool open;         /* the player has a part in this month */
    bool rating_given; /* by this month's adjustments, as for the next */
    bool k_given;
    /* The player's sums when the month began. */
    guint games_before;
    double score_before;
    double expected_before;
    double forecast;
    double highest; /* of the ratings listed so far */
} ArpadAccount;

typedef struct {
    ArpadRatings *ratings;
    const ArpadMonthSink *sink; /* or NULL */
    ArpadAccount *accounts;     /* by ArpadPlayerId */
    ArpadPlayerId *opened;      /* so that a month costs no more than its games */
    guint n_opened;
    guint n_adjusted;
} ArpadAccounts;

/* Opens everyone's first month. */
void arpad_accounts_init(ArpadAccounts *self, ArpadRatings *ratings, const ArpadMonthSink *sink);

/* A month is these two, with its games tallied in between. */
void arpad_accounts_begin_month(ArpadAccounts *self, ArpadDate month);
void arpad_accounts_end_month(ArpadAccounts *self, ArpadDate month);

/* Completes the players' figures, and frees the rest. */
void arpad_accounts_finish(ArpadAccounts *self);

/* Gives the player a part in this month. */
static inline ArpadTerms *
arpad_accounts_open(ArpadAccounts *self, ArpadPlayerId player)
{
    ArpadAccount *account = &self->accounts[player];

    if (!account->open) {
        account->open = true;
        self->opened[self->n_opened++] = player;
    }
    return &account->terms;
}

/* The terms of any month, once the event is rated. The counts and the widest gap are 0 where they
 * change no figure, even with one more game. */
ArpadTerms arpad_ratings_get_terms(const ArpadRatings *ratings, ArpadPlayerId player,
                                   ArpadDate month);
