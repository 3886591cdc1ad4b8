/* The method that rates an event, with its options. */
#pragma once

#include "arpad-number.h"

#include <glib.h>

typedef enum {
    ARPAD_METHOD_FIDE,
    ARPAD_METHOD_FIDE_RAPID,
    ARPAD_METHOD_FIDE_BLITZ,
    ARPAD_METHOD_ELO,
    ARPAD_METHOD_LADDER,
} ArpadMethod;

enum {
    ARPAD_N_METHODS = ARPAD_METHOD_LADDER + 1,
    ARPAD_DEFAULT_K = 32,
    ARPAD_DEFAULT_START_RATING = 1500,
};

/* After what ratings move. */
typedef enum {
    ARPAD_PERIOD_EVENT,
    ARPAD_PERIOD_ROUND,
    ARPAD_PERIOD_GAME,
} ArpadPeriod;

/* Options that a method does not use are kept, so that trying another method loses nothing. */
typedef struct {
    ArpadMethod method;
    /* For players without their own. With none, FIDE's is suggested and the others use 32. */
    double k;

    /* Classic Elo only. */
    bool by_round;

    /* Classic Elo and the ladder. */
    double start_rating;     /* of a player who has none */
    guint provisional_games; /* such a player's first rated games, 0 for none... */
    double provisional_k;    /* ...are at this K, if there is one */
    double floor;            /* or none */
    bool limit_gap;          /* count a gap as at most 400 */

    /* FIDE only. */
    bool by_month; /* rate an event of more than 30 days month by month */
} ArpadRules;

/* FIDE Standard, with every option at its default. */
ArpadRules arpad_rules_default(void);
bool arpad_rules_equal(const ArpadRules *a, const ArpadRules *b);

ArpadPeriod arpad_rules_get_period(const ArpadRules *rules);

/* The period is all that tells Classic Elo from the ladder, so this chooses between them too. */
void arpad_rules_set_period(ArpadRules *rules, ArpadPeriod period);

static inline bool
arpad_method_is_fide(ArpadMethod method)
{
    return method <= ARPAD_METHOD_FIDE_BLITZ;
}

/* The method's name in files and on the command line, such as "fide-rapid". */
const char *arpad_method_to_id(ArpadMethod method);
bool arpad_method_from_id(const char *id, ArpadMethod *method);
