/* The cells of one sheet of a workbook, row by row. */
#include "arpad-date-text.h"
#include "arpad-lines.h"
#include "arpad-workbook.h"

#include <math.h>

enum {
    MINUTES_A_DAY = 24 * 60
};

typedef enum {
    CELL_NUMBER,
    CELL_SHARED,
    CELL_TRUTH,
    CELL_TEXT,
} CellType;

/* A cell whose text is in the row's own buffer, which may still move. */
typedef struct {
    guint column;
    gsize start;
    gsize length;
} OwnCell;

typedef struct {
    const ArpadWorkbook *workbook;
    ArpadRowFunc take;
    gpointer data;

    guint number;
    ArpadSlice cells[ARPAD_MAX_COLUMNS]; /* the first `count` are set */
    guint count;
    GArray *own_cells;
    GString *text;

    /* Of the cell at hand. */
    guint column; /* from 1 */
    CellType type;
    ArpadNumberStyle style;
    gsize start;
    bool has_formula; /* which its text is, until a value comes */
    bool in_phonetics;
} Reader;

static guint64
to_whole(const char *text)
{
    guint64 value = 0;

    for (; g_ascii_isdigit(*text) && value < G_MAXUINT32; text++)
        value = 10 * value + (*text - '0');
    return value;
}

/* “AB12” is in column 28. */
static guint
to_column(const char *place)
{
    guint column = 0;

    for (; g_ascii_isalpha(*place) && column <= ARPAD_MAX_COLUMNS; place++)
        column = 26 * column + (*place | ('a' - 'A')) - 'a' + 1;
    return column;
}

static CellType
to_type(const char *type)
{
    if (type[0] == '\0' || type[1] != '\0')
        return CELL_TEXT;
    return type[0] == 's'   ? CELL_SHARED
           : type[0] == 'n' ? CELL_NUMBER
           : type[0] == 'b' ? CELL_TRUTH
                            : CELL_TEXT;
}

static void
start_cell(Reader *reader, const char **names, const char **values)
{
    const GArray *styles = reader->workbook->styles;

    reader->column++;
    reader->type = CELL_NUMBER;
    reader->style = ARPAD_NUMBER_PLAIN;
    reader->start = reader->text->len;
    reader->has_formula = false;
    for (guint i = 0; names[i] != NULL; i++) {
        if (names[i][1] != '\0')
            continue;
        if (names[i][0] == 'r' && to_column(values[i]) > 0)
            reader->column = to_column(values[i]);
        else if (names[i][0] == 't')
            reader->type = to_type(values[i]);
        else if (names[i][0] == 's' && to_whole(values[i]) < styles->len)
            reader->style = g_array_index(styles, ArpadNumberStyle, to_whole(values[i]));
    }
}

static bool
start_element(gpointer data, const char *element, const char **names, const char **values,
              GError **error)
{
    Reader *reader = data;

    if (element[0] == 'c' && element[1] == '\0') {
        start_cell(reader, names, values);
    } else if (strcmp(element, "row") == 0) {
        const char *given = arpad_attribute(names, values, "r");
        const guint64 number = MAX(given != NULL ? to_whole(given) : 0, reader->number + 1);

        if (number > G_MAXINT)
            return arpad_package_refuse_damage(error);
        reader->number = number;
        reader->column = 0;
    } else if (strcmp(element, "rPh") == 0) {
        reader->in_phonetics = true;
    }
    return true;
}

/* In place of the number that ends the text. A spreadsheet shows 15 digits, and saves 17. */
static void
format_number(Reader *reader)
{
    GString *text = reader->text;
    const char *digits = text->str + reader->start;
    char *end = NULL;
    char shown[G_ASCII_DTOSTR_BUF_SIZE];

    if (reader->style == ARPAD_NUMBER_PLAIN && digits[strspn(digits, "0123456789")] == '\0')
        return;

    const double number = g_ascii_strtod(digits, &end);
    const guint64 minutes = number >= 0 && number < 1e7 ? llround(number * MINUTES_A_DAY) : 0;
    const ArpadDate date =
        reader->style == ARPAD_NUMBER_DATE && number >= 2 && number < 1e7
            ? arpad_date_from_serial((guint64)(number + 1e-9), reader->workbook->dates_from_1904)
            : 0;

    if (end == digits || *end != '\0')
        return;
    g_string_truncate(text, reader->start);
    if (date != 0)
        g_string_append(text, arpad_date_to_iso(date).str);
    else if (reader->style == ARPAD_NUMBER_TIME && minutes > 0)
        g_string_append_printf(text, "%02u:%02u", (guint)(minutes / 60), (guint)(minutes % 60));
    else
        g_string_append(text, g_ascii_formatd(shown, sizeof shown, "%.15g", number));
}

