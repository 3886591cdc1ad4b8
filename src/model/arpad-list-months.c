#include "arpad-list-months.h"

enum {
    FIRST_YEAR = 2012 /* of the lists that give K */
};

/* Since the first of those lists. */
static guint
count_months(ArpadDate date)
{
    return MAX(arpad_date_year(date) * 12 + arpad_date_month(date) - 1, FIRST_YEAR * 12) -
           FIRST_YEAR * 12;
}

GArray *
arpad_list_months_new(ArpadDate proposed, ArpadDate today, guint *place)
{
    /* A list comes out shortly before its month. */
    const guint newest = MAX(count_months(today) + 1, count_months(proposed));
    GArray *months = g_array_new(FALSE, FALSE, sizeof(ArpadDate));

    for (guint count = newest + 1; count-- > 0;) {
        const ArpadDate month = ARPAD_DATE(FIRST_YEAR + count / 12, count % 12 + 1, 1);

        g_array_append_val(months, month);
    }
    *place = newest - count_months(proposed);
    return months;
}
