/* An event cut down to what a TRF can hold, and an account of what that cost. */
#pragma once

#include "arpad-ratings.h"

enum {
    ARPAD_TRF_NAME_WIDTH = 33, /* characters */
    ARPAD_TRF_CODE_WIDTH = 3,  /* of a title or a federation */
    ARPAD_TRF_WHOLE_POINTS_FROM = 100,
};

/* In the order that they are told. */
typedef enum {
    ARPAD_LOSS_FIGURES,
    ARPAD_LOSS_METHOD,
    ARPAD_LOSS_EVENT_K,
    ARPAD_LOSS_K,
    ARPAD_LOSS_PAST,
    ARPAD_LOSS_ADJUSTMENT,
    ARPAD_LOSS_NUMBERS,
    ARPAD_LOSS_LONG_NAME,
    ARPAD_LOSS_CONTROL,
    ARPAD_LOSS_FRACTION,
    ARPAD_LOSS_LOW_RATING,
    ARPAD_LOSS_CODE,
    ARPAD_LOSS_CLUB,
    ARPAD_LOSS_OUTSIDER,
    ARPAD_LOSS_NOBODY,
    ARPAD_LOSS_DRAWN_FORFEIT,
    ARPAD_LOSS_PACE,
    ARPAD_LOSS_ROUND,
    ARPAD_LOSS_COLOUR,
    ARPAD_LOSS_DATE,
    ARPAD_LOSS_BOARD,
    ARPAD_LOSS_HALF_POINT,
} ArpadLoss;

enum {
    ARPAD_N_LOSSES = ARPAD_LOSS_HALF_POINT + 1
};

/* It starts zeroed. */
typedef struct {
    guint counts[ARPAD_N_LOSSES];
    char *examples[ARPAD_N_LOSSES]; /* the first player of each kind, in quotes, or NULL */
} ArpadLosses;

/* `player` is NULL for a loss that is no one player's. */
void arpad_losses_add(ArpadLosses *losses, ArpadLoss loss, const ArpadPlayer *player);
GStrv arpad_losses_describe(const ArpadLosses *losses);
void arpad_losses_clear(ArpadLosses *losses);

/* The player's name in quotes, or their start number. */
char *arpad_trf_quote_player(const ArpadPlayer *player);

/* The event as its TRF is read back, but with its rules and what sets each K. The players'
 * identities are in the order of their start numbers. NULL if it is refused. */
ArpadEvent *arpad_trf_fit(const ArpadRatings *ratings, ArpadLosses *losses, GError **error);

/* The part of that which gives each game a round and its round's date, and sorts them by round.
 * The event has no outside opponents. */
bool arpad_trf_fit_rounds(ArpadEvent *event, ArpadLosses *losses, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadLosses, arpad_losses_clear)
