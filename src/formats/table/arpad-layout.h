/* Where a table's header is and what its columns mean, as its first rows show. */
#pragma once

#include "arpad-heads.h"

typedef struct {
    ArpadHead head;
    ArpadMeaning meaning;
    bool guessed; /* from its cells, and open to doubt */
} ArpadLayoutColumn;

typedef struct {
    GPtrArray *sample;
    const ArpadRow *header; /* among the sample, or NULL */
    guint n_heads;          /* that are known */
    guint first_row;        /* the number of the first that is neither a title nor the header */
    GPtrArray *body;        /* the sample's rows that hold data */
    ArpadLayoutColumn *columns;
    guint width;

    /* These follow from the columns' meanings. */
    guint at[ARPAD_N_MEANINGS]; /* the first column of each, or ARPAD_NO_COLUMN */
    ArpadContent content;
} ArpadLayout;

/* Takes the sample, which arpad_sample_add() has filled. */
ArpadLayout *arpad_layout_new(GPtrArray *sample);
void arpad_layout_free(ArpadLayout *layout);

/* Replaces the meanings with the user's, an ArpadMeaning for each column. */
void arpad_layout_choose(ArpadLayout *layout, const GArray *meanings);

void arpad_layout_fill_survey(const ArpadLayout *layout, ArpadSurvey *survey);

static inline bool
arpad_layout_has(const ArpadLayout *layout, ArpadMeaning meaning)
{
    return layout->at[meaning] != ARPAD_NO_COLUMN;
}

static inline ArpadSlice
arpad_layout_get_cell(const ArpadLayout *layout, const ArpadRow *row, ArpadMeaning meaning)
{
    return arpad_row_get(row, layout->at[meaning]);
}

/* Their places, as guint: by the numbers in their heads if all have one, else from the left. */
GArray *arpad_layout_list_columns(const ArpadLayout *layout, ArpadMeaning meaning);

/* The meanings of the columns that name a game's two sides. False unless there are two. */
bool arpad_layout_find_sides(const ArpadLayout *layout, ArpadMeaning sides[2]);

/* The column's head, or its number if it has none, for a message. */
char *arpad_layout_name_column(const ArpadLayout *layout, guint column);

/* For arpad-guess.c, which gives meanings to columns by their cells. */
void arpad_layout_set(ArpadLayout *layout, guint column, ArpadMeaning meaning);
void arpad_layout_guess(ArpadLayout *layout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadLayout, arpad_layout_free)
