/* How one cell of a table looks on paper. */
#pragma once

#include "arpad-columns.h"
#include "arpad-flow.h"

ArpadExtent arpad_place_measure_cell(const ArpadPlace *place, const ArpadTable *table, guint row,
                                     ArpadTypesetter *typesetter);

/* These need the column to be spread. */
ArpadTextBox arpad_place_get_head(const ArpadPlace *place);
double arpad_place_get_cell_height(const ArpadPlace *place, const ArpadTable *table, guint row,
                                   ArpadTypesetter *typesetter);

/* Puts it in the row that starts at the flow's `y`, with `padding` above its text. */
void arpad_place_put_cell(const ArpadPlace *place, const ArpadTable *table, guint row,
                          ArpadFlow *flow, double padding, double row_height);
