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
} ArpadSurvey;

void arpad_survey_init(ArpadSurvey *survey, const ArpadEvent *event);
void arpad_survey_clear(ArpadSurvey *survey);

/* The month of the game at this place. */
ArpadDate arpad_survey_get_month(const ArpadSurvey *survey, guint index);

static inline bool
arpad_survey_has_other_pace(const ArpadSurvey *survey, const ArpadGame *game)
{
    return (survey->other_paces >> game->pace & 1) != 0;
}
