/* Tells the heading of a group of players from a player of whom a table has only the name. */
#pragma once

#include "arpad-layout.h"

/* The more parts a name is written in, the higher. */
typedef enum {
    ARPAD_NAME_WORD,
    ARPAD_NAME_WORDS,
    ARPAD_NAME_PARTS, /* with a comma, or in two columns */
} ArpadNameForm;

/* What all of a table's first players have, who have more than a name. */
typedef struct {
    ArpadNameForm form; /* at least */
    bool have_place;    /* a number, or a crosstable's points or rank */
    bool have_detail;   /* such as a club, which an unrated player has too */
} ArpadUsualRow;

/* Whether its words alone make it a heading, as with “Juniors”, “U12” and “Section B”. */
bool arpad_sub_heading_is_known(ArpadSlice cell);

ArpadUsualRow arpad_usual_row_find(const ArpadLayout *layout);

/* Whether a row with nothing but a name is so unlike them that it may be a heading. */
bool arpad_usual_row_is_unlike(ArpadUsualRow usual, const ArpadRow *row);
