/* What a cell may hold in place of a player's name, or beside it. */
#pragma once

#include "arpad-result-text.h"

typedef enum {
    ARPAD_SEAT_TAKEN,    /* by a player */
    ARPAD_SEAT_BLANK,    /* empty, “-”, “n/a” */
    ARPAD_SEAT_UNPAIRED, /* “not paired” */
    ARPAD_SEAT_BYE,
    ARPAD_SEAT_SCORED_BYE, /* “half-point bye” */
} ArpadSeatKind;

typedef struct {
    ArpadSeatKind kind;
    ArpadScore score; /* of the player opposite, where the row has no result */
} ArpadSeatCell;

ArpadSeatCell arpad_name_cell_read_seat(ArpadSlice cell);

/* Takes the rating off “Ana (1900)”. ARPAD_NONE if there is none, as in “Ana (2)”. */
double arpad_name_cell_take_rating(ArpadSlice *cell);
