#include "arpad-rules.h"

static const char *const method_ids[ARPAD_N_METHODS] = {
    [ARPAD_METHOD_FIDE] = "fide",
    [ARPAD_METHOD_FIDE_RAPID] = "fide-rapid",
    [ARPAD_METHOD_FIDE_BLITZ] = "fide-blitz",
    [ARPAD_METHOD_ELO] = "elo",
    [ARPAD_METHOD_LADDER] = "ladder",
};

ArpadRules
arpad_rules_default(void)
{
    return (ArpadRules){
        .method = ARPAD_METHOD_FIDE,
        .k = ARPAD_NONE,
        .start_rating = ARPAD_DEFAULT_START_RATING,
        .provisional_k = ARPAD_NONE,
        .floor = ARPAD_NONE,
        .by_month = true,
    };
}

bool
arpad_rules_equal(const ArpadRules *a, const ArpadRules *b)
{
    return a->method == b->method && arpad_same(a->k, b->k) && a->by_round == b->by_round &&
           a->start_rating == b->start_rating && a->provisional_games == b->provisional_games &&
           arpad_same(a->provisional_k, b->provisional_k) && arpad_same(a->floor, b->floor) &&
           a->limit_gap == b->limit_gap && a->by_month == b->by_month;
}

ArpadPeriod
arpad_rules_get_period(const ArpadRules *rules)
{
    if (rules->method == ARPAD_METHOD_LADDER)
        return ARPAD_PERIOD_GAME;
    if (rules->method == ARPAD_METHOD_ELO && rules->by_round)
        return ARPAD_PERIOD_ROUND;
    return ARPAD_PERIOD_EVENT;
}

void
arpad_rules_set_period(ArpadRules *rules, ArpadPeriod period)
{
    rules->method = period == ARPAD_PERIOD_GAME ? ARPAD_METHOD_LADDER : ARPAD_METHOD_ELO;
    rules->by_round = period == ARPAD_PERIOD_ROUND;
}

const char *
arpad_method_to_id(ArpadMethod method)
{
    return method_ids[method];
}

bool
arpad_method_from_id(const char *id, ArpadMethod *method)
{
    for (guint i = 0; i < ARPAD_N_METHODS; i++) {
        if (g_ascii_strcasecmp(id, method_ids[i]) == 0) {
            *method = (ArpadMethod)i;
            return true;
        }
    }
    return false;
}
