/* What the checks share. */
#pragma once

#include "arpad-check-rounds.h"
#include "arpad-checks.h"

typedef struct {
    const ArpadRatings *ratings;
    const ArpadEvent *event;
    ArpadRounds rounds;
    guint *originals; /* by game: the place of the one that it repeats, plus one; else 0 */
    GArray *findings;
} ArpadChecks;

/* A finding with a count of 1, to be filled in before the next is added. */
ArpadFinding *arpad_checks_add(ArpadChecks *checks, ArpadFindingKind kind, ArpadPlayerId player);

/* Points the finding at the game in this place, and at its round. */
void arpad_checks_point_at(const ArpadChecks *checks, ArpadFinding *finding, guint index);

/* This one comes first: it leaves repeated games out of `rounds`, so that one mistake is one
 * finding. */
void arpad_checks_find_repeats(ArpadChecks *checks);

void arpad_checks_find_doubled(ArpadChecks *checks);
void arpad_checks_find_idle(ArpadChecks *checks);
void arpad_checks_find_same_ids(ArpadChecks *checks);
void arpad_checks_find_like_names(ArpadChecks *checks);
void arpad_checks_find_odd_ratings(ArpadChecks *checks);
void arpad_checks_find_odd_ks(ArpadChecks *checks);
void arpad_checks_find_odd_months(ArpadChecks *checks);

/* Whether FIDE's rules can give this K to the player, at this rating and so many games a month. */
bool arpad_k_fits(const ArpadDetails *details, const ArpadPlayer *player, double rating,
                  guint games, double k);
