/* How a table shares the width of a page. Figures get all that they need, and words the rest. One
 * that is too wide goes on in further bands, each of which repeats its naming columns. */
#pragma once

#include "arpad-table.h"
#include "arpad-typesetter.h"

/* What a column needs and, once spread, what it gets. */
typedef struct {
    guint index; /* in the table */
    ArpadColumn source;
    ArpadStyle style;
    ArpadExtent extent;

    /* None of these has the room for marks, which hang to the right of the head. */
    double least;
    double wanted; /* with nothing wrapped */
    double width;
    double x;
} ArpadPlace;

/* The columns that stand side by side, from `x` to `x` + `width`. */
typedef struct {
    GArray *places; /* ArpadPlace */
    double x;
    double width;
} ArpadBand;

/* An empty array of ArpadBand, which owns those that are put into it. */
GArray *arpad_bands_new(void);

/* Every column of these tables, which all have the same ones. */
ArpadBand arpad_band_measure(const ArpadTable *const *tables, guint count,
                             ArpadTypesetter *typesetter);

double arpad_band_get_least_width(const ArpadBand *band);

/* `width` is no less than that. */
void arpad_band_spread(ArpadBand *band, double x, double width);

/* The ArpadBand that the whole takes at this width: as few as can be, of like size, and spread. */
GArray *arpad_band_split(const ArpadBand *whole, guint naming_columns, double width);

static inline ArpadPlace *
arpad_band_get_place(const ArpadBand *band, guint i)
{
    return &g_array_index(band->places, ArpadPlace, i);
}
