/* Sorts a table's rows into titles, headers, data and footers, and gives the data to its shape. */
#include "arpad-grid.h"

#include "arpad-cell-text.h"
#include "arpad-column-notes.h"
#include "arpad-refusal.h"
#include "arpad-shape.h"
#include "arpad-sub-headings.h"

#include <glib/gi18n.h>

enum {
    MAX_LONE_ROWS = 100
};

typedef struct {
    ArpadShapeContext context;
    const ArpadShape *shape;
    gpointer state;

    guint most_cells; /* that a row may fill */
    guint key_column; /* by which a repeated header is known, or ARPAD_NO_COLUMN */
    guint last_row;   /* the number of the last that held data */
    guint count;      /* of rows */

    /* Rows with nothing but a name. What they are depends on what follows. */
    GPtrArray *lone_rows;
    bool holds_lone_rows;
    ArpadUsualRow usual;
} Walk;

static void
walk_clear(Walk *walk)
{
    if (walk->shape->clear != NULL)
        walk->shape->clear(walk->state);
    g_free(walk->state);
    g_clear_pointer(&walk->context.open_births, g_array_unref);
    g_ptr_array_unref(walk->lone_rows);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

static bool
repeats_cell(const ArpadRow *header, const ArpadRow *row, guint column)
{
    const ArpadSlice head = arpad_row_get(header, column);
    const ArpadSlice cell = arpad_row_get(row, column);

    return head.len == cell.len && g_ascii_strncasecmp(head.str, cell.str, head.len) == 0;
}

static bool
repeats_header(const Walk *walk, const ArpadRow *row)
{
    const ArpadLayout *layout = walk->context.layout;

    if (walk->key_column == ARPAD_NO_COLUMN || !repeats_cell(layout->header, row, walk->key_column))
        return false;
    for (guint i = 0; i < layout->width; i++) {
        if (layout->columns[i].meaning != ARPAD_MEANING_NONE &&
            !repeats_cell(layout->header, row, i))
            return false;
    }
    return true;
}

/* Comments, rules and the lines that chess-results signs its tables with go without a note. */
static void
skip(const Walk *walk, const ArpadRow *row)
{
    g_autofree char *text = arpad_row_show(row);
    g_autofree char *lower = g_ascii_strdown(text, -1);

    if ((text[0] == '#' && arpad_row_count_filled(row) == 1) ||
        arpad_slice_only(arpad_slice_of(text), "-=_:+ ") || strstr(lower, "chess-results") != NULL)
        return;
    arpad_notes_add(walk->context.notes, row->number,
                    walk->shape == &arpad_shape_games ? _("“%s” is not a game, and is skipped.")
                                                      : _("“%s” is not a player, and is skipped."),
                    text);
}

static ArpadRowOutcome
read_heading(Walk *walk, const ArpadRow *row, GError **error)
{
    if (walk->shape->read_heading == NULL)
        return ARPAD_ROW_NOT_DATA;
    return walk->shape->read_heading(walk->state, &walk->context, row, error);
}

/* Too wide for a title, or a name and a number. */
static bool
is_like_data(const ArpadRow *row)
{
    const guint filled = arpad_row_count_filled(row);
    double number = 0;

    return filled > 2 || (filled == 2 && arpad_cell_to_number(row->cells[1], true, &number));
}

static bool
read_title(Walk *walk, const ArpadRow *row, GError **error)
{
    const ArpadRowOutcome outcome = read_heading(walk, row, error);

    if (outcome != ARPAD_ROW_NOT_DATA)
        return outcome == ARPAD_ROW_TAKEN;
    if (is_like_data(row) || walk->context.layout->header == NULL)
        skip(walk, row);
    else
        arpad_shape_read_title(&walk->context, row);
    return true;
}

/* Whatever the shape made of it, such a row has a better explanation. */
static bool
check_row_fits(const Walk *walk, const ArpadRow *row, bool failed, GError **error)
{
    for (guint i = walk->most_cells; i < row->count; i++) {
        if (row->cells[i].len == 0)
            continue;
        g_clear_error(error);
        return arpad_refuse(error, _("The row has more cells than the header. Put quotes around a "
                                     "name or a number that holds a comma."));
    }
    if (failed && arpad_heads_count(row) >= 2) {
        g_clear_error(error);
        return arpad_refuse(error, _("Another table starts here, with other columns. Save each "
                                     "table as a file of its own."));
    }
    return !failed;
}

static bool
read_data(Walk *walk, const ArpadRow *row, GError **error)
{
    ArpadRowOutcome outcome = walk->shape->read(walk->state, &walk->context, row, error);

    if (outcome == ARPAD_ROW_NOT_DATA) {
        outcome = read_heading(walk, row, error);
        if (outcome == ARPAD_ROW_NOT_DATA)
            skip(walk, row);
    } else if (check_row_fits(walk, row, outcome == ARPAD_ROW_FAILED, error)) {
        walk->last_row = row->number;
    } else {
        outcome = ARPAD_ROW_FAILED;
    }
    if (outcome == ARPAD_ROW_FAILED)
        arpad_lines_blame(walk->context.reading->lines, row->number);
    return outcome != ARPAD_ROW_FAILED;
}

/* Headings like to stand first or below an empty row. */
static bool
may_be_heading(const Walk *walk, const ArpadRow *row, bool apart)
{
    const bool first =
        walk->lone_rows->len == 1 && walk->last_row < walk->context.layout->first_row;

    return apart || first || arpad_usual_row_is_unlike(walk->usual, row);
}

/* At the table's end, those below an empty row are its footer. */
static bool
read_lone_rows(Walk *walk, bool at_end, GError **error)
{
    for (guint i = 0; i < walk->lone_rows->len; i++) {
        const ArpadRow *row = g_ptr_array_index(walk->lone_rows, i);
        const bool apart = row->number > walk->last_row + 1;

        if (at_end && apart) {
            skip(walk, row);
            continue;
        }
        if (!at_end && may_be_heading(walk, row, apart)) {
            g_autofree char *text = arpad_row_show(row);

            arpad_notes_add(walk->context.notes, row->number,
                            _("“%s” may be a heading, but is taken for a player."), text);
        }
        if (!read_data(walk, row, error))
            return false;
    }
    g_ptr_array_set_size(walk->lone_rows, 0);
    return true;
}

static bool
read_body(Walk *walk, const ArpadRow *row, GError **error)
{
    const ArpadSlice first = arpad_row_first_filled(row);

    if (repeats_header(walk, row))
        return true;
    if (arpad_cell_is_comment(first) ||
        (walk->shape != &arpad_shape_games && arpad_row_count_filled(row) == 1 &&
         arpad_sub_heading_is_known(first))) {
        skip(walk, row);
        return true;
    }
    if (!walk->holds_lone_rows || !arpad_shape_has_name(&walk->context, row))
        return read_data(walk, row, error);
    if (arpad_row_count_filled(row) > 1)
        return read_lone_rows(walk, false, error) && read_data(walk, row, error);
    if (arpad_cell_is_like_name(first))
        g_ptr_array_add(walk->lone_rows, arpad_row_copy(row));
    else
        skip(walk, row);
    return walk->lone_rows->len < MAX_LONE_ROWS || read_lone_rows(walk, false, error);
}

static bool
take_row(gpointer data, const ArpadRow *row, GError **error)
{
    Walk *walk = data;
    const ArpadLayout *layout = walk->context.layout;

    if (++walk->count > ARPAD_MAX_LINES) {
        arpad_lines_blame(walk->context.reading->lines, row->number);
        return arpad_refuse_limit(error, _("A table can have at most %d rows."), ARPAD_MAX_LINES);
    }
    if (row->number >= layout->first_row)
        return read_body(walk, row, error);
    if (layout->header != NULL && row->number == layout->header->number)
        return true;
    arpad_lines_blame(walk->context.reading->lines, row->number);
    return read_title(walk, row, error);
}

static const ArpadShape *
find_shape(const ArpadLayout *layout)
{
    if (layout->content == ARPAD_CONTENT_GAMES)
        return &arpad_shape_games;
    if (layout->content == ARPAD_CONTENT_PLAYERS)
        return &arpad_shape_players;
    return arpad_layout_has(layout, ARPAD_MEANING_ROUND_CELL) ? &arpad_shape_rounds
                                                              : &arpad_shape_matrix;
}

static void
look_at_columns(Walk *walk)
{
    const ArpadLayout *layout = walk->context.layout;
    bool has_more_than_names = walk->usual.have_place;

    for (guint i = 0; i < layout->width; i++) {
        const ArpadMeaning meaning = layout->columns[i].meaning;

        if (meaning == ARPAD_MEANING_NONE)
            continue;
        if (!arpad_meaning_is_name(meaning))
            has_more_than_names = true;
        else if (layout->header != NULL)
            walk->key_column = i;
    }
    walk->holds_lone_rows = has_more_than_names && walk->shape != &arpad_shape_games;
}

static bool
refuse_columns(const ArpadLayout *layout, ArpadLines *lines, GError **error)
{
    if (layout->width == 0)
        return arpad_refuse(error, _("The file is empty: it holds no players and no games."));
    arpad_lines_blame(lines, layout->header != NULL ? layout->header->number : layout->first_row);
    return arpad_refuse(error, _("It is not clear what this table’s columns hold. Players need a "
                                 "column “Name”, and games the columns “White”, “Black” and "
                                 "“Result”."));
}

bool
arpad_grid_read(const ArpadGrid *grid, ArpadLayout *layout, ArpadReading *reading, GError **error)
{
    ArpadNotes *notes = arpad_builder_get_notes(reading->builder);

    if (reading->choices->meanings != NULL)
        arpad_layout_choose(layout, reading->choices->meanings);
    arpad_layout_fill_survey(layout, reading->survey);
    if (layout->content == ARPAD_CONTENT_OTHER_TABLE)
        return refuse_columns(layout, reading->lines, error);

    const ArpadShape *shape = find_shape(layout);
    g_auto(Walk) walk = {
        .context = { reading, layout, notes, { notes, grid->dates_from_1904 } },
        .shape = shape,
        .state = g_malloc0(shape->size),
        .most_cells =
            grid->splits_at_commas && layout->header != NULL ? layout->header->count : G_MAXUINT,
        .key_column = ARPAD_NO_COLUMN,
        .last_row = layout->first_row - 1,
        .lone_rows = g_ptr_array_new_with_free_func(g_free),
        .usual = arpad_usual_row_find(layout),
    };

    look_at_columns(&walk);
    arpad_column_notes_add(layout, notes);
    arpad_builder_get_clues(reading->builder)->is_crosstable =
        layout->content == ARPAD_CONTENT_CROSSTABLE;
    if ((shape->begin != NULL && !shape->begin(walk.state, &walk.context, error)) ||
        !grid->read_rows(grid->source, take_row, &walk, error) ||
        !read_lone_rows(&walk, true, error) ||
        (shape->finish != NULL && !shape->finish(walk.state, &walk.context, error)))
        return false;
    arpad_shape_settle_births(&walk.context);
    arpad_lines_blame(reading->lines, 0);
    return arpad_builder_get_event(reading->builder)->players->len > 0 ||
           arpad_refuse(error, _("The table is empty: it holds no players and no games."));
}
