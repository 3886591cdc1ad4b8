/* Tells the heading of a group of players from a player of whom a table has only the name. */
#pragma once

#include "arpad-layout.h"

typedef enum {
    ARPAD_LONE_PLAYER,
    ARPAD_LONE_DOUBTFUL, /* a player, but it is worth a note */
    ARPAD_LONE_HEADING,
} ArpadLoneRow;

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

/* For a row with nothing but a name, above further players. */
ArpadLoneRow arpad_usual_row_judge(ArpadUsualRow usual, const ArpadRow *row);
