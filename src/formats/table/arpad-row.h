/* A table as rows of text, whatever held it. */
#pragma once

#include "arpad-slice.h"

#define ARPAD_NO_COLUMN G_MAXUINT

enum {
    ARPAD_MAX_COLUMNS = 4096,
    ARPAD_SAMPLE_ROWS = 120,
};

/* The cells are trimmed, and not checked for UTF-8. At least one is not empty. */
typedef struct {
    const ArpadSlice *cells;
    guint count;
    guint number; /* from 1, as a spreadsheet shows it */
} ArpadRow;

/* The row lasts for the call. False without an error stops the reading, and is no failure. */
typedef bool (*ArpadRowFunc)(gpointer data, const ArpadRow *row, GError **error);

/* Empty past the row's end, and so for ARPAD_NO_COLUMN. */
static inline ArpadSlice
arpad_row_get(const ArpadRow *row, guint column)
{
    return column < row->count ? row->cells[column] : (ArpadSlice){ "", 0 };
}

guint arpad_row_count_filled(const ArpadRow *row);
ArpadSlice arpad_row_first_filled(const ArpadRow *row);

/* The cells that are not empty, with spaces between them, as arpad_cell_show() gives them. */
char *arpad_row_show(const ArpadRow *row);

/* The start of the text, as valid UTF-8 on one line. */
char *arpad_cell_show(ArpadSlice cell);

/* One block of memory, for g_free(). */
ArpadRow *arpad_row_copy(const ArpadRow *row);

/* A sample is a GPtrArray of a table's first rows. This adds a copy until it is full. */
bool arpad_sample_add(gpointer sample, const ArpadRow *row, GError **error);

bool arpad_check_column_count(guint64 count, GError **error);
