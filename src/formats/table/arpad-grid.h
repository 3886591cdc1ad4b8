/* Reads a table into the event, whatever holds its cells. */
#pragma once

#include "arpad-layout.h"
#include "arpad-readers.h"

typedef struct {
    /* Gives every row to `take`, from the first. It blames a row only for a fault of its own. */
    bool (*read_rows)(gpointer source, ArpadRowFunc take, gpointer data, GError **error);
    gpointer source;
    bool splits_at_commas; /* so a comma in a name or a number may have made a cell too many */
    bool dates_from_1904;
} ArpadGrid;

/* `layout` is of the grid's first rows. It is given the meanings that the user chose. */
bool arpad_grid_read(const ArpadGrid *grid, ArpadLayout *layout, ArpadReading *reading,
                     GError **error);
