/* The list in fixed columns, whose places the header gives. */
#include "arpad-list-rows.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    /* The columns that are no cell. */
    COLUMN_OTHER_TITLES = ARPAD_N_LIST_CELLS,
    COLUMN_FLAG,
    N_COLUMNS,
    /* How far a long name or a long row of titles is taken to push the rest of its row. */
    LONGEST_SHIFT = 100,
};

/* In bytes. A column that the list lacks ends at 0. */
typedef struct {
    gsize start;
    gsize end;
} Column;

typedef struct {
    Column columns[N_COLUMNS];
    ArpadDate month;
} Layout;

typedef struct {
    ArpadListRows *rows;
    Layout layout;
    bool has_header;
    guint cut_line; /* the last row so far, if it ends early */
} Reader;

static const char *const headings[N_COLUMNS] = {
    [ARPAD_LIST_CELL_ID] = "id",
    [ARPAD_LIST_CELL_NAME] = "name",
    [ARPAD_LIST_CELL_FEDERATION] = "fed",
    [ARPAD_LIST_CELL_SEX] = "sex",
    [ARPAD_LIST_CELL_TITLE] = "tit",
    [ARPAD_LIST_CELL_WOMEN_TITLE] = "wtit",
    [ARPAD_LIST_CELL_RATING] = "srtng",
    [ARPAD_LIST_CELL_GAMES] = "sgm",
    [ARPAD_LIST_CELL_K] = "sk",
    [ARPAD_LIST_CELL_RAPID_RATING] = "rrtng",
    [ARPAD_LIST_CELL_RAPID_GAMES] = "rgm",
    [ARPAD_LIST_CELL_RAPID_K] = "rk",
    [ARPAD_LIST_CELL_BLITZ_RATING] = "brtng",
    [ARPAD_LIST_CELL_BLITZ_GAMES] = "bgm",
    [ARPAD_LIST_CELL_BLITZ_K] = "bk",
    [ARPAD_LIST_CELL_BIRTH] = "b-day",
    [COLUMN_OTHER_TITLES] = "otit",
    [COLUMN_FLAG] = "flag",
};

static bool
is_header(ArpadSlice line)
{
    line = arpad_list_trim(line.str, arpad_slice_end(line));
    return arpad_slice_starts(line, "id number") || arpad_slice_starts(line, "id_number");
}

/* Empty if there is none. */
static ArpadSlice
find_header(ArpadSlice head)
{
    while (head.len > 0) {
        const ArpadSlice line = arpad_slice_cut(&head, "\r\n");

        if (is_header(line))
            return line;
    }
    return head;
}

/* N_COLUMNS for one that is not read. */
static int
identify_column(ArpadSlice word)
{
    int column = 0;

    if (arpad_list_read_month(word) != 0)
        return ARPAD_LIST_CELL_RATING;
    if (arpad_slice_is(word, "gms"))
        return ARPAD_LIST_CELL_GAMES;
    if (arpad_slice_is(word, "k"))
        return ARPAD_LIST_CELL_K;
    if (arpad_slice_is(word, "id_number"))
        return ARPAD_LIST_CELL_ID;
    while (column < N_COLUMNS && !arpad_slice_is(word, headings[column]))
        column++;
    return column;
}

static bool
has_column(const Layout *layout, int column)
{
    return layout->columns[column].end != 0;
}

static bool
check_layout(const Layout *layout, GError **error)
{
    static const int needed[] = { ARPAD_LIST_CELL_ID,         ARPAD_LIST_CELL_NAME,
                                  ARPAD_LIST_CELL_FEDERATION, ARPAD_LIST_CELL_RATING,
                                  ARPAD_LIST_CELL_K,          ARPAD_LIST_CELL_BIRTH };

    if (!has_column(layout, ARPAD_LIST_CELL_K))
        return arpad_list_refuse_old(error);
    for (guint i = 0; i < G_N_ELEMENTS(needed); i++) {
        if (!has_column(layout, needed[i]) ||
            (i > 0 && layout->columns[needed[i]].start < layout->columns[needed[i - 1]].start))
            return arpad_refuse(error, _("The list’s header lacks some of FIDE’s columns, or has "
                                         "them in another order."));
    }
    return true;
}

