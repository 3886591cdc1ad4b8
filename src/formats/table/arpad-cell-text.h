/* What people write into a table's cells. Each reading takes a whole trimmed cell, of any bytes. */
#pragma once

#include "arpad-result-text.h"
#include "arpad-row.h"

#define ARPAD_YES_WORDS " 1 y yes t true x ja wahr oui vrai si sí ✓ "
#define ARPAD_NO_WORDS " 0 n no false nein falsch non faux "
#define ARPAD_DRAW_WORDS " = d draw drawn drew tie tied remis nulle tablas patta "

/* Whether it is one of `words`, which are in lower case with a space before and after each. */
bool arpad_cell_is_among(ArpadSlice cell, const char *words);

/* Empty, or a mark for nothing such as “-” and “n/a”. */
bool arpad_cell_is_blank(ArpadSlice cell);

/* It starts with a #, and is neither that alone nor a number such as “#3”. */
bool arpad_cell_is_comment(ArpadSlice cell);

/* Whether it starts as a footer does: “Total”, “Exported on…”. */
bool arpad_cell_is_footer(ArpadSlice cell);

/* Whether it is more like a name than like a figure or a sentence. */
bool arpad_cell_is_like_name(ArpadSlice cell);

bool arpad_cell_is_title(ArpadSlice cell);

/* With a decimal point or comma. `grouped` takes 1,600, 1.600 and 1 600 for thousands. */
bool arpad_cell_to_number(ArpadSlice cell, bool grouped, double *value);

/* A number that has no fraction and no sign. */
bool arpad_cell_to_whole(ArpadSlice cell, guint64 *value);

/* Unrated, which 0 is too, gives ARPAD_NONE. */
bool arpad_cell_to_rating(ArpadSlice cell, double *rating);

/* Whether a figure that no head calls a rating is likely to be one. */
static inline bool
arpad_is_like_rating(double figure)
{
    return figure >= 100 && figure <= 3500;
}

bool arpad_cell_to_score(ArpadSlice cell, ArpadScore *score);

/* Both sides' scores, as in “1-0”, “+ - -” and “1-0 forfeit”. */
bool arpad_cell_to_scores(ArpadSlice cell, ArpadResult *result);

/* That, the first side's score alone, a word such as “draw”, or a mark for no result yet. */
bool arpad_cell_to_result(ArpadSlice cell, ArpadResult *result);

/* These fail with a message that shows the cell. The first is for one that is not a result, and
 * always fails. `expected` is a sentence that says what would be one. */
bool arpad_cell_refuse_result(ArpadSlice cell, const char *expected, GError **error);
bool arpad_cell_read_rating(ArpadSlice cell, double *rating, GError **error);
