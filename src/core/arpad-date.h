#pragma once

#include <glib.h>
#include <stdbool.h>

/* A calendar day as the number YYYYMMDD, so that dates compare as integers. 0 is no date.
 * Only a birth date may have a day, or a month and a day, of 0. */
typedef guint32 ArpadDate;

#define ARPAD_DATE(year, month, day) ((ArpadDate)((year)*10000 + (month)*100 + (day)))

static inline guint
arpad_date_year(ArpadDate date)
{
    return date / 10000;
}

static inline guint
arpad_date_month(ArpadDate date)
{
    return date / 100 % 100;
}

static inline guint
arpad_date_day(ArpadDate date)
{
    return date % 100;
}

/* A month is known by its first day. */
static inline ArpadDate
arpad_date_month_start(ArpadDate date)
{
    return date - arpad_date_day(date) + 1;
}

/* Whether the calendar has this day, in a year of four digits. */
bool arpad_date_is_day(ArpadDate date);

/* How many days `to` is after `from`. Both are days. */
int arpad_date_days_between(ArpadDate from, ArpadDate to);

/* Whether it is such a day, a whole month or a whole year. */
bool arpad_date_is_valid(ArpadDate date);
