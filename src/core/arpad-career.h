/* A player's K under FIDE (8.3.3), before the 700 limit. `highest` is the highest rating that the
 * event has listed for them so far, or none. */
#pragma once

#include "arpad-event.h"
#include "arpad-figures.h"

/* The higher of the career's peak and the mark that the rating has reached. */
ArpadPeak arpad_career_peak(ArpadCareer career, double highest);

/* What the regulations give: from the career if that is known, else as a suggestion. */
double arpad_career_k(const ArpadDetails *details, const ArpadPlayer *player, double highest,
                      ArpadKSource *source);

/* The K in force without adjustments: the player's own, else that of a known career, else the
 * event's, else the suggestion. */
double arpad_career_k_in_force(const ArpadDetails *details, const ArpadPlayer *player,
                               double highest, ArpadKSource *source);

/* The answers to start from: the nearest to what is known that give the K in force, if any do. */
ArpadCareer arpad_career_propose(const ArpadDetails *details, const ArpadPlayer *player);
