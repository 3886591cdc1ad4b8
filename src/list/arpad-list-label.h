/* Which of FIDE's lists a file is. */
#pragma once

#include "arpad-listed.h"
#include "arpad-slice.h"

/* What told, from the least sure to the surest. */
typedef enum {
    ARPAD_LIST_CLUE_NONE,
    ARPAD_LIST_CLUE_DATE,
    ARPAD_LIST_CLUE_NAME,
    ARPAD_LIST_CLUE_CONTENT,
} ArpadListClue;

typedef struct {
    bool combined;      /* it has all three types... */
    ArpadListType type; /* ...or else this one */
    ArpadListClue type_clue;
    ArpadDate month; /* its first day, or 0 */
    ArpadListClue month_clue;
} ArpadListLabel;

static inline bool
arpad_list_label_has(const ArpadListLabel *label, ArpadListType type)
{
    return label->combined || label->type == type;
}

/* The month of a word such as "MAR26", or 0. */
ArpadDate arpad_list_read_month(ArpadSlice word);

/* These two propose what nothing as sure has told yet. `time` is in seconds since 1970, or 0. */
void arpad_list_label_take_name(ArpadListLabel *label, const char *path);
void arpad_list_label_take_time(ArpadListLabel *label, gint64 time);
