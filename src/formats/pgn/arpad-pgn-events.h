/* The events that a PGN's games belong to, and which of them are taken. */
#pragma once

#include "arpad-pgn-scanner.h"
#include "arpad-survey.h"

enum {
    /* The events after so many are one more entry in the survey, as nobody could choose among them
     * and some files give each game its own. */
    ARPAD_MAX_SURVEY_EVENTS = 10000,
};

typedef struct ArpadPgnEvents ArpadPgnEvents;

/* It borrows both, and fills in the survey's events. */
ArpadPgnEvents *arpad_pgn_events_new(ArpadSurvey *survey, const ArpadChoices *choices);
void arpad_pgn_events_free(ArpadPgnEvents *events);

/* Counts the game for its event. */
bool arpad_pgn_events_count(ArpadPgnEvents *events, const ArpadPgnGame *tags, bool *taken,
                            GError **error);

/* Whether the games taken are of one event at most, and then its name or NULL. If not, a note says
 * so. */
bool arpad_pgn_events_finish(const ArpadPgnEvents *events, ArpadNotes *notes, char **name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPgnEvents, arpad_pgn_events_free)
