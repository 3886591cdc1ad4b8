/* The dates of one table, which together show whether 03/04/2027 has the day or the month first. */
#pragma once

#include "arpad-date-text.h"
#include "arpad-notes.h"
#include "arpad-slice.h"
#include "arpad-survey.h"

/* It starts zeroed, but for the first two. */
typedef struct {
    ArpadNotes *notes;
    bool from_1904; /* of a date that is given as a day's number */

    bool day_first; /* some date can be read that way alone */
    bool month_first;
    bool noted_short_year;

    /* Rows mostly repeat the date above them. */
    char last_text[32];
    gsize last_length;
    ArpadDateReadings last;
} ArpadTableDates;

/* Unless the date is ambiguous, both readings are the same. They are 0 for none. */
bool arpad_table_dates_read_day(ArpadTableDates *dates, ArpadSlice cell, guint line,
                                ArpadDateReadings *day);
bool arpad_table_dates_read_birth(ArpadTableDates *dates, ArpadSlice cell,
                                  ArpadDateReadings *birth);

/* For a table that has ambiguous dates, once all are read. ARPAD_DATES_AS_FOUND if neither the
 * user nor the other dates settle it. */
ArpadDateOrder arpad_table_dates_settle(const ArpadTableDates *dates, const ArpadChoices *choices,
                                        ArpadSurvey *survey);
