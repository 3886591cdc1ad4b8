/* The time at which a game began, which serves only to order the games of a day. */
#pragma once

#include "arpad-slice.h"

enum {
    ARPAD_SECONDS_IN_DAY = 24 * 60 * 60
};

/* The seconds since midnight of “19:30”, “7:30:15 PM” or a spreadsheet's fraction of a day, each
 * alone or after a date. */
bool arpad_time_of_day_find(ArpadSlice text, gint32 *seconds);
