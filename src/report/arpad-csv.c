#include "arpad-csv.h"

#include "arpad-date-text.h"
#include "arpad-lines.h"
#include "arpad-output.h"
#include "arpad-slice.h"
#include "arpad-visible.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadOutput output;
    const ArpadReport *report;
    ArpadCsvOptions options;
    bool has_marks;
    bool in_row;
} Csv;

static void
start_cell(Csv *csv)
{
    if (csv->in_row)
        g_string_append_c(csv->output.text, csv->options.decimal_comma ? ';' : ',');
    csv->in_row = true;
}

static bool
end_row(Csv *csv)
{
    g_string_append(csv->output.text, "\r\n");
    csv->in_row = false;
    return arpad_output_send(&csv->output);
}

/* Quotes do not keep a spreadsheet from reckoning. A sign alone is no formula, but a forfeit. */
static bool
starts_formula(const char *text)
{
    const ArpadSlice rest = arpad_slice_trim(arpad_slice_of(text));

    return rest.len > 1 && strchr("=+-@", rest.str[0]) != NULL;
}

static void
put_words(Csv *csv, const char *words)
{
    g_autofree char *visible = arpad_visible_lines(words);
    /* Both separators, as LibreOffice splits at either unless it is told otherwise. */
    const bool quoted = strpbrk(visible, ",;\"\n") != NULL;
    GString *text = csv->output.text;

    start_cell(csv);
    if (quoted)
        g_string_append_c(text, '"');
    if (starts_formula(visible))
        g_string_append_c(text, '\'');
    for (const char *at = visible; *at != '\0'; at++) {
        if (*at == '"')
            g_string_append_c(text, '"');
        g_string_append_c(text, *at);
    }
    if (quoted)
        g_string_append_c(text, '"');
}

static void
put_number(Csv *csv, const ArpadValue *value)
{
    const char format[] = { '%', '.', (char)('0' + value->decimals), 'f', '\0' };
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(digits, sizeof digits, format, value->number);
    start_cell(csv);
    if (csv->options.decimal_comma && value->decimals > 0)
        g_string_append_printf(csv->output.text, "\"%s\"", g_strdelimit(digits, ".", ','));
    else
        g_string_append(csv->output.text, digits);
}

static void
put_cell(Csv *csv, const ArpadColumn *column, const ArpadCell *cell)
{
    /* A game keeps its mark, which would else not say which game it is about. */
    if (column->grid != ARPAD_GRID_NONE && *cell->marks != '\0') {
        g_autofree char *marked = g_strconcat(cell->text, cell->marks, NULL);

        put_words(csv, marked);
        return;
    }
    switch (cell->value.kind) {
    case ARPAD_VALUE_WORDS:
        put_words(csv, cell->text);
        break;
    case ARPAD_VALUE_NONE:
        start_cell(csv);
        break;
    case ARPAD_VALUE_NUMBER:
        put_number(csv, &cell->value);
        break;
    case ARPAD_VALUE_DATE:
        put_words(csv, arpad_date_to_iso(cell->value.date).str);
        break;
    }
}

static void
explain_mark(GString *meanings, const char *signs, ArpadSlice sign, const char *meaning)
{
    g_autofree char *wanted = g_strndup(sign.str, sign.len);

    if (strstr(signs, wanted) != NULL)
        arpad_words_add(meanings, " ", meaning);
}

/* A mark would turn its figure into text, so its meaning goes at the end of the row. That is in
 * the report's key, or after the mark in one of a slip's own notes. */
static void
put_marks(Csv *csv, const ArpadTable *table, guint row)
{
    g_autoptr(GString) signs = g_string_new(NULL);
    g_autoptr(GString) meanings = g_string_new(NULL);

    for (guint column = 0; column < table->columns->len; column++)
        g_string_append(signs, arpad_table_get_cell(table, row, column)->marks);
    for (guint i = 0; signs->len > 0 && i < csv->report->key->len; i++) {
        const ArpadEntry *entry = &g_array_index(csv->report->key, ArpadEntry, i);

        explain_mark(meanings, signs->str, arpad_slice_of(entry->term), entry->text);
    }
    for (guint i = 0; signs->len > 0 && i < table->notes->len; i++) {
        ArpadSlice note = arpad_slice_of(g_ptr_array_index(table->notes, i));
        const ArpadSlice sign = arpad_slice_cut(&note, " ");

        explain_mark(meanings, signs->str, sign, note.str);
    }
    put_words(csv, meanings->str);
}

/* Programs find a column by its head, so one that comes again says whose it is. */
static void
write_heads(Csv *csv, const ArpadTable *table)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *whose = "";

    if (table->role == ARPAD_TABLE_SLIP)
        put_words(csv, _("Player"));
    for (guint i = 0; i < table->columns->len; i++) {
        const ArpadColumn *column = arpad_table_get_column(table, i);
        g_autofree char *longer = g_strdup_printf("%s (%s)", column->head, whose);

        put_words(csv, g_hash_table_add(seen, (gpointer)column->head) ? column->head : longer);
        if (column->kind == ARPAD_COLUMN_WORDS)
            whose = column->head;
    }
    if (csv->has_marks)
        put_words(csv, _("Notes"));
    end_row(csv);
}

/* Totals are left out, as they would be sorted and summed along with the games. */
static void
write_rows(Csv *csv, const ArpadTable *table)
{
    for (guint row = 0; row + table->has_totals < arpad_table_count_rows(table); row++) {
        if (table->role == ARPAD_TABLE_SLIP)
            put_words(csv, table->title);
        for (guint column = 0; column < table->columns->len; column++)
            put_cell(csv, arpad_table_get_column(table, column),
                     arpad_table_get_cell(table, row, column));
        if (csv->has_marks)
            put_marks(csv, table, row);
        if (!end_row(csv))
            return;
    }
}

static bool
has_marks(const ArpadTable *table)
{
    for (guint i = 0; i < table->cells->len; i++) {
        if (*g_array_index(table->cells, ArpadCell, i).marks != '\0')
            return true;
    }
    return false;
}

bool
arpad_csv_write(const ArpadReport *report, ArpadCsvOptions options, GOutputStream *stream,
                GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) tables = g_ptr_array_new();
    Csv csv = { arpad_output_start(stream, cancellable), report, options };

    for (guint i = 0; i < report->tables->len; i++) {
        ArpadTable *table = g_ptr_array_index(report->tables, i);

        if (table->role == options.role) {
            g_ptr_array_add(tables, table);
            csv.has_marks = csv.has_marks || has_marks(table);
        }
    }
    /* Without it, Excel takes the file for the system's old code page. */
    g_string_append(csv.output.text, ARPAD_BYTE_ORDER_MARK);
    for (guint i = 0; i < tables->len; i++) {
        if (i == 0)
            write_heads(&csv, g_ptr_array_index(tables, i));
        write_rows(&csv, g_ptr_array_index(tables, i));
    }
    /* With no table to show, the warnings say why. */
    for (guint i = 0; tables->len == 0 && i < report->warnings->len; i++) {
        put_words(&csv, g_ptr_array_index(report->warnings, i));
        end_row(&csv);
    }
    return arpad_output_finish(&csv.output, error);
}
