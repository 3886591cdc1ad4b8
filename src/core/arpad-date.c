#include "arpad-date.h"

bool
arpad_date_is_day(ArpadDate date)
{
    const guint year = arpad_date_year(date);

    return year >= 1000 && year <= 9999 &&
           g_date_valid_dmy(arpad_date_day(date), arpad_date_month(date), year);
}

bool
arpad_date_is_valid(ArpadDate date)
{
    if (arpad_date_day(date) != 0)
        return arpad_date_is_day(date);
    return arpad_date_is_day(ARPAD_DATE(arpad_date_year(date), MAX(arpad_date_month(date), 1), 1));
}
