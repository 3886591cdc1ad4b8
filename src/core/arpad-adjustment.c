#include "arpad-adjustment.h"

static int
compare(gconstpointer a, gconstpointer b)
{
    const ArpadAdjustment *first = a;
    const ArpadAdjustment *second = b;

    if (first->date != second->date)
        return first->date < second->date ? -1 : 1;
    return (first->player > second->player) - (first->player < second->player);
}

/* Whether there is one of this player and date. `place` is where it is, or would go. */
static bool
find(const GArray *adjustments, const ArpadAdjustment *wanted, guint *place)
{
    guint end = adjustments->len;

    for (*place = 0; *place < end;) {
        const guint middle = (*place + end) / 2;
        const int order = compare(&g_array_index(adjustments, ArpadAdjustment, middle), wanted);

        if (order == 0) {
            *place = middle;
            return true;
        }
        if (order < 0)
            *place = middle + 1;
        else
            end = middle;
    }
    return false;
}

void
arpad_adjustments_set(GArray *adjustments, ArpadAdjustment adjustment)
{
    guint place = 0;

    if (!find(adjustments, &adjustment, &place))
        g_array_insert_val(adjustments, place, adjustment);
    if (arpad_adjustment_is_empty(&adjustment))
        g_array_remove_index(adjustments, place);
    else
        g_array_index(adjustments, ArpadAdjustment, place) = adjustment;
}

ArpadAdjustment
arpad_adjustments_get(const GArray *adjustments, ArpadPlayerId player, ArpadDate date)
{
    const ArpadAdjustment empty = { player, date, ARPAD_NONE, ARPAD_NONE };
    guint place = 0;

    return find(adjustments, &empty, &place) ? g_array_index(adjustments, ArpadAdjustment, place)
                                             : empty;
}

void
arpad_adjustments_sort(GArray *adjustments)
{
    g_array_sort(adjustments, compare);
}
