#include "arpad-table.h"

enum {
    STRING_BLOCK = 512
};

static const char *
keep(ArpadTable *table, const char *text)
{
    return *text != '\0' ? g_string_chunk_insert(table->strings, text) : "";
}

/* What follows the units: ".25" of "+1.25", and "½" of "2½". A lone "½" or dash stands for units.
 */
static const char *
find_fraction(const char *figure)
{
    const char *units = figure + strcspn(figure, "0123456789");

    return units + strspn(units, "0123456789");
}

ArpadTable *
arpad_table_new(ArpadTableRole role, const char *title)
{
    ArpadTable *table = g_new0(ArpadTable, 1);

    table->role = role;
    table->details = g_array_new(FALSE, FALSE, sizeof(ArpadEntry));
    table->notes = g_ptr_array_new();
    table->columns = g_array_new(FALSE, FALSE, sizeof(ArpadColumn));
    table->cells = g_array_new(FALSE, FALSE, sizeof(ArpadCell));
    table->strings = g_string_chunk_new(STRING_BLOCK);
    table->title = title != NULL ? keep(table, title) : NULL;
    return table;
}

void
arpad_table_free(ArpadTable *table)
{
    g_array_unref(table->details);
    g_ptr_array_unref(table->notes);
    g_array_unref(table->columns);
    g_array_unref(table->cells);
    g_string_chunk_free(table->strings);
    g_free(table);
}

void
arpad_table_add_column(ArpadTable *table, const char *head, ArpadColumnKind kind)
{
    const ArpadColumn column = { keep(table, head), kind };

    g_array_append_val(table->columns, column);
}

void
arpad_table_add_minor_column(ArpadTable *table, const char *head, ArpadColumnKind kind)
{
    arpad_table_add_column(table, head, kind);
    g_array_index(table->columns, ArpadColumn, table->columns->len - 1).minor = true;
}

void
arpad_table_add_detail(ArpadTable *table, const char *label, const char *value)
{
    const ArpadEntry entry = { keep(table, label), keep(table, value) };

    g_array_append_val(table->details, entry);
}

void
arpad_table_add_note(ArpadTable *table, const char *sentence)
{
    g_ptr_array_add(table->notes, (gpointer)keep(table, sentence));
}

void
arpad_table_add_cell(ArpadTable *table, const char *text)
{
    const ArpadCell cell = { keep(table, text), "", { ARPAD_VALUE_WORDS } };

    g_array_append_val(table->cells, cell);
}

void
arpad_table_add_figure(ArpadTable *table, ArpadText figure)
{
    const ArpadCell cell = { keep(table, figure.str), "", figure.value };

    g_array_append_val(table->cells, cell);
}

void
arpad_table_mark_cell(ArpadTable *table, const char *sign)
{
    ArpadCell *cell = &g_array_index(table->cells, ArpadCell, table->cells->len - 1);
    g_autofree char *marks = g_strconcat(cell->marks, sign, NULL);

    cell->marks = g_string_chunk_insert_const(table->strings, marks);
}

ArpadExtent
arpad_table_measure_cell(const ArpadTable *table, guint row, guint column, ArpadMeasureFunc measure,
                         gpointer data)
{
    const ArpadCell *cell = arpad_table_get_cell(table, row, column);
    const ArpadColumnKind kind = arpad_table_get_column(table, column)->kind;
    const bool has_units = kind == ARPAD_COLUMN_FIGURES || kind == ARPAD_COLUMN_KEY_FIGURES;
    const double fraction = has_units ? measure(find_fraction(cell->text), data) : 0;

    return (ArpadExtent){
        .whole = measure(cell->text, data) - fraction,
        .fraction = fraction,
        .tail = fraction + measure(cell->marks, data),
    };
}

ArpadExtent
arpad_table_measure_column(const ArpadTable *table, guint column, ArpadMeasureFunc measure,
                           gpointer data)
{
    ArpadExtent most = { 0 };

    for (guint row = 0; row < arpad_table_count_rows(table); row++) {
        const ArpadExtent extent = arpad_table_measure_cell(table, row, column, measure, data);

        most.whole = MAX(most.whole, extent.whole);
        most.fraction = MAX(most.fraction, extent.fraction);
        most.tail = MAX(most.tail, extent.tail);
    }
    return most;
}
