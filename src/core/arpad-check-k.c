/* A K that FIDE's rules (8.3.3) can't give a player, or that they lower to 0. An event need know
 * neither a player's peak nor their other games, so whatever those could explain passes. */
#include "arpad-career.h"
#include "arpad-checks-private.h"
#include "arpad-fide.h"

enum {
    MOST_GAMES_IN_A_MONTH = 100,
    /* A player rated under these is not believed to have fallen from 2400, or a junior from
     * 2300. */
    LOWEST_FORMER_MASTER = 1900,
    LOWEST_JUNIOR_AFTER_2300 = 2000,
};

static const ArpadDate JUNIORS_HAVE_40 = ARPAD_DATE(2014, 7, 1);

/* Whether the 700 limit makes `k` out of `full`. */
static bool
is_lowered_from(double k, double full)
{
    for (guint games = 1; games <= MOST_GAMES_IN_A_MONTH; games++) {
        if (arpad_fide_limit_k(full, games) == k)
            return true;
    }
    return false;
}

bool
arpad_k_fits(const ArpadDetails *details, const ArpadPlayer *player, double rating, guint games,
             double k)
{
    ArpadKSource source = ARPAD_K_SUGGESTED_ESTABLISHED;
    const double suggested = arpad_career_k(details, player, rating, &source);

    if (k == suggested || k == arpad_fide_limit_k(suggested, games))
        return true;
    /* A known career leaves only the limit to explain another K. */
    if (!arpad_k_source_is_suggested(source))
        return k != 10 && k != 20 && is_lowered_from(k, suggested);
    /* The limit can make these two as well, but that is far less likely than a wrong K. */
    if (k == 10)
        return source != ARPAD_K_SUGGESTED_FOR_ALL && rating >= LOWEST_FORMER_MASTER;
    if (k == 20 && source == ARPAD_K_SUGGESTED_JUNIOR)
        return rating >= LOWEST_JUNIOR_AFTER_2300 || details->start < JUNIORS_HAVE_40;
    /* Anyone else under 2400 may have fewer than 30 games. */
    return is_lowered_from(k, source == ARPAD_K_SUGGESTED_ESTABLISHED ? 40 : suggested);
}

void
arpad_checks_find_odd_ks(ArpadChecks *checks)
{
    const ArpadDetails *details = &checks->event->details;
    guint misfits = 0; /* of the event's K */

    for (ArpadPlayerId id = 0; id < checks->event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(checks->event, id);

        if (player == NULL || !arpad_has(player->rating))
            continue;

        const ArpadPlayerFigures *figures = arpad_ratings_get_player(checks->ratings, id);
        ArpadKSource source = ARPAD_K_OWN;
        const double k = arpad_career_k_in_force(details, player, figures->rating, &source);

        if (figures->month == 0 && figures->k == 0)
            arpad_checks_add(checks, ARPAD_FINDING_ZERO_K, id)->count = figures->month_games;
        if (arpad_k_fits(details, player, figures->rating, figures->month_games, k))
            continue;
        if (arpad_has(player->k))
            arpad_checks_add(checks, ARPAD_FINDING_K, id);
        else
            misfits++;
    }
    if (misfits > 0)
        arpad_checks_add(checks, ARPAD_FINDING_K, ARPAD_NO_PLAYER)->count = misfits;
}
