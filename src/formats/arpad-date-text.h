/* Dates as files and people write them. */
#pragma once

#include "arpad-date.h"
#include "arpad-language.h"

typedef enum {
    ARPAD_DATE_READ,
    ARPAD_DATE_AMBIGUOUS,
    ARPAD_DATE_UNREADABLE,
} ArpadDateReading;

typedef struct {
    char str[sizeof "YYYY-MM-DD"];
} ArpadIsoDate;

/* What a date is if its day comes first, and if its month does; 0 where it can't. Both are the same
 * where the spelling leaves no choice. */
typedef struct {
    ArpadDate day_first;
    ArpadDate month_first;
    bool short_year; /* it had two digits, and was taken to come last */
} ArpadDateReadings;

/* The local day, by the clock. */
ArpadDate arpad_date_today(void);

/* "2027-01-05", or "2027-01" and "2027" for a birth date that is less precise. Empty for 0. */
ArpadIsoDate arpad_date_to_iso(ArpadDate date);

/* For g_date_time_format(): a day in figures, as the user's language writes it. */
const char *arpad_date_short_pattern(void);

/* A whole day in any usual spelling. Sets `date` only when it is read. */
ArpadDateReading arpad_date_parse(const char *text, ArpadDate *date);

/* The same, but a year or a month alone will do. */
ArpadDateReading arpad_date_parse_partial(const char *text, ArpadDate *date);

/* As arpad_date_parse_partial(). With a translation come its months, and its order of day and
 * month. The text must then be valid UTF-8. */
ArpadDateReading arpad_date_parse_in(ArpadLanguage language, const char *text, ArpadDate *date);

/* As arpad_date_parse_partial(), for a format in which 03/04/2027 is the third of April. */
ArpadDateReading arpad_date_parse_day_first(const char *text, ArpadDate *date);

/* For a column of dates, where the others may settle the order. A year or a month alone will do. */
bool arpad_date_parse_both(const char *text, ArpadDateReadings *readings);

/* The year that two digits stand for: from 1969 to 2068, as in POSIX's strptime(). */
guint arpad_date_full_year(guint two_digits);

/* The day that a spreadsheet numbers so, counting from 1900 or from 1904. 0 if there is none. */
ArpadDate arpad_date_from_serial(guint64 serial, bool from_1904);
