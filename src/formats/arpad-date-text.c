#include "arpad-date-text.h"

ArpadDate
arpad_date_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    return ARPAD_DATE(g_date_time_get_year(now), g_date_time_get_month(now),
                      g_date_time_get_day_of_month(now));
}
