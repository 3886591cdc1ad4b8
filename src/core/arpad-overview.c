#include "arpad-overview.h"

#include "arpad-fide.h"

/* One pace throughout is rated whatever the method, which the user may have chosen knowingly. */
static guint
pick_other_paces(guint paces, ArpadMethod method)
{
    paces &= ~(1U << ARPAD_PACE_UNKNOWN);
    return (paces & (paces - 1)) != 0 ? paces & ~(1U << arpad_fide_pace(method)) : 0;
}

void
arpad_overview_init(ArpadOverview *overview, const ArpadEvent *event)
{
    const ArpadDetails *details = &event->details;
    GArray *runs = g_array_new(FALSE, TRUE, sizeof(ArpadRun));
    ArpadRun run = { 0 };
    ArpadDate first = details->start;
    ArpadDate last = 0;
    ArpadDate day = 0;
    guint paces = 0;

    g_array_append_val(runs, run);
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        paces |= 1U << game->pace;
        if (arpad_game_day(game, day) == day)
            continue;
        day = game->date;
        first = MIN(first, day);
        last = MAX(last, day);
        if (arpad_date_month_start(day) != run.month) {
            run = (ArpadRun){ i, arpad_date_month_start(day) };
            g_array_append_val(runs, run);
        }
    }

    *overview = (ArpadOverview){ pick_other_paces(paces, details->rules.method), .runs = runs };
    if (!details->rules.by_month || last == 0 ||
        !arpad_fide_is_long(first, MAX(last, details->end))) {
        g_array_set_size(runs, 1);
        return;
    }
    overview->first_month = g_array_index(runs, ArpadRun, 0).month = arpad_date_month_start(first);
    overview->last_month = arpad_date_month_start(last);
}

void
arpad_overview_clear(ArpadOverview *overview)
{
    g_clear_pointer(&overview->runs, g_array_unref);
}

ArpadDate
arpad_overview_get_month(const ArpadOverview *overview, guint index)
{
    const ArpadRun *runs = &g_array_index(overview->runs, ArpadRun, 0);
    guint found = 0;

    for (guint end = overview->runs->len; end - found > 1;) {
        const guint middle = (found + end) / 2;

        *(runs[middle].from <= index ? &found : &end) = middle;
    }
    return runs[found].month;
}