static bool
read_header(ArpadSlice line, Layout *layout, GError **error)
{
    ArpadSlice rest = arpad_list_trim(line.str, arpad_slice_end(line));
    Column *open = NULL;

    *layout = (Layout){ 0 };
    if (g_strstr_len(rest.str, (gssize)rest.len, "  ") == NULL)
        return arpad_refuse(error, _("The list’s columns are not lined up with spaces. Use the "
                                     "file as it was downloaded."));
    while (rest.len > 0) {
        const ArpadSlice word = arpad_slice_cut(&rest, " ");
        const int column = identify_column(word);

        if (word.len == 0 || arpad_slice_is(word, "number"))
            continue;
        if (open != NULL)
            open->end = word.str - line.str;
        open = column < N_COLUMNS ? &layout->columns[column] : NULL;
        if (open != NULL)
            *open = (Column){ word.str - line.str, ARPAD_MAX_LINE };
        if (column == ARPAD_LIST_CELL_RATING)
            layout->month = arpad_list_read_month(word);
    }
    return check_layout(layout, error);
}

static inline char
char_at(ArpadSlice line, gsize place)
{
    return (char)(place < line.len ? line.str[place] : ' ');
}

static inline ArpadSlice
cut(ArpadSlice line, Column column, gsize shift)
{
    return arpad_list_trim(line.str + MIN(column.start + shift, line.len),
                           line.str + MIN(column.end + shift, line.len));
}

static bool
has_digit(ArpadSlice text)
{
    for (gsize i = 0; i < text.len; i++) {
        if (text.str[i] >= '0' && text.str[i] <= '9')
            return true;
    }
    return false;
}

static bool
is_federation_at(ArpadSlice line, gsize place)
{
    const char sex = char_at(line, place + 4);

    return g_ascii_isupper(char_at(line, place)) && g_ascii_isupper(char_at(line, place + 1)) &&
           g_ascii_isupper(char_at(line, place + 2)) && char_at(line, place + 3) == ' ' &&
           (sex == 'M' || sex == 'F' || sex == ' ') && char_at(line, place + 5) == ' ';
}

/* A name pushes the rest along if it is too long, or has letters of several bytes. */
static gsize
find_name_shift(const Layout *layout, ArpadSlice line)
{
    const gsize start = layout->columns[ARPAD_LIST_CELL_FEDERATION].start;
    const gsize end = layout->columns[ARPAD_LIST_CELL_SEX].start;

    for (gsize shift = 0; shift < LONGEST_SHIFT && start + shift < line.len; shift++) {
        if (is_federation_at(line, start + shift))
            return shift;
        /* Without a federation, a title must not be taken for one. */
        if (shift == 0 && char_at(line, end - 1) == ' ' && char_at(line, end + 1) == ' ' &&
            (char_at(line, end) == 'M' || char_at(line, end) == 'F'))
            break;
    }
    return 0;
}

/* Whether the numbers are this far to the right of their headings: each lies within one column and
 * makes sense there, and no other is before or behind them. */
static bool
read_numbers(const Reader *reader, ArpadSlice line, gsize name_shift, gsize shift,
             ArpadListRow *row, ArpadListed *listed)
{
    const Column *columns = reader->layout.columns;
    const Column before = { columns[ARPAD_LIST_CELL_FEDERATION].start + name_shift,
                            columns[ARPAD_LIST_CELL_RATING].start + shift };

    if (has_digit(cut(line, before, 0)) || has_digit(cut(line, columns[COLUMN_FLAG], shift)))
        return false;
    for (int cell = ARPAD_LIST_CELL_RATING; cell <= ARPAD_LIST_CELL_BIRTH; cell++) {
        const gsize end = columns[cell].end + shift;

        row->cells[cell] = cut(line, columns[cell], shift);
        if (row->cells[cell].len > 0 && char_at(line, end - 1) != ' ' && char_at(line, end) != ' ')
            return false;
    }
    return arpad_list_rows_read_numbers(reader->rows, row, listed);
}

