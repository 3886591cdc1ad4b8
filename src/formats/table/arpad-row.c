#include "arpad-row.h"

#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    MAX_SHOWN = 100, /* characters */
    MAX_SHOWN_BYTES = 4 * (MAX_SHOWN + 1),
    MAX_SAMPLE_BYTES = 256 * 1024, /* of one row */
};

guint
arpad_row_count_filled(const ArpadRow *row)
{
    guint filled = 0;

    for (guint i = 0; i < row->count; i++)
        filled += row->cells[i].len > 0;
    return filled;
}

ArpadSlice
arpad_row_first_filled(const ArpadRow *row)
{
    const ArpadSlice *cell = row->cells;

    while (cell->len == 0)
        cell++;
    return *cell;
}

char *
arpad_row_show(const ArpadRow *row)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < row->count && text->len < MAX_SHOWN_BYTES; i++) {
        if (row->cells[i].len > 0 && text->len > 0)
            g_string_append_c(text, ' ');
        g_string_append_len(text, row->cells[i].str,
                            (gssize)MIN(row->cells[i].len, MAX_SHOWN_BYTES));
    }
    return arpad_cell_show((ArpadSlice){ text->str, text->len });
}

char *
arpad_cell_show(ArpadSlice cell)
{
    g_autofree char *valid = g_utf8_make_valid(cell.str, (gssize)MIN(cell.len, MAX_SHOWN_BYTES));
    GString *shown = g_string_new(NULL);
    const char *p = valid;

    for (guint i = 0; *p != '\0' && i < MAX_SHOWN; i++, p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        g_string_append_unichar(shown, g_unichar_iscntrl(c) || g_unichar_isspace(c) ? ' ' : c);
    }
    if (*p != '\0')
        g_string_append(shown, "…");
    return g_string_free(shown, FALSE);
}

ArpadRow *
arpad_row_copy(const ArpadRow *row)
{
    gsize size = 0;

    for (guint i = 0; i < row->count; i++)
        size += row->cells[i].len;

    ArpadRow *copy = g_malloc(sizeof *copy + row->count * sizeof(ArpadSlice) + size);
    ArpadSlice *cells = (ArpadSlice *)(copy + 1);
    char *text = (char *)(cells + row->count);

    for (guint i = 0; i < row->count; i++) {
        memcpy(text, row->cells[i].str, row->cells[i].len);
        cells[i] = (ArpadSlice){ text, row->cells[i].len };
        text += cells[i].len;
    }
    *copy = (ArpadRow){ cells, row->count, row->number };
    return copy;
}

bool
arpad_sample_add(gpointer sample, const ArpadRow *row, GError **error)
{
    GPtrArray *rows = sample;
    gsize size = 0;

    for (guint i = 0; i < row->count; i++)
        size += row->cells[i].len;
    g_ptr_array_add(rows, arpad_row_copy(row));
    return rows->len < ARPAD_SAMPLE_ROWS && size < MAX_SAMPLE_BYTES;
}

bool
arpad_check_column_count(guint64 count, GError **error)
{
    if (count <= ARPAD_MAX_COLUMNS)
        return true;
    return arpad_refuse_limit(error, _("A table can have at most %d columns."), ARPAD_MAX_COLUMNS);
}
