/* The shapes that a table can have. Each is given the rows below the header, one by one. */
#pragma once

#include "arpad-layout.h"
#include "arpad-readers.h"
#include "arpad-table-dates.h"

/* What every shape works with. */
typedef struct {
    ArpadReading *reading;
    const ArpadLayout *layout;
    ArpadNotes *notes;
    ArpadTableDates dates;
    GArray *open_births; /* for arpad-shape-players.c */
} ArpadShapeContext;

static inline ArpadSlice
arpad_shape_cell(const ArpadShapeContext *context, const ArpadRow *row, ArpadMeaning meaning)
{
    return arpad_layout_get_cell(context->layout, row, meaning);
}

typedef enum {
    ARPAD_ROW_FAILED,
    ARPAD_ROW_TAKEN,
    ARPAD_ROW_NOT_DATA, /* a footer, say */
} ArpadRowOutcome;

static inline ArpadRowOutcome
arpad_row_taken_if(bool ok)
{
    return ok ? ARPAD_ROW_TAKEN : ARPAD_ROW_FAILED;
}

/* A shape's state is `size` bytes that start zeroed. All but `read` may be NULL. */
typedef struct {
    gsize size;
    bool (*begin)(gpointer state, ArpadShapeContext *context, GError **error);
    /* Takes a row that may be a heading such as “Round 3”, above the header too. */
    ArpadRowOutcome (*read_heading)(gpointer state, ArpadShapeContext *context, const ArpadRow *row,
                                    GError **error);
    ArpadRowOutcome (*read)(gpointer state, ArpadShapeContext *context, const ArpadRow *row,
                            GError **error);
    /* It blames the row at fault itself. */
    bool (*finish)(gpointer state, ArpadShapeContext *context, GError **error);
    void (*clear)(gpointer state);
} ArpadShape;

extern const ArpadShape arpad_shape_players;
extern const ArpadShape arpad_shape_games;
extern const ArpadShape arpad_shape_rounds;
extern const ArpadShape arpad_shape_matrix;

/* For the shapes whose rows are players. */
bool arpad_shape_has_name(const ArpadShapeContext *context, const ArpadRow *row);
bool arpad_shape_add_player(ArpadShapeContext *context, const ArpadRow *row, ArpadPlayerId *player,
                            GError **error);
void arpad_shape_settle_births(ArpadShapeContext *context);

/* Always fails, for a crosstable in which another starts on that line. */
bool arpad_shape_refuse_section(const ArpadShapeContext *context, guint line, GError **error);

/* Takes the event's name, date and so on from a row above the header. */
void arpad_shape_read_title(ArpadShapeContext *context, const ArpadRow *row);
