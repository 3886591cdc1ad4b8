/* What the checks find, in words and cut short. */
#pragma once

#include "arpad-checks.h"

typedef struct {
    ArpadFinding finding;
    char *text;
    guint n_more; /* of its kind that are left out after it */
} ArpadRemark;

/* The first `most` ArpadRemark of each kind of finding, by kind. `most` is at least 1. */
GArray *arpad_remarks_new(const ArpadRatings *ratings, guint most);

/* Adds translated sentences on what the checks find: the first few of each kind, and how many more
 * there are. */
void arpad_event_notes_add(GStrvBuilder *notes, const ArpadRatings *ratings);

/* For an event that starts today for want of a date: says so, if its figures depend on that. */
void arpad_event_notes_add_assumed_date(GStrvBuilder *notes, const ArpadEvent *event);
