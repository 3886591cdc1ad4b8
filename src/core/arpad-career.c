#include "arpad-career.h"

#include "arpad-fide.h"

static const double peak_ratings[] = { [ARPAD_PEAK_2300] = 2300, [ARPAD_PEAK_2400] = 2400 };

ArpadPeak
arpad_career_peak(ArpadCareer career, double highest)
{
    for (ArpadPeak peak = ARPAD_PEAK_2400; peak > MAX(career.peak, ARPAD_PEAK_UNDER_2300); peak--) {
        if (highest >= peak_ratings[peak])
            return peak;
    }
    return MAX(career.peak, ARPAD_PEAK_UNDER_2300);
}

double
arpad_career_k(const ArpadDetails *details, const ArpadPlayer *player, double highest,
               ArpadKSource *source)
{
    const ArpadFideEdition *edition = arpad_fide_edition(details->rules.method, details->start);
    const ArpadPeak peak = arpad_career_peak(player->career, highest);
    /* One who came unrated is still new when a later month lists them. */
    const bool unrated = !arpad_has(player->rating) && peak != ARPAD_PEAK_2400;
    const bool known = arpad_career_is_known(player->career);
    const double k = arpad_fide_suggest_k(edition, details->start,
                                          unrated && !known ? ARPAD_NONE : peak_ratings[peak],
                                          player->birth, source);

    if (!known || *source == ARPAD_K_SUGGESTED_FOR_ALL)
        return k;
    if (*source == ARPAD_K_SUGGESTED_ESTABLISHED && player->career.under_30_games) {
        const double new_k = arpad_fide_suggest_k(edition, details->start, ARPAD_NONE, 0, source);

        *source = ARPAD_K_CAREER_NEW;
        return new_k;
    }
    if (*source == ARPAD_K_SUGGESTED_ESTABLISHED)
        *source = ARPAD_K_CAREER_ESTABLISHED;
    else
        *source = peak == ARPAD_PEAK_2400 ? ARPAD_K_CAREER_MASTER : ARPAD_K_CAREER_JUNIOR;
    return k;
}

double
arpad_career_k_in_force(const ArpadDetails *details, const ArpadPlayer *player, double highest,
                        ArpadKSource *source)
{
    if (arpad_has(player->k)) {
        *source = ARPAD_K_OWN;
        return player->k;
    }
    if (arpad_has(details->rules.k) && !arpad_career_is_known(player->career)) {
        *source = ARPAD_K_EVENT;
        return details->rules.k;
    }
    return arpad_career_k(details, player, highest, source);
}

ArpadCareer
arpad_career_propose(const ArpadDetails *details, const ArpadPlayer *player)
{
    const double rating = round(player->rating);
    const ArpadPeak peak = arpad_career_peak(player->career, rating);
    const bool under_30 = arpad_career_is_known(player->career) ? player->career.under_30_games
                                                                : !arpad_has(player->rating);
    const ArpadCareer careers[] = {
        { peak, under_30 },
        { peak, !under_30 },
        { MAX(peak, ARPAD_PEAK_2300), false },
        { ARPAD_PEAK_2400, false },
    };
    ArpadKSource source = ARPAD_K_OWN;
    const double k = arpad_career_k_in_force(details, player, rating, &source);
    ArpadPlayer answered = *player;

    for (guint i = 0; i < G_N_ELEMENTS(careers); i++) {
        answered.career = careers[i];
        if (arpad_career_k(details, &answered, rating, &source) == k)
            return careers[i];
    }
    return careers[0];
}