/* Too many titles may push the numbers along. They are believed if they can be read in one way. */
static bool
read_pushed_numbers(const Reader *reader, ArpadSlice line, gsize name_shift, ArpadListRow *row,
                    ArpadListed *listed)
{
    const Column titles = reader->layout.columns[COLUMN_OTHER_TITLES];
    gsize overflow = 0;
    bool found = false;

    if (titles.end == 0 || char_at(line, titles.end + name_shift - 1) == ' ')
        return false;
    while (overflow < LONGEST_SHIFT && char_at(line, titles.end + name_shift + overflow) != ' ')
        overflow++;
    for (gsize push = 1; push <= overflow + 1; push++) {
        ArpadListed trial;

        if (!read_numbers(reader, line, name_shift, name_shift + push, row, &trial))
            continue;
        if (found && (trial.birth_year != listed->birth_year ||
                      memcmp(trial.ratings, listed->ratings, sizeof trial.ratings) != 0))
            return false;
        *listed = trial;
        found = true;
    }
    if (found)
        arpad_notes_add(reader->rows->notes, row->line,
                        _("The titles overflow their column. The figures were read behind them."));
    return found;
}

static bool
read_row(Reader *reader, ArpadSlice line, guint number, GError **error)
{
    const Column *columns = reader->layout.columns;
    const gsize shift = find_name_shift(&reader->layout, line);
    const Column name = { columns[ARPAD_LIST_CELL_NAME].start,
                          columns[ARPAD_LIST_CELL_NAME].end + shift };
    ArpadListRow row;
    ArpadListed listed;

    row.line = number;
    row.cells[ARPAD_LIST_CELL_ID] = cut(line, columns[ARPAD_LIST_CELL_ID], 0);
    row.cells[ARPAD_LIST_CELL_NAME] = cut(line, name, 0);
    for (int cell = ARPAD_LIST_CELL_FEDERATION; cell < ARPAD_LIST_CELL_RATING; cell++)
        row.cells[cell] = cut(line, columns[cell], shift);

    /* An editor may strip the blanks at a row's end, but every row has a birth year, if only 0. */
    const gsize birth = columns[ARPAD_LIST_CELL_BIRTH].start + shift;
    const bool whole = line.len >= birth + strlen("1990") || char_at(line, birth) == '0';
    const bool sure = whole && (read_numbers(reader, line, shift, shift, &row, &listed) ||
                                read_pushed_numbers(reader, line, shift, &row, &listed));

    reader->cut_line = !whole && g_ascii_isdigit(line.str[0]) ? number : 0;
    return arpad_list_rows_add(reader->rows, &row, sure ? &listed : NULL, error);
}

static bool
read_line(gpointer data, ArpadSlice line, guint number, GError **error)
{
    Reader *reader = data;
    Layout layout;

    if (line.len > 0 && g_ascii_isdigit(line.str[0]))
        return !reader->has_header || read_row(reader, line, number, error);
    if (!is_header(line))
        return !reader->has_header || arpad_list_trim(line.str, arpad_slice_end(line)).len == 0 ||
               read_row(reader, line, number, error);

    if (!read_header(line, &layout, error))
        return false;
    if (reader->has_header &&
        (layout.month != reader->layout.month ||
         memcmp(layout.columns, reader->layout.columns, sizeof layout.columns) != 0))
        return arpad_refuse(error, _("Another list starts here. Give each a file of its own."));
    reader->layout = layout;
    reader->has_header = true;
    return true;
}

bool
arpad_list_txt_recognise(ArpadSlice head)
{
    return find_header(head).len > 0;
}

bool
arpad_list_txt_survey(ArpadSlice head, ArpadListLabel *label, GError **error)
{
    Layout layout;

    if (!read_header(find_header(head), &layout, error))
        return false;
    if (layout.month != 0) {
        label->month = layout.month;
        label->month_clue = ARPAD_LIST_CLUE_CONTENT;
    } else {
        label->combined = has_column(&layout, ARPAD_LIST_CELL_RAPID_RATING);
        label->type_clue = ARPAD_LIST_CLUE_CONTENT;
    }
    return true;
}

bool
arpad_list_txt_read(ArpadListRows *rows, GError **error)
{
    Reader reader = { rows };

    if (!arpad_lines_read_all(rows->lines, read_line, &reader, error))
        return false;
    arpad_lines_blame(rows->lines, reader.cut_line);
    return reader.cut_line == 0 || arpad_list_refuse_cut(error);
}
