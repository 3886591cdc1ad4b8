/* What FIDE's methods must know of an event's games as a whole before they rate one. */
#pragma once

#include "arpad-event.h"

/* Games that follow one another and are of one month. A run ends where the next begins. */
typedef struct {
    guint from; /* a place in the event's order */
    ArpadDate month;
} ArpadRun;

typedef struct {
    guint other_paces; /* a bit for each ArpadPace whose games are not rated */
    /* Both are 0, like the month of the only run, unless the event is rated month by month. */
    ArpadDate first_month;
    ArpadDate last_month; /* with a game */
    GArray *runs;         /* ArpadRun, in the event's order; at least one */
} ArpadOverview;

void arpad_overview_init(ArpadOverview *overview, const ArpadEvent *event);
void arpad_overview_clear(ArpadOverview *overview);

/* The month of the game at this place. */
ArpadDate arpad_overview_get_month(const ArpadOverview *overview, guint index);

static inline bool
arpad_overview_has_other_pace(const ArpadOverview *overview, const ArpadGame *game)
{
    return (overview->other_paces >> game->pace & 1) != 0;
}
