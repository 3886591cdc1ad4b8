/* A table of finished text, which knows nothing of how it is shown. */
#pragma once

#include "arpad-text.h"

typedef enum {
    ARPAD_COLUMN_WORDS,       /* may wrap */
    ARPAD_COLUMN_FIGURES,     /* line up at their units, and are never broken */
    ARPAD_COLUMN_KEY_FIGURES, /* the same, and stand out where the medium allows */
    ARPAD_COLUMN_CODES,       /* such as "12w½" or a date: flush right, and never broken */
} ArpadColumnKind;

/* What the codes of a crosstable's middle columns are, for a writer that can draw a grid. */
typedef enum {
    ARPAD_GRID_NONE,
    ARPAD_GRID_GAMES,   /* each ends in a sign for the colour and one for the result */
    ARPAD_GRID_RESULTS, /* alone, or ARPAD_TABLE_DIAGONAL where a player would meet themselves */
} ArpadGridKind;

#define ARPAD_TABLE_DIAGONAL "×"

typedef struct {
    const char *head;
    ArpadColumnKind kind;
    ArpadGridKind grid;
    bool minor; /* a narrow screen does without it */
} ArpadColumn;

/* Either string may be empty, and neither is NULL. */
typedef struct {
    const char *text;
    const char *marks; /* signs after a figure, which the report's key explains */
    ArpadValue value;  /* what the text stands for, whatever its column's kind */
} ArpadCell;

/* A label with its value, or a mark with its meaning. */
typedef struct {
    const char *term;
    const char *text;
} ArpadEntry;

typedef enum {
    ARPAD_TABLE_MAIN,  /* a row a player; it is a report's first table, and has no title */
    ARPAD_TABLE_GAMES, /* a row a game: a ladder's on request, or those of the only player */
    ARPAD_TABLE_SIDE,  /* such as the largest gains */
    /* One player's games, with their name as the title. A report of slips has no other tables, and
     * all of its slips have the same columns. */
    ARPAD_TABLE_SLIP,
} ArpadTableRole;

/* The parts, in the order that they are shown. */
typedef struct {
    ArpadTableRole role;
    const char *title;    /* or NULL */
    GArray *details;      /* ArpadEntry, such as a slip's rating and K */
    GArray *columns;      /* ArpadColumn */
    guint naming_columns; /* the first ones, which say whose row it is where a table continues */
    GArray *cells;        /* ArpadCell, row after row */
    bool has_totals;      /* the last row adds up the others */
    GPtrArray *notes;     /* sentences, such as how a slip's new rating comes about */
    GStringChunk *strings;
} ArpadTable;

/* All text is copied. Add every column, and then the cells in reading order. */
ArpadTable *arpad_table_new(ArpadTableRole role, const char *title);
void arpad_table_free(ArpadTable *table);
void arpad_table_add_detail(ArpadTable *table, const char *label, const char *value);
void arpad_table_add_note(ArpadTable *table, const char *sentence);
void arpad_table_add_column(ArpadTable *table, const char *head, ArpadColumnKind kind);
void arpad_table_add_minor_column(ArpadTable *table, const char *head, ArpadColumnKind kind);

/* A cell of words, or one with what an arpad_text_*() function gave. */
void arpad_table_add_cell(ArpadTable *table, const char *text);
void arpad_table_add_figure(ArpadTable *table, ArpadText figure);

/* Adds a sign to the marks of the last cell. */
void arpad_table_mark_cell(ArpadTable *table, const char *sign);

static inline guint
arpad_table_count_rows(const ArpadTable *table)
{
    return table->cells->len / table->columns->len;
}

static inline bool
arpad_table_is_totals(const ArpadTable *table, guint row)
{
    return table->has_totals && (row + 1) * table->columns->len == table->cells->len;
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
