#include "arpad-columns.h"

#include <math.h>

static const double LEAST_GAP = 9;
static const double MOST_GAP = 24;
static const double LEAST_WORDS = 110; /* narrower than this, and most names would wrap */
static const double SPARE = 1;         /* so that text which just fits is not wrapped */

typedef struct {
    ArpadTypesetter *typesetter;
    ArpadStyle style;
    bool words;
    ArpadExtent extent;

    /* None of these has the room for marks, which hang to the right of the head. */
    double least;
    double wanted; /* with nothing wrapped */
    double width;

    double x;
} Column;

struct ArpadColumns {
    const ArpadTable *table;
    guint count;
    Column at[];
};

static double
measure(const char *text, gpointer data)
{
    const Column *column = data;

    return arpad_typesetter_get_width(column->typesetter, column->style, text);
}

static double
get_overhang(const Column *column)
{
    return column->extent.tail - column->extent.fraction;
}

static void
measure_column(Column *column, const ArpadTable *table, guint index)
{
    const ArpadColumn *source = arpad_table_get_column(table, index);
    ArpadTypesetter *typesetter = column->typesetter;

    column->words = source->kind == ARPAD_COLUMN_WORDS;
    column->style =
        source->kind == ARPAD_COLUMN_KEY_FIGURES ? ARPAD_STYLE_STRONG : ARPAD_STYLE_BODY;
    column->extent = arpad_table_measure_column(table, index, measure, column);

    const double cells = column->extent.whole + column->extent.fraction;
    const double head = arpad_typesetter_get_width(typesetter, ARPAD_STYLE_HEAD, source->head);
    const double word = arpad_typesetter_get_word_width(typesetter, ARPAD_STYLE_HEAD, source->head);

    column->least = fmax(word, column->words ? fmin(cells, LEAST_WORDS) : cells) + SPARE;
    column->wanted = fmax(head, cells) + SPARE;
}

/* Columns of words, each by the same share of what it lacks. Returns the room that is left. */
static double
widen_words(ArpadColumns *columns, double room)
{
    double lack = 0;

    for (guint i = 0; i < columns->count; i++)
        lack += columns->at[i].words ? columns->at[i].wanted - columns->at[i].least : 0;

    const double share = lack > room ? room / lack : 1;

    for (guint i = 0; i < columns->count; i++) {
        Column *column = &columns->at[i];

        column->width =
            column->least + (column->words ? share : 0) * (column->wanted - column->least);
    }
    return room - share * lack;
}

/* Those whose head then takes one line. Returns the room that is left. */
static double
widen_heads(ArpadColumns *columns, double room)
{
    for (guint i = 0; i < columns->count; i++) {
        Column *column = &columns->at[i];

        if (column->wanted - column->width <= room) {
            room -= column->wanted - column->width;
            column->width = column->wanted;
        }
    }
    return room;
}

ArpadColumns *
arpad_columns_new(const ArpadTable *table, ArpadTypesetter *typesetter)
{
    ArpadColumns *columns = g_malloc0(sizeof *columns + table->columns->len * sizeof(Column));

    columns->table = table;
    columns->count = table->columns->len;
    for (guint i = 0; i < columns->count; i++) {
        columns->at[i].typesetter = typesetter;
        measure_column(&columns->at[i], table, i);
    }
    return columns;
}

void
arpad_columns_free(ArpadColumns *columns)
{
    g_free(columns);
}

double
arpad_columns_get_least_width(const ArpadColumns *columns)
{
    double width = LEAST_GAP * (columns->count - 1);

    for (guint i = 0; i < columns->count; i++)
        width += columns->at[i].least + get_overhang(&columns->at[i]);
    return width;
}

void
arpad_columns_spread(ArpadColumns *columns, double width)
{
    const double beyond_least = fmax(width - arpad_columns_get_least_width(columns), 0);
    const double room = widen_heads(columns, widen_words(columns, beyond_least));
    const guint gaps = MAX(columns->count - 1, 1);
    const double gap = fmin(LEAST_GAP + room / gaps, MOST_GAP);
    guint n_words = 0;
    double x = 0;

    for (guint i = 0; i < columns->count; i++)
        n_words += columns->at[i].words;
    for (guint i = 0; i < columns->count; i++) {
        Column *column = &columns->at[i];

        if (column->words)
            column->width += (room - gaps * (gap - LEAST_GAP)) / n_words;
        column->x = x;
        x += column->width + get_overhang(column) + gap;
    }
}

ArpadTextBox
arpad_columns_get_head(const ArpadColumns *columns, guint column)
{
    return (ArpadTextBox){
        .text = arpad_table_get_column(columns->table, column)->head,
        .style = ARPAD_STYLE_HEAD,
        .flush = columns->at[column].words ? ARPAD_FLUSH_LEFT : ARPAD_FLUSH_RIGHT,
        .x = columns->at[column].x,
        .width = columns->at[column].width,
    };
}

ArpadTextBox
arpad_columns_get_cell(const ArpadColumns *columns, guint row, guint column)
{
    const Column *place = &columns->at[column];
    ArpadTextBox box = {
        .text = arpad_table_get_cell(columns->table, row, column)->text,
        .style = place->style,
        .x = place->x,
    };

    if (place->words) {
        box.width = place->width;
    } else {
        const ArpadExtent extent =
            arpad_table_measure_cell(columns->table, row, column, measure, (gpointer)place);

        box.x += place->width - place->extent.fraction - extent.whole;
    }
    return box;
}
