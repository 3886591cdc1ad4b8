#include "arpad-openings.h"

/* The games of a round 1 on one day. */
typedef struct {
    ArpadDate date;
    guint games;
    bool again; /* one of their players has had a round 1 since the last opening */
} Day;

/* A few games of players who had missed theirs are postponed ones, and begin nothing. */
static void
end_day(GArray *openings, Day *opening, Day day)
{
    if (day.games > 0 &&
        (opening->games == 0 || day.again || day.games > MAX(1, opening->games / 2))) {
        *opening = day;
        g_array_append_val(openings, day.date);
    }
}

GArray *
arpad_openings_new(const ArpadEvent *event, const GArray *games)
{
    GArray *openings = g_array_new(FALSE, FALSE, sizeof(ArpadDate));
    g_autofree ArpadDate *entered = g_new0(ArpadDate, event->players->len + 1);
    Day opening = { 0 };
    Day day = { 0 };

    for (guint i = 0; i < games->len; i++) {
        const ArpadGame *game = &g_array_index(games, ArpadGame, i);

        if (game->round != 1 || game->date == 0 || game->date < day.date)
            continue;
        if (game->date != day.date) {
            end_day(openings, &opening, day);
            day = (Day){ game->date };
        }
        day.games++;
        for (const ArpadSide *side = game->sides; side < game->sides + 2; side++) {
            if (side->kind != ARPAD_SIDE_LISTED)
                continue;
            day.again |= entered[side->who] >= opening.date;
            entered[side->who] = day.date;
        }
    }
    end_day(openings, &opening, day);
    return openings;
}

ArpadDate
arpad_openings_find(const GArray *openings, ArpadDate day)
{
    guint later = 0;

    for (guint end = openings->len; later < end;) {
        const guint middle = (later + end) / 2;

        if (g_array_index(openings, ArpadDate, middle) <= day)
            later = middle + 1;
        else
            end = middle;
    }
    return later > 0 ? g_array_index(openings, ArpadDate, later - 1) : 0;
}
