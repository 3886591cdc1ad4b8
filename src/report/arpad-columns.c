#include "arpad-columns.h"

#include "arpad-cells.h"

#include <math.h>

static const double LEAST_GAP = 7;
static const double MOST_EXTRA_GAP = 17;
static const double GRID_PADDING = 5; /* in each cell of a grid, which has no gaps */
static const double LEAST_GRID = 15;
static const double LEAST_WORDS = 105; /* narrower than this, and most names would wrap */
static const double SPARE = 1;         /* so that text which just fits is not wrapped */
static const double EVENING_STEP = 0.98;

enum {
    /* Words can wrap, so after so many cells only those longer than any before are measured. The
     * first page then need not wait for every name to be shaped. */
    WORDS_MEASURED = 100
};

static bool
is_words(const ArpadPlace *place)
{
    return place->source.kind == ARPAD_COLUMN_WORDS;
}

static bool
is_grid(const ArpadPlace *place)
{
    return place->source.grid != ARPAD_GRID_NONE;
}

static double
get_overhang(const ArpadPlace *place)
{
    return is_grid(place) ? 0 : place->extent.tail - place->extent.fraction;
}

static double
get_gap_before(const ArpadBand *band, guint i)
{
    return i == 0 || (is_grid(arpad_band_get_place(band, i)) &&
                      is_grid(arpad_band_get_place(band, i - 1)))
               ? 0
               : LEAST_GAP;
}

static void
measure_cells(ArpadPlace *place, const ArpadTable *const *tables, guint count,
              ArpadTypesetter *typesetter)
{
    guint seen = 0;
    glong longest = 0;

    for (guint i = 0; i < count; i++) {
        for (guint row = 0; row < arpad_table_count_rows(tables[i]); row++) {
            const char *text = arpad_table_get_cell(tables[i], row, place->index)->text;
            const glong length = is_words(place) ? g_utf8_strlen(text, -1) : 0;

            if (is_words(place) && ++seen > WORDS_MEASURED && length <= longest)
                continue;

            const ArpadExtent extent = arpad_place_measure_cell(place, tables[i], row, typesetter);

            longest = MAX(longest, length);
            place->extent.whole = MAX(place->extent.whole, extent.whole);
            place->extent.fraction = MAX(place->extent.fraction, extent.fraction);
            place->extent.tail = MAX(place->extent.tail, extent.tail);
        }
    }
}

static void
measure_head(ArpadPlace *place, ArpadTypesetter *typesetter)
{
    const char *text = place->source.head;
    const double cells = place->extent.whole + place->extent.fraction;
    const double head = arpad_typesetter_get_width(typesetter, ARPAD_STYLE_HEAD, text);
    const double word = arpad_typesetter_get_word_width(typesetter, ARPAD_STYLE_HEAD, text);

    if (is_grid(place)) {
        const double marked = cells + 2 * (place->extent.tail - place->extent.fraction);

        place->least = place->wanted = fmax(fmax(head, marked) + GRID_PADDING, LEAST_GRID);
    } else {
        place->least = fmax(word, is_words(place) ? fmin(cells, LEAST_WORDS) : cells) + SPARE;
        place->wanted = fmax(head, cells) + SPARE;
    }
}

static void
even_out_grid(const ArpadBand *band)
{
    double widest = 0;

    for (guint i = 0; i < band->places->len; i++) {
        if (is_grid(arpad_band_get_place(band, i)))
            widest = fmax(widest, arpad_band_get_place(band, i)->least);
    }
    for (guint i = 0; i < band->places->len; i++) {
        ArpadPlace *place = arpad_band_get_place(band, i);

        if (is_grid(place))
            place->least = place->wanted = widest;
    }
}

ArpadBand
arpad_band_measure(const ArpadTable *const *tables, guint count, ArpadTypesetter *typesetter)
{
    const ArpadBand band = { g_array_new(FALSE, FALSE, sizeof(ArpadPlace)) };

    for (guint i = 0; i < tables[0]->columns->len; i++) {
        ArpadPlace place = { i, *arpad_table_get_column(tables[0], i) };

        place.style =
            place.source.kind == ARPAD_COLUMN_KEY_FIGURES ? ARPAD_STYLE_STRONG : ARPAD_STYLE_BODY;
        measure_cells(&place, tables, count, typesetter);
        measure_head(&place, typesetter);
        g_array_append_val(band.places, place);
    }
    even_out_grid(&band);
    return band;
}

