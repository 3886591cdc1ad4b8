/* What a player is given for one month under FIDE. The first month's is the player's own rating, K
 * and other games, and a later one's is an adjustment. An event that is not rated month by month
 * has only the month 0. */
#pragma once

#include "arpad-document.h"

/* Its date is the month. */
ArpadAdjustment arpad_get_month(ArpadDocument *document, ArpadPlayerId player, ArpadDate month);

/* One step of the undo history, which replaces all that the player was given for that month. */
void arpad_set_month(ArpadDocument *document, ArpadAdjustment given);

/* One step too. The player's own K gives way to the one that the answers give. */
void arpad_set_career(ArpadDocument *document, ArpadPlayerId id, ArpadCareer career,
                      ArpadDate birth);
