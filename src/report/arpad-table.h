/* A table of finished text, which knows nothing of how it is shown. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ARPAD_COLUMN_WORDS,      /* may wrap */
    ARPAD_COLUMN_FIGURES,    /* line up at their units, and are never broken */
    ARPAD_COLUMN_KEY_FIGURES /* the same, and stand out where the medium allows */
} ArpadColumnKind;

typedef struct {
    const char *head;
    ArpadColumnKind kind;
} ArpadColumn;

/* Either string may be empty, and neither is NULL. */
typedef struct {
    const char *text;
    const char *marks; /* signs after a figure, which the report's key explains */
} ArpadCell;

typedef struct {
    const char *title; /* or NULL */
    GArray *columns;   /* ArpadColumn */
    GArray *cells;     /* ArpadCell, row after row */
    GStringChunk *strings;
} ArpadTable;

/* All text is copied. Add every column, and then the cells in reading order. */
ArpadTable *arpad_table_new(const char *title);
void arpad_table_free(ArpadTable *table);
void arpad_table_add_column(ArpadTable *table, const char *head, ArpadColumnKind kind);
void arpad_table_add_cell(ArpadTable *table, const char *text);
void arpad_table_add_marked_cell(ArpadTable *table, const char *text, const char *marks);

static inline guint
arpad_table_count_rows(const ArpadTable *table)
{
    return table->cells->len / table->columns->len;
}

static inline const ArpadColumn *
arpad_table_get_column(const ArpadTable *table, guint column)
{
    return &g_array_index(table->columns, ArpadColumn, column);
}

static inline const ArpadCell *
arpad_table_get_cell(const ArpadTable *table, guint row, guint column)
{
    return &g_array_index(table->cells, ArpadCell, row * table->columns->len + column);
}

/* How much room a column's cells take, in the units of a writer's own measure. */
typedef struct {
    double whole;    /* up to the units of a figure, or all of any words */
    double fraction; /* after the units... */
    double tail;     /* ...and the same with marks */
} ArpadExtent;

typedef double (*ArpadMeasureFunc)(const char *text, gpointer data);

ArpadExtent arpad_table_measure_cell(const ArpadTable *table, guint row, guint column,
                                     ArpadMeasureFunc measure, gpointer data);

/* The most that any of the column's cells takes, without its head. */
ArpadExtent arpad_table_measure_column(const ArpadTable *table, guint column,
                                       ArpadMeasureFunc measure, gpointer data);
