/* CSV, TSV and pasted cells: tells them from a results list, and finds their separator. */
#include "arpad-cell-text.h"
#include "arpad-csv-rows.h"
#include "arpad-grid.h"
#include "arpad-import.h"
#include "arpad-result-line.h"

typedef struct {
    ArpadReading *reading;
    char separator;
} Source;

static ArpadLayout *
lay_out(ArpadSlice head, char separator)
{
    GPtrArray *sample = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(ArpadCsvRows) rows = arpad_csv_rows_new(separator, arpad_sample_add, sample, NULL);

    /* A longer head may break off in the middle of a row. */
    if (head.len > 0 && arpad_csv_rows_feed(rows, head, NULL) && head.len < ARPAD_HEAD_SIZE - 3)
        arpad_csv_rows_feed(rows, arpad_slice_of(""), NULL);
    return arpad_layout_new(sample);
}

/* How many of the rows have as many cells as the first, if that is more than one. */
static guint
count_even_rows(const ArpadLayout *layout)
{
    const ArpadRow *first = layout->header;
    guint count = 0;

    for (guint i = 0; i < layout->body->len; i++) {
        const ArpadRow *row = g_ptr_array_index(layout->body, i);

        first = first != NULL ? first : row;
        count += row->count > 1 && row->count == first->count;
    }
    return count;
}

/* Heads count most, then columns that make sense, then rows of one length. */
static guint
rate_layout(const ArpadLayout *layout)
{
    const guint heads = layout->n_heads >= 2 ? layout->n_heads : 0;
    const guint understood = layout->content != ARPAD_CONTENT_OTHER_TABLE;

    return (2 * heads + understood) * (ARPAD_SAMPLE_ROWS + 1) + count_even_rows(layout);
}

static ArpadLayout *
find_layout(ArpadSlice head, char *separator)
{
    ArpadLayout *best = NULL;

    for (const char *tried = "\t;|,"; *tried != '\0'; tried++) {
        /* A single column has no separator, and its commas are those of names. */
        if (best != NULL && memchr(head.str, *tried, head.len) == NULL)
            continue;

        g_autoptr(ArpadLayout) layout = lay_out(head, *tried);

        if (best == NULL || rate_layout(layout) > rate_layout(best)) {
            g_clear_pointer(&best, arpad_layout_free);
            best = g_steal_pointer(&layout);
            *separator = *tried;
        }
    }
    return best;
}

static ArpadPlayerId
find_nobody(gpointer data, ArpadSlice name)
{
    return ARPAD_NO_PLAYER;
}

/* A list would take a board's number or a rating between tabs for a part of the name beside it. */
static bool
has_figure_cell(ArpadSlice text)
{
    double number = 0;

    while (text.len > 0) {
        const ArpadSlice cell = arpad_slice_trim(arpad_slice_cut(&text, "\t"));

        if (cell.len > 0 && (cell.str[cell.len - 1] == ',' || arpad_slice_is(cell, "bye")))
            return false;
        if (arpad_cell_to_number(cell, true, &number))
            return true;
    }
    return false;
}

/* Whether the first line that is not a comment or a heading is a player or a game. It is `first`.
 */
static bool
starts_as_list(ArpadSlice head, ArpadSlice *first)
{
    ArpadResultLine line = { ARPAD_LINE_COMMENT };

    while (head.len > 0 && line.kind != ARPAD_LINE_PLAYER && line.kind != ARPAD_LINE_GAME) {
        *first = arpad_slice_cut(&head, "\r\n");
        if (!arpad_result_line_parse(*first, find_nobody, NULL, &line, NULL))
            return false;
    }
    return true;
}

/* Whether what looks like a header is a line of a list, as “Ana beat Ben # white, black” is. */
static bool
is_header_a_list_line(ArpadSlice head, const ArpadRow *header)
{
    const ArpadSlice first = arpad_row_first_filled(header);

    while (head.len > 0) {
        const ArpadSlice text = arpad_slice_trim(arpad_slice_cut(&head, "\r\n"));
        ArpadResultLine line;

        if (text.len >= first.len && memcmp(text.str, first.str, first.len) == 0 &&
            !(arpad_result_line_parse(text, find_nobody, NULL, &line, NULL) &&
              line.kind != ARPAD_LINE_COMMENT))
            return false;
    }
    return true;
}

bool
arpad_csv_recognise(ArpadSlice head)
{
    char separator = ',';
    g_autoptr(ArpadLayout) layout = find_layout(head, &separator);
    ArpadSlice first = { head.str, 0 };
    const bool like_list = starts_as_list(head, &first);

    if (layout->n_heads >= 2)
        return !like_list || !is_header_a_list_line(head, layout->header);
    if (layout->n_heads == 1 && layout->content == ARPAD_CONTENT_CROSSTABLE)
        return true;
    if (like_list)
        return layout->content != ARPAD_CONTENT_OTHER_TABLE && has_figure_cell(first);
    if (layout->n_heads == 1 && layout->content != ARPAD_CONTENT_OTHER_TABLE)
        return true;

    /* A list with a faulty first line has commas too, and its own reader says what is wrong. */
    if (separator == ',' && layout->header == NULL)
        return arpad_layout_has(layout, ARPAD_MEANING_WHITE) ||
               layout->content == ARPAD_CONTENT_CROSSTABLE ||
               (layout->width > 3 && count_even_rows(layout) > 1);
    if (separator == ',' && layout->width < 3 &&
        (layout->header->number > 1 || !arpad_cell_is_like_name(arpad_row_get(layout->header, 1))))
        return false;
    return 2 * count_even_rows(layout) > layout->body->len ||
           layout->content != ARPAD_CONTENT_OTHER_TABLE;
}

static bool
read_rows(gpointer data, ArpadRowFunc take, gpointer take_data, GError **error)
{
    const Source *source = data;
    ArpadLines *lines = source->reading->lines;
    g_autoptr(ArpadCsvRows) rows = arpad_csv_rows_new(
        source->separator, take, take_data, arpad_builder_get_notes(source->reading->builder));
    ArpadSlice block;

    while (arpad_lines_next_block(lines, &block, error)) {
        if (!arpad_csv_rows_feed(rows, block, error)) {
            if (!arpad_csv_rows_were_refused(rows))
                arpad_lines_blame(lines, arpad_csv_rows_get_number(rows));
            return false;
        }
        if (block.len == 0)
            return true;
    }
    if (error != NULL && g_error_matches(*error, ARPAD_IMPORT_ERROR, ARPAD_IMPORT_ERROR_ENCODING))
        arpad_lines_blame(lines, arpad_csv_rows_get_number(rows));
    return false;
}

bool
arpad_csv_read(ArpadReading *reading, GError **error)
{
    Source source = { reading };
    ArpadSlice head;

    if (!arpad_lines_peek(reading->lines, &head, error))
        return false;

    g_autoptr(ArpadLayout) layout = find_layout(head, &source.separator);
    const ArpadGrid grid = { read_rows, &source, .splits_at_commas = source.separator == ',' };

    return arpad_grid_read(&grid, layout, reading, error);
}
