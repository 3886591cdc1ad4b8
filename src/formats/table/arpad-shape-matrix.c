/* A round robin's crosstable, with a column for each opponent, or two. */
#include "arpad-cross-cell.h"
#include "arpad-refusal.h"
#include "arpad-shape.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadPlayerId player;
    guint line;
    ArpadMatrixCell cells[]; /* by opponent */
} Line;

typedef struct {
    GArray *columns; /* guint */
    guint step;      /* the columns for one opponent */
    guint size;
    GPtrArray *lines;
    bool noted_one_side;
    bool noted_mark;
} Matrix;

/* Two columns for an opponent share a head, or the second has none. */
static guint
find_step(const ArpadLayout *layout, const GArray *columns)
{
    if (columns->len < 4 || columns->len % 2 != 0)
        return 1;

    const guint first = layout->columns[g_array_index(columns, guint, 0)].head.number;
    const guint second = layout->columns[g_array_index(columns, guint, 1)].head.number;

    if (first == 0)
        return columns->len == 2 * layout->body->len ? 2 : 1;
    return second == first || second == 0 ? 2 : 1;
}

static bool
begin(gpointer state, ArpadShapeContext *context, GError **error)
{
    Matrix *matrix = state;

    matrix->lines = g_ptr_array_new_with_free_func(g_free);
    matrix->columns = arpad_layout_list_columns(context->layout, ARPAD_MEANING_MATRIX_CELL);
    matrix->step = find_step(context->layout, matrix->columns);
    matrix->size = matrix->columns->len / matrix->step;
    return true;
}

static bool
read_cells(const Matrix *matrix, const ArpadRow *row, guint own, Line *line, GError **error)
{
    for (guint i = 0; i < matrix->columns->len; i++) {
        const ArpadSlice text = arpad_row_get(row, g_array_index(matrix->columns, guint, i));
        ArpadMatrixCell *cell = &line->cells[i / matrix->step];
        ArpadMatrixCell read;

        if (i / matrix->step == own)
            continue;
        if (!arpad_cell_to_matrix_cell(text, &read) ||
            cell->count + read.count > ARPAD_MAX_MEETINGS)
            return arpad_cross_cell_refuse(text,
                                           _("A round robin takes 1, ½, 0, + or -, with the rows "
                                             "in the order of the columns."),
                                           error);
        cell->not_rated |= read.not_rated << cell->count;
        for (guint j = 0; j < read.count; j++)
            cell->marks[cell->count++] = read.marks[j];
    }
    return true;
}

/* A ° at the end of a cell might be meant for any of its results. */
static void
note_mark(Matrix *matrix, const Line *line, ArpadNotes *notes)
{
    for (guint i = 0; i < matrix->size && !matrix->noted_mark; i++) {
        const ArpadMatrixCell *cell = &line->cells[i];

        matrix->noted_mark = cell->count > 1 && cell->not_rated == 1U << (cell->count - 1);
        if (matrix->noted_mark)
            arpad_notes_add(notes, line->line,
                            _("Of several results in a cell, only one that is followed by ° counts "
                              "as not rated."));
    }
}

static ArpadRowOutcome
read_row(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    Matrix *matrix = state;

    if (!arpad_shape_has_name(context, row))
        return ARPAD_ROW_NOT_DATA;
    if (matrix->lines->len == matrix->size && matrix->size > 0 &&
        row->number > ((const Line *)matrix->lines->pdata[matrix->size - 1])->line + 1 &&
        arpad_row_count_filled(row) > 2)
        return arpad_row_taken_if(arpad_shape_refuse_section(context, row->number, error));
    if (matrix->lines->len == matrix->size)
        return arpad_row_taken_if(arpad_refuse(
            error, _("This is player %u, but the round robin has no column of that number."),
            matrix->size + 1));

    Line *line = g_malloc0(sizeof *line + matrix->size * sizeof(ArpadMatrixCell));

    line->line = row->number;
    g_ptr_array_add(matrix->lines, line);
    if (!arpad_shape_add_player(context, row, &line->player, error) ||
        !read_cells(matrix, row, matrix->lines->len - 1, line, error))
        return ARPAD_ROW_FAILED;
    note_mark(matrix, line, context->notes);
    return ARPAD_ROW_TAKEN;
}

static bool
has_results(const ArpadMatrixCell *cell)
{
    for (guint i = 0; i < cell->count; i++) {
        if (cell->marks[i] != ARPAD_MEETING_MINUS)
            return true;
    }
    return false;
}

/* A spreadsheet takes “01” and “00” for numbers, and drops their first digit. */
static void
restore_zero(ArpadMatrixCell *cell, const ArpadMatrixCell *other)
{
    if (cell->count == 1 && other->count == 2 && other->marks[0] == ARPAD_MEETING_WIN &&
        cell->marks[0] + other->marks[1] == ARPAD_MEETING_WIN)
        *cell =
            (ArpadMatrixCell){ 2, { ARPAD_MEETING_LOSS, cell->marks[0] }, cell->not_rated << 1 };
}

