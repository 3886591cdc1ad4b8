/* The cells of a crosstable. */
#pragma once

#include "arpad-cards.h"
#include "arpad-slice.h"

enum {
    ARPAD_MAX_MEETINGS = 4 /* of one pair, in one cell of a matrix */
};

typedef enum __attribute__((packed)) {
    ARPAD_MEETING_LOSS = ARPAD_SCORE_LOSS,
    ARPAD_MEETING_DRAW = ARPAD_SCORE_DRAW,
    ARPAD_MEETING_WIN = ARPAD_SCORE_WIN,
    ARPAD_MEETING_PLUS,
    ARPAD_MEETING_MINUS, /* a forfeit beside a plus, and else no game */
} ArpadMeeting;

/* One player's results against another. */
typedef struct {
    guint8 count;
    ArpadMeeting marks[ARPAD_MAX_MEETINGS];
    guint8 not_rated; /* a bit for each of those */
} ArpadMatrixCell;

/* One round: “12w1”, “W12”, “+W12”, or a bye. “-1” is a bye here, and “-2” a loss to player 2.
 * The colour may also be 'n', and only the whole table then shows that 'b' is White. */
bool arpad_cell_to_card_entry(ArpadSlice cell, ArpadCardEntry *entry);

/* “1”, “½”, “+”, and for several games “1 ½” or “10”. A ° follows each that is not rated. */
bool arpad_cell_to_matrix_cell(ArpadSlice cell, ArpadMatrixCell *results);

/* Whether it is, as in Arpad's own crosstable, “bye 1”, or a game against an outside opponent such
 * as “Xw1”. */
bool arpad_cross_cell_is_worded_bye(ArpadSlice cell);
bool arpad_cross_cell_is_outside(ArpadSlice cell);

/* As arpad_cell_refuse_result(), but it knows what Arpad's own crosstable has and can't give back.
 */
bool arpad_cross_cell_refuse(ArpadSlice cell, const char *expected, GError **error);