static double
get_least_step(const ArpadBand *band, guint i)
{
    const ArpadPlace *place = arpad_band_get_place(band, i);

    return get_gap_before(band, i) + place->least + get_overhang(place);
}

double
arpad_band_get_least_width(const ArpadBand *band)
{
    double width = 0;

    for (guint i = 0; i < band->places->len; i++)
        width += get_least_step(band, i);
    return width;
}

/* Columns of words, each by the same share of what it lacks. Returns the room that is left. */
static double
widen_words(const ArpadBand *band, double room)
{
    double lack = 0;

    for (guint i = 0; i < band->places->len; i++) {
        const ArpadPlace *place = arpad_band_get_place(band, i);

        lack += is_words(place) ? place->wanted - place->least : 0;
    }

    const double share = lack > room ? room / lack : 1;

    for (guint i = 0; i < band->places->len; i++) {
        ArpadPlace *place = arpad_band_get_place(band, i);

        place->width =
            place->least + (is_words(place) ? share : 0) * (place->wanted - place->least);
    }
    return room - share * lack;
}

/* Those whose head then takes one line. Returns the room that is left. */
static double
widen_heads(const ArpadBand *band, double room)
{
    for (guint i = 0; i < band->places->len; i++) {
        ArpadPlace *place = arpad_band_get_place(band, i);

        if (place->wanted - place->width <= room) {
            room -= place->wanted - place->width;
            place->width = place->wanted;
        }
    }
    return room;
}

/* What is over goes to the gaps and the grid, and then to the words by their length. */
void
arpad_band_spread(ArpadBand *band, double x, double width)
{
    const double beyond_least = fmax(width - arpad_band_get_least_width(band), 0);
    const double room = widen_heads(band, widen_words(band, beyond_least));
    const guint steps = MAX(band->places->len - 1, 1);
    const double extra = fmin(room / steps, MOST_EXTRA_GAP);
    double words = 0;

    band->x = x;
    band->width = width;
    for (guint i = 0; i < band->places->len; i++) {
        const ArpadPlace *place = arpad_band_get_place(band, i);

        words += is_words(place) ? place->wanted : 0;
    }
    for (guint i = 0; i < band->places->len; i++) {
        ArpadPlace *place = arpad_band_get_place(band, i);

        if (is_words(place))
            place->width += (room - steps * extra) * place->wanted / words;
        if (is_grid(place))
            place->width += extra;
        place->x = x + get_gap_before(band, i) + (i > 0 && !is_grid(place) ? extra : 0);
        x = place->x + place->width + get_overhang(place);
    }
}

static void
clear_band(gpointer band)
{
    g_array_unref(((ArpadBand *)band)->places);
}

GArray *
arpad_bands_new(void)
{
    GArray *bands = g_array_new(FALSE, FALSE, sizeof(ArpadBand));

    g_array_set_clear_func(bands, clear_band);
    return bands;
}

/* Each band takes as many columns as fit, and at least one. */
static GArray *
fill_bands(const ArpadBand *whole, guint naming_columns, double width)
{
    GArray *bands = arpad_bands_new();

    for (guint next = naming_columns; next < whole->places->len;) {
        const ArpadBand band = { g_array_new(FALSE, FALSE, sizeof(ArpadPlace)) };

        g_array_append_vals(band.places, whole->places->data, naming_columns);
        g_array_append_vals(band.places, arpad_band_get_place(whole, next++), 1);
        for (double used = arpad_band_get_least_width(&band); next < whole->places->len; next++) {
            used += get_least_step(whole, next);
            if (used > width + SPARE)
                break;
            g_array_append_vals(band.places, arpad_band_get_place(whole, next), 1);
        }
        g_array_append_val(bands, band);
    }
    return bands;
}

GArray *
arpad_band_split(const ArpadBand *whole, guint naming_columns, double width)
{
    GArray *bands = fill_bands(whole, naming_columns, width);
    double limit = width;

    /* The least width that takes no more bands leaves none of them nearly empty. */
    while (bands->len > 1 && limit > width / 2) {
        limit *= EVENING_STEP;

        g_autoptr(GArray) narrower = fill_bands(whole, naming_columns, limit);

        if (narrower->len > bands->len)
            break;
        g_array_unref(bands);
        bands = g_steal_pointer(&narrower);
    }
    for (guint i = 0; i < bands->len; i++)
        arpad_band_spread(&g_array_index(bands, ArpadBand, i), 0, width);
    return bands;
}
