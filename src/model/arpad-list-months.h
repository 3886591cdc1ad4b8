#pragma once

#include "arpad-date.h"

/* The ArpadDate of each month that a rating list can be of, the newest first. `place` is set to
 * that of the proposed one, or of the oldest if it is older still. */
GArray *arpad_list_months_new(ArpadDate proposed, ArpadDate today, guint *place);