static bool
get_shared(const Reader *reader, ArpadSlice *cell, GError **error)
{
    const GArray *ends = reader->workbook->string_ends;
    const char *strings = reader->workbook->strings->str;
    guint64 index = 0;

    if (!arpad_slice_to_whole(*cell, &index) || index >= ends->len)
        return arpad_package_refuse_damage(error);
    *cell = arpad_slice(strings + (index > 0 ? g_array_index(ends, guint, index - 1) : 0),
                        strings + g_array_index(ends, guint, index));
    return true;
}

static ArpadSlice
get_own_text(const Reader *reader)
{
    const GString *text = reader->text;

    return arpad_slice_trim(arpad_slice(text->str + reader->start, text->str + text->len));
}

static bool
end_cell(Reader *reader, GError **error)
{
    const CellType type = reader->has_formula ? CELL_TEXT : reader->type;

    if (type == CELL_NUMBER)
        format_number(reader);

    ArpadSlice cell = get_own_text(reader);

    if (type == CELL_SHARED && cell.len > 0 && !get_shared(reader, &cell, error))
        return false;
    if (cell.len == 0 || reader->column == 0)
        return true;
    if (!arpad_check_column_count(MAX(reader->column, reader->own_cells->len + 1), error) ||
        !arpad_lines_check_length(reader->text->len, error))
        return false;
    if (type == CELL_TRUTH)
        cell = arpad_slice_of(arpad_slice_is(cell, "0") ? "FALSE" : "TRUE");
    else if (type != CELL_SHARED)
        g_array_append_vals(
            reader->own_cells,
            &(OwnCell){ reader->column - 1, cell.str - reader->text->str, cell.len }, 1);
    while (reader->count < reader->column)
        reader->cells[reader->count++] = (ArpadSlice){ "", 0 };
    reader->cells[reader->column - 1] = cell;
    return true;
}

static bool
end_row(Reader *reader, GError **error)
{
    const ArpadRow row = { reader->cells, reader->count, reader->number };

    for (guint i = 0; i < reader->own_cells->len; i++) {
        const OwnCell *own = &g_array_index(reader->own_cells, OwnCell, i);

        reader->cells[own->column] = (ArpadSlice){ reader->text->str + own->start, own->length };
    }

    const bool more = row.count == 0 || reader->take(reader->data, &row, error);

    g_array_set_size(reader->own_cells, 0);
    g_string_truncate(reader->text, 0);
    reader->start = 0;
    reader->count = 0;
    return more;
}

/* The value of a formula that gives a text may be empty. */
static bool
add_value(Reader *reader, const GString *text, GError **error)
{
    if (reader->has_formula && (text->len > 0 || reader->type == CELL_TEXT)) {
        g_string_truncate(reader->text, reader->start);
        reader->has_formula = false;
    }
    return arpad_workbook_add_text(reader->text, reader->start, text, error);
}

static bool
end_element(gpointer data, const char *element, const GString *text, GError **error)
{
    Reader *reader = data;

    if (element[0] == '\0' || element[1] != '\0') {
        reader->in_phonetics &= strcmp(element, "rPh") != 0;
        return strcmp(element, "row") != 0 || end_row(reader, error);
    }
    if (element[0] == 'c') {
        const bool ok = end_cell(reader, error);

        reader->start = reader->text->len;
        return ok;
    }
    if (element[0] == 'f') {
        reader->has_formula = true;
        g_string_append_c(reader->text, '=');
        return arpad_workbook_add_text(reader->text, reader->start, text, error);
    }
    return (element[0] != 'v' && (element[0] != 't' || reader->in_phonetics)) ||
           add_value(reader, text, error);
}

bool
arpad_workbook_read_rows(const ArpadWorkbook *workbook, const ArpadWorksheet *sheet,
                         ArpadRowFunc take, gpointer data, ArpadProgress *progress, GError **error)
{
    static const ArpadPartReader part = { start_element, end_element };
    g_autoptr(GArray) own_cells = g_array_new(FALSE, FALSE, sizeof(OwnCell));
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Reader *reader = g_new0(Reader, 1);

    reader->workbook = workbook;
    reader->take = take;
    reader->data = data;
    reader->own_cells = own_cells;
    reader->text = text;
    return arpad_package_read(workbook->package, sheet->path, &part, reader, progress, error);
}
