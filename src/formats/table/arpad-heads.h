/* The words that stand above a table's columns. */
#pragma once

#include "arpad-row.h"
#include "arpad-survey.h"

/* Of several columns with one meaning, the best is used. */
typedef enum {
    ARPAD_HEAD_UNKNOWN,
    ARPAD_HEAD_WEAK,
    ARPAD_HEAD_PLAIN,
    ARPAD_HEAD_STRONG,
} ArpadHeadRank;

/* A known head may mean nothing to Arpad, as that of a tie-break does. A bare number is an unknown
 * head with ARPAD_MEANING_MATRIX_CELL. */
typedef struct {
    ArpadMeaning meaning;
    ArpadHeadRank rank;
    guint number; /* as in “3.Rd” and “3”, or 0 */
} ArpadHead;

ArpadHead arpad_head_read(ArpadSlice cell);

/* How many of the row's cells are known heads. A comment has none. */
guint arpad_heads_count(const ArpadRow *row);

/* Whether it names players, as “Name” and “White” do. */
bool arpad_meaning_is_name(ArpadMeaning meaning);
