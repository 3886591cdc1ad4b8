/* The ratings and K that a long event has, or lacks, for its later months. */
#include "arpad-checks-private.h"
#include "arpad-fide.h"
#include "arpad-months.h"

static ArpadFinding *
add(ArpadChecks *checks, ArpadFindingKind kind, const ArpadMonthFigures *month, double value)
{
    ArpadFinding *finding = arpad_checks_add(checks, kind, month->player);

    finding->month = month->month;
    finding->value = value;
    return finding;
}

/* `stale` holds each month's finding, as a place in `findings` plus one. */
static void
count_stale(ArpadChecks *checks, GHashTable *stale, const ArpadMonthFigures *month)
{
    gpointer key = GUINT_TO_POINTER(month->month);
    const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(stale, key));

    if (place != 0) {
        g_array_index(checks->findings, ArpadFinding, place - 1).count++;
        return;
    }
    add(checks, ARPAD_FINDING_STALE_RATINGS, month, month->rating);
    g_hash_table_insert(stale, key, GUINT_TO_POINTER(checks->findings->len));
}

void
arpad_checks_find_odd_months(ArpadChecks *checks)
{
    g_autoptr(GArray) months = arpad_months_new(checks->ratings, ARPAD_NO_PLAYER);
    g_autoptr(GHashTable) stale = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < months->len; i++) {
        const ArpadMonthFigures *month = &g_array_index(months, ArpadMonthFigures, i);

        if (!arpad_has(month->rating))
            continue;
        /* 8.3.3: no month's games can move a rating further. */
        if (month->rating_given && fabs(month->rating - month->forecast) > ARPAD_FIDE_MONTHLY_LIMIT)
            add(checks, ARPAD_FINDING_MONTH_RATING, month, month->rating);
        else if (month->k_given &&
                 !arpad_k_fits(&checks->event->details,
                               arpad_event_get_player(checks->event, month->player), month->rating,
                               month->rated_games + month->other_games, month->listed_k))
            add(checks, ARPAD_FINDING_MONTH_K, month, month->listed_k);
        if (month->k == 0)
            add(checks, ARPAD_FINDING_ZERO_K, month, month->k)->count =
                month->rated_games + month->other_games;
        if (!month->rating_given && month->rated_games > 0 && month->forecast != month->rating)
            count_stale(checks, stale, month);
    }
}
