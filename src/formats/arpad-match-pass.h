/* One search for the games of a file that an event has already. It gives the nth game of a pair in
 * one sitting of the file the nth of the event's, among those that are still unmatched. */
#pragma once

#include "arpad-match.h"

/* Which games take part. */
typedef enum {
    ARPAD_PASS_ALL,
    ARPAD_PASS_ROUNDLESS,
    ARPAD_PASS_LOOSE,   /* with neither a round nor a date */
    ARPAD_PASS_UNFIXED, /* pending or undated: nothing says that it was played on another day */
} ArpadPassGames;

typedef struct {
    bool by_round;
    bool by_date;
    ArpadPassGames own;
    ArpadPassGames theirs;
} ArpadPass;

typedef struct {
    const ArpadEvent *event;
    GArray *games;  /* the file's, with the event's sides */
    guint *matches; /* by those: a place among the event's games, or ARPAD_NO_MATCH */
    bool *taken;    /* by the event's game */
} ArpadMatching;

#define ARPAD_MATCH_NOBODY G_MAXUINT32

/* The same for either order of the sides. Each half stands for one, or is ARPAD_MATCH_NOBODY. */
guint64 arpad_match_get_pair(const ArpadEvent *event, const ArpadGame *game);

void arpad_matching_run(const ArpadMatching *matching, const ArpadPass *pass);

/* Takes back the match of one of the file's games. */
void arpad_matching_part(const ArpadMatching *matching, guint index);

static inline ArpadGame *
arpad_matching_get_game(const ArpadMatching *matching, guint index)
{
    return &g_array_index(matching->games, ArpadGame, index);
}

/* The event's game that it matches, or NULL. */
static inline const ArpadGame *
arpad_matching_get_own(const ArpadMatching *matching, guint index)
{
    const guint match = matching->matches[index];

    return match != ARPAD_NO_MATCH ? arpad_event_get_game(matching->event, match) : NULL;
}
