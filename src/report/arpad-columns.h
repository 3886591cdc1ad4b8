/* How a table shares the width of a page. Figures get all that they need, and words the rest. */
#pragma once

#include "arpad-table.h"
#include "arpad-typesetter.h"

typedef struct ArpadColumns ArpadColumns;

/* Borrows both. */
ArpadColumns *arpad_columns_new(const ArpadTable *table, ArpadTypesetter *typesetter);
void arpad_columns_free(ArpadColumns *columns);

double arpad_columns_get_least_width(const ArpadColumns *columns);

/* Spreads them from 0 to `width`, which is no less than that. */
void arpad_columns_spread(ArpadColumns *columns, double width);

/* Once spread, each gives the text in its place across the page, without any marks. */
ArpadTextBox arpad_columns_get_head(const ArpadColumns *columns, guint column);
ArpadTextBox arpad_columns_get_cell(const ArpadColumns *columns, guint row, guint column);
