#include "arpad-date.h"

bool
arpad_date_is_day(ArpadDate date)
{
    const guint year = arpad_date_year(date);

    return year >= 1000 && year <= 9999 &&
           g_date_valid_dmy(arpad_date_day(date), arpad_date_month(date), year);
}

static GDate
to_gdate(ArpadDate date)
{
    GDate result;

    g_date_clear(&result, 1);
    g_date_set_dmy(&result, arpad_date_day(date), arpad_date_month(date), arpad_date_year(date));
    return result;
}

int
arpad_date_days_between(ArpadDate from, ArpadDate to)
{
    const GDate first = to_gdate(from);
    const GDate second = to_gdate(to);

    return g_date_days_between(&first, &second);
}

bool
arpad_date_is_valid(ArpadDate date)
{
    if (arpad_date_day(date) != 0)
        return arpad_date_is_day(date);
    return arpad_date_is_day(ARPAD_DATE(arpad_date_year(date), MAX(arpad_date_month(date), 1), 1));
}
