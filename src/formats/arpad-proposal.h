/* The method and the start for an event whose files name neither. docs/importing.md has the rules.
 */
#pragma once

#include "arpad-event.h"

/* What files tell about the method. All zeros is nothing. */
typedef struct {
    bool own_rules; /* a file names it, with its options */
    bool is_report; /* a TRF */
    bool is_crosstable;
    bool ratings_move; /* most players with several games change rating within a month */
    ArpadPace pace;    /* where the time control says so plainly */

    /* No reader needs to set these two. */
    bool has_ratings;
    bool has_rounds;
} ArpadClues;

/* Adds what the event's players and games show. */
void arpad_clues_look_at(ArpadClues *clues, const ArpadEvent *event);

/* Adds those of a later file. */
void arpad_clues_add(ArpadClues *clues, const ArpadClues *later);

ArpadMethod arpad_propose_method(const ArpadClues *clues);

/* The first day of any game. */
ArpadDate arpad_earliest_date(const ArpadEvent *event, ArpadDate fallback);
