/* What a column's first cells look like. */
#pragma once

#include "arpad-layout.h"

typedef enum {
    ARPAD_LOOK_EMPTY,
    ARPAD_LOOK_OTHER,
    ARPAD_LOOK_RESULTS,     /* 1-0 */
    ARPAD_LOOK_SCORES,      /* 1, ½, 0 */
    ARPAD_LOOK_ROUND_CELLS, /* 12w1 */
    ARPAD_LOOK_TITLES,
    ARPAD_LOOK_FEDERATIONS,
    ARPAD_LOOK_DATES,
    ARPAD_LOOK_YEARS, /* or ratings that could all be years */
    ARPAD_LOOK_RATINGS,
    ARPAD_LOOK_ROUNDS, /* small numbers that repeat and never fall */
    ARPAD_LOOK_NAMES,
} ArpadLook;

ArpadLook arpad_profile_column(const ArpadLayout *layout, guint column);

/* Whether most of its cells hold more than one word. */
bool arpad_profile_has_full_names(const ArpadLayout *layout, guint column);

/* Whether its cells are like merged ones: some are filled, and none repeats the one above it. */
bool arpad_profile_is_merged(const ArpadLayout *layout, guint column);

/* Whether a cell of it says that a game was a forfeit or is not rated. */
bool arpad_profile_has_remark(const ArpadLayout *layout, guint column);

/* Whether a round robin's results start in this column, with `step` columns for each row. */
bool arpad_profile_is_matrix(const ArpadLayout *layout, guint column, guint step);
