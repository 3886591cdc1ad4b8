#include "arpad-csv-rows.h"

#include "arpad-lines.h"
#include "arpad-refusal.h"

#include <csv.h>
#include <glib/gi18n.h>

struct ArpadCsvRows {
    struct csv_parser parser;
    ArpadRowFunc take;
    gpointer data;
    ArpadNotes *notes;

    GString *text; /* room for the row's cells, end to end, as appending to it is too slow */
    gsize length;
    ArpadSlice cells[ARPAD_MAX_COLUMNS];
    guint count;
    guint number;
    bool after_cr;
    bool has_quotes; /* anywhere so far */

    bool stopped;
    bool refused;
    GError **error; /* for the time of one call into libcsv */
};

static inline ArpadSlice
tidy_cell(ArpadSlice cell)
{
    if (cell.len == 0 || (g_ascii_isalnum(cell.str[0]) && g_ascii_isalnum(cell.str[cell.len - 1])))
        return cell;

    /* Files that were joined have a mark at the start of each part. */
    cell = arpad_slice_trim(arpad_without_mark(cell));

    /* These two keep a spreadsheet from taking a cell for a formula or a date. */
    if (cell.len > 1 && cell.str[0] == '\'' &&
        arpad_slice_only((ArpadSlice){ cell.str + 1, 1 }, "=+-@01½"))
        return arpad_slice_skip(cell, 1);
    if (cell.len > 2 && arpad_slice_starts(cell, "=\"") && cell.str[cell.len - 1] == '"')
        return arpad_slice_trim((ArpadSlice){ cell.str + 2, cell.len - 3 });
    return cell;
}

/* A stray quote makes one cell of all up to the next, whole rows included. */
static void
note_swallowed_rows(const ArpadCsvRows *rows, ArpadSlice cell)
{
    guint separators = 0;
    bool broken = false;

    for (gsize i = 0; i < cell.len; i++) {
        separators += cell.str[i] == (char)rows->parser.delim_char;
        broken |= cell.str[i] == '\n' || cell.str[i] == '\r';
    }
    if (broken && separators + 1 >= rows->count)
        arpad_notes_add(rows->notes, rows->number,
                        _("A cell in quotes holds what look like further rows. Check that no "
                          "quote is missing."));
}

static void
end_cell(void *text, size_t length, void *data)
{
    ArpadCsvRows *rows = data;

    if (rows->stopped || (length == 0 && rows->count == ARPAD_MAX_COLUMNS))
        return;
    if (rows->count == ARPAD_MAX_COLUMNS) {
        rows->stopped = !arpad_check_column_count(rows->count + 1, rows->error);
        return;
    }
    if (rows->length + length > rows->text->len)
        g_string_set_size(rows->text, 2 * (rows->length + length));
    if (length > 0)
        memcpy(rows->text->str + rows->length, text, length);
    rows->length += length;
    rows->cells[rows->count++].len = length;
}

static void
end_row(int ending, void *data)
{
    ArpadCsvRows *rows = data;
    const bool ends_crlf = rows->after_cr && ending == '\n' && rows->count == 0;

    const char *text = rows->text->str;
    bool filled = false;

    rows->after_cr = ending == '\r';
    if (rows->stopped || ends_crlf)
        return;
    for (ArpadSlice *cell = rows->cells; cell < rows->cells + rows->count; cell++) {
        cell->str = text;
        text += cell->len;
        if (rows->has_quotes && rows->notes != NULL)
            note_swallowed_rows(rows, *cell);
        *cell = tidy_cell(*cell);
        filled |= cell->len > 0;
    }
    if (filled &&
        !rows->take(rows->data, &(ArpadRow){ rows->cells, rows->count, rows->number }, rows->error))
        rows->stopped = rows->refused = true;
    rows->length = 0;
    rows->count = 0;
    rows->number++;
}

ArpadCsvRows *
arpad_csv_rows_new(char separator, ArpadRowFunc take, gpointer data, ArpadNotes *notes)
{
    ArpadCsvRows *rows = g_new0(ArpadCsvRows, 1);

    csv_init(&rows->parser, CSV_REPALL_NL);
    csv_set_delim(&rows->parser, separator);
    csv_set_realloc_func(&rows->parser, g_realloc);
    csv_set_free_func(&rows->parser, g_free);
    csv_set_blk_size(&rows->parser, ARPAD_HEAD_SIZE);
    rows->take = take;
    rows->data = data;
    rows->notes = notes;
    rows->text = g_string_new(NULL);
    rows->number = 1;
    return rows;
}

void
arpad_csv_rows_free(ArpadCsvRows *rows)
{
    csv_free(&rows->parser);
    g_string_free(rows->text, TRUE);
    g_free(rows);
}

bool
arpad_csv_rows_feed(ArpadCsvRows *rows, ArpadSlice text, GError **error)
{
    const guint number = rows->number;

    rows->error = error;
    rows->has_quotes = rows->has_quotes || memchr(text.str, '"', text.len) != NULL;
    if (text.len > 0) {
        csv_parse(&rows->parser, text.str, text.len, end_cell, end_row, rows);
    } else {
        /* libcsv heeds the second option only beside the first. */
        csv_set_opts(&rows->parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&rows->parser, end_cell, end_row, rows) != 0)
            return arpad_refuse(error, _("A quote that opens a cell in this row is never closed."));
    }
    if (rows->stopped)
        return false;
    return rows->number != number ||
           arpad_lines_check_length(rows->length + rows->parser.entry_pos, error);
}

guint
arpad_csv_rows_get_number(const ArpadCsvRows *rows)
{
    return rows->number;
}

bool
arpad_csv_rows_were_refused(const ArpadCsvRows *rows)
{
    return rows->refused;
}
