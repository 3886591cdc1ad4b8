/* The finished games of a matching that have a round and a date, in lists that can be searched. A
 * pairing is a round and a pair. */
#pragma once

#include "arpad-match-pass.h"

typedef struct {
    guint64 pair;
    guint round;
    ArpadDate date;
    guint index; /* among its side's games */
} ArpadMeeting;

/* The file's, by date. It is empty if they all have a match. */
GArray *arpad_meetings_list_theirs(const ArpadMatching *matching);

/* Where the tournament that starts at this place of that list ends: before the day on which one of
 * its players has a round 1 again. */
guint arpad_meetings_end_tournament(const GArray *theirs, guint start);

/* The event's among the file's players, by pairing. */
GArray *arpad_meetings_list_own(const ArpadMatching *matching);

/* By round, pair and date. */
void arpad_meetings_sort_by_pairing(ArpadMeeting *meetings, guint count);

static inline bool
arpad_meetings_share_pairing(const ArpadMeeting *a, const ArpadMeeting *b)
{
    return a->round == b->round && a->pair == b->pair;
}

/* In a list by pairing: the one of this pairing that is `step` places from the first that is not
 * before the day, or NULL. */
const ArpadMeeting *arpad_meetings_find(const GArray *meetings, const ArpadMeeting *pairing,
                                        ArpadDate day, int step);

/* A meeting for each day on which either side has a round 1. */
GArray *arpad_meetings_list_first_rounds(const ArpadMatching *matching);

/* The last of those days that is not after this one, or 0. */
ArpadDate arpad_meetings_find_day(const GArray *first_rounds, ArpadDate day);