static ArpadMeeting
mirror(ArpadMeeting mark)
{
    if (mark <= ARPAD_MEETING_WIN)
        return (ArpadMeeting)(ARPAD_MEETING_WIN - mark);
    return ARPAD_MEETING_MINUS;
}

static ArpadScore
to_score(ArpadMeeting mark)
{
    if (mark <= ARPAD_MEETING_WIN)
        return (ArpadScore)mark;
    return mark == ARPAD_MEETING_PLUS ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
}

/* Makes the two cells of a pair equally long. Some tables fill in one half only. */
static bool
match_cells(Matrix *matrix, ArpadNotes *notes, Line *const lines[2], ArpadMatrixCell *cells[2],
            GError **error)
{
    for (int side = 0; side < 2; side++) {
        restore_zero(cells[side], cells[!side]);
        if (cells[side]->count > 0 || cells[!side]->count == 0)
            continue;
        if (!matrix->noted_one_side && has_results(cells[!side])) {
            matrix->noted_one_side = true;
            arpad_notes_add(notes, lines[!side]->line,
                            _("Line %u lacks a result that this line has. Such games are taken "
                              "from the one line that has them."),
                            lines[side]->line);
        }
        for (; cells[side]->count < cells[!side]->count; cells[side]->count++)
            cells[side]->marks[cells[side]->count] =
                mirror(cells[!side]->marks[cells[side]->count]);
    }
    return cells[0]->count == cells[1]->count ||
           arpad_refuse(error, _("This line and line %u differ on how often their players met."),
                        lines[1]->line);
}

static bool
add_game(Matrix *matrix, ArpadShapeContext *context, guint first, guint second, guint meeting,
         GError **error)
{
    Line *const lines[2] = { matrix->lines->pdata[first], matrix->lines->pdata[second] };
    ArpadMatrixCell *cells[2] = { &lines[0]->cells[second], &lines[1]->cells[first] };
    const bool not_rated = ((cells[0]->not_rated | cells[1]->not_rated) >> meeting & 1) != 0;
    ArpadGame game = { .kind = not_rated ? ARPAD_GAME_NOT_RATED : ARPAD_GAME_PLAYED };

    if (meeting == 0 && !match_cells(matrix, context->notes, lines, cells, error))
        return false;
    if (meeting >= cells[0]->count || (cells[0]->marks[meeting] == ARPAD_MEETING_MINUS &&
                                       cells[1]->marks[meeting] == ARPAD_MEETING_MINUS))
        return true;
    for (int side = 0; side < 2; side++) {
        const ArpadMeeting mark = cells[side]->marks[meeting];

        game.sides[side] = arpad_side_listed(lines[side]->player, to_score(mark));
        if (mark > ARPAD_MEETING_WIN)
            game.kind = ARPAD_GAME_FORFEIT;
    }

    const guint sum = game.sides[0].score + game.sides[1].score;

    if (sum > ARPAD_SCORE_WIN)
        return arpad_refuse(error,
                            _("The scores here and on line %u add up to more than one point."),
                            lines[1]->line);
    if (sum < ARPAD_SCORE_WIN)
        arpad_notes_add(context->notes, lines[0]->line,
                        _("The scores here and on line %u add up to less than one point."),
                        lines[1]->line);
    if (sum == 0)
        game.kind = ARPAD_GAME_FORFEIT;
    return arpad_builder_add_game(context->reading->builder, &game, error);
}

static bool
check_complete(const Matrix *matrix, const Line *line, GError **error)
{
    for (guint i = matrix->lines->len; i < matrix->size; i++) {
        if (has_results(&line->cells[i]))
            return arpad_refuse(error,
                                _("This line has a result against player %u, who is not in the "
                                  "table. It may be cut short."),
                                i + 1);
    }
    return true;
}

static bool
finish(gpointer state, ArpadShapeContext *context, GError **error)
{
    Matrix *matrix = state;

    for (guint meeting = 0; meeting < ARPAD_MAX_MEETINGS; meeting++) {
        for (guint first = 0; first < matrix->lines->len; first++) {
            const Line *line = g_ptr_array_index(matrix->lines, first);

            arpad_lines_blame(context->reading->lines, line->line);
            if (!check_complete(matrix, line, error))
                return false;
            for (guint second = first + 1; second < matrix->lines->len; second++) {
                if (!add_game(matrix, context, first, second, meeting, error))
                    return false;
            }
        }
    }
    return true;
}

static void
clear(gpointer state)
{
    Matrix *matrix = state;

    g_array_unref(matrix->columns);
    g_ptr_array_unref(matrix->lines);
}

const ArpadShape arpad_shape_matrix = { sizeof(Matrix), begin, NULL, read_row, finish, clear };
