/* The columns that qualify a game's result: its colours, whether it was played and is rated. */
#pragma once

#include "arpad-layout.h"
#include "arpad-notes.h"
#include "arpad-result-text.h"

typedef enum {
    ARPAD_COLOUR_NOT_GIVEN,
    ARPAD_COLOUR_WHITE,
    ARPAD_COLOUR_BLACK,
} ArpadColourMark;

/* Whether the table has such a column at all. */
bool arpad_game_marks_exist(const ArpadLayout *layout, const ArpadMeaning sides[2]);

/* Amends the row's result, which stays the first side's first, and gives that side's colour. */
bool arpad_game_marks_read(const ArpadLayout *layout, const ArpadMeaning sides[2],
                           const ArpadRow *row, ArpadNotes *notes, ArpadResult *result,
                           ArpadColourMark *colour, GError **error);

/* Whether a remark's cell says that the game was a forfeit or is not rated. */
bool arpad_game_marks_is_remark(ArpadSlice cell);

/* Always fails, with a message that shows both cells. */
bool arpad_game_marks_refuse_pair(ArpadSlice first, ArpadSlice second, GError **error);
