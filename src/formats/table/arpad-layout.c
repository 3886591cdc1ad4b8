#include "arpad-layout.h"

#include "arpad-cell-text.h"
#include "arpad-cross-cell.h"

enum {
    SHOWN_CELLS = 3
};

static const ArpadRow *
get_row(const GPtrArray *rows, guint index)
{
    return g_ptr_array_index(rows, index);
}

static bool
has_name_head(const ArpadRow *row)
{
    for (guint i = 0; i < row->count; i++) {
        if (arpad_meaning_is_name(arpad_head_read(row->cells[i]).meaning))
            return true;
    }
    return false;
}

/* Whether it is a figure, a date or a result. */
static bool
is_data(ArpadSlice cell)
{
    ArpadResult result;
    ArpadCardEntry entry;

    return arpad_slice_only(cell, "0123456789-/.,: ") || arpad_cell_to_scores(cell, &result) ||
           arpad_slice_is(cell, "½") ||
           (arpad_cell_to_card_entry(cell, &entry) && entry.opponent != 0);
}

/* The heads 1, 2, 3 are none, in any order, and nor are 1, 1, 2, 2. */
static bool
has_data(const ArpadRow *row)
{
    guint count = 0;
    guint most = 0;
    guint sum = 0;

    for (guint i = 0; i < row->count; i++) {
        const ArpadHead head = arpad_head_read(row->cells[i]);

        if (head.rank != ARPAD_HEAD_UNKNOWN)
            continue;
        if (i > 0 && head.number != 0) {
            count++;
            most = MAX(most, head.number);
            sum += head.number;
        } else if (is_data(row->cells[i])) {
            return true;
        }
    }
    return count > 0 && (most < 2 || count % most != 0 || 2 * sum != count * (most + 1));
}

/* Whether the row has a word above data, and not one such as “draw” or “unrated”. */
static bool
is_unlike_next(const ArpadRow *row, const ArpadRow *next)
{
    for (guint i = 0; i < row->count; i++) {
        const ArpadSlice cell = row->cells[i];
        ArpadResult result;
        ArpadCardEntry entry;
        double rating = 0;

        if (is_data(arpad_row_get(next, i)) &&
            (arpad_head_read(cell).number == 2 ||
             !(arpad_cell_to_result(cell, &result) || arpad_cell_to_rating(cell, &rating) ||
               arpad_cell_to_card_entry(cell, &entry))))
            return true;
    }
    return false;
}

/* Titles are narrower than this many cells, and the table's own rows mostly are not. */
static guint
find_least_filled(const GPtrArray *sample)
{
    guint most = 0;

    for (guint i = 0; i < sample->len; i++)
        most = MAX(most, arpad_row_count_filled(get_row(sample, i)));
    return most < 2 ? 1 : CLAMP((most + 1) / 2, 2, 4);
}

/* For a table with one known head or none: its first wide row, if that is unlike the next. */
static void
find_unknown_header(ArpadLayout *layout, guint least_filled)
{
    const GPtrArray *sample = layout->sample;

    for (guint i = 0; i < sample->len; i++) {
        const ArpadRow *row = get_row(sample, i);

        if (arpad_cell_is_comment(row->cells[0]) || arpad_row_count_filled(row) < least_filled ||
            (least_filled == 1 && !has_name_head(row)))
            continue;
        layout->first_row = row->number;
        if (!has_data(row) &&
            (has_name_head(row) ||
             (i + 1 < sample->len && is_unlike_next(row, get_row(sample, i + 1))))) {
            layout->header = row;
            layout->n_heads = arpad_heads_count(row);
        }
        return;
    }
}

/* The first row with the most heads, of those above the data. */
static void
find_header(ArpadLayout *layout)
{
    const guint least_filled = find_least_filled(layout->sample);

    for (guint i = 0; i < layout->sample->len; i++) {
        const ArpadRow *row = get_row(layout->sample, i);
        const guint count = arpad_heads_count(row);

        if (count >= 2 && count > layout->n_heads && (count > 2 || !has_data(row))) {
            layout->header = row;
            layout->n_heads = count;
        } else if (layout->header != NULL && has_name_head(layout->header) &&
                   arpad_row_count_filled(row) >= 2) {
            break;
        }
    }
    if (layout->header == NULL)
        find_unknown_header(layout, least_filled);
    if (layout->header != NULL)
        layout->first_row = layout->header->number + 1;
}

static void
find_body(ArpadLayout *layout)
{
    const guint least_filled = MIN(2, find_least_filled(layout->sample));

    for (guint i = 0; i < layout->sample->len; i++) {
        const ArpadRow *row = get_row(layout->sample, i);
        const ArpadSlice first = arpad_row_first_filled(row);
        guint width = row->count;

        if (row != layout->header) {
            if (row->number < layout->first_row || arpad_row_count_filled(row) < least_filled ||
                arpad_cell_is_comment(first) || arpad_cell_is_footer(first) ||
                (layout->n_heads >= 2 && arpad_heads_count(row) == layout->n_heads &&
                 !has_data(row)))
                continue;
            g_ptr_array_add(layout->body, (gpointer)row);
        }
        while (row->cells[width - 1].len == 0)
            width--;
        layout->width = MAX(layout->width, width);
    }
}

static ArpadContent
find_content(const ArpadLayout *layout)
{
    ArpadMeaning sides[2];

    if (arpad_layout_find_sides(layout, sides))
        return ARPAD_CONTENT_GAMES;
    if (!arpad_layout_has(layout, ARPAD_MEANING_NAME) &&
        !arpad_layout_has(layout, ARPAD_MEANING_LAST_NAME) &&
        !arpad_layout_has(layout, ARPAD_MEANING_FIRST_NAME))
        return ARPAD_CONTENT_OTHER_TABLE;
    if (arpad_layout_has(layout, ARPAD_MEANING_ROUND_CELL) ||
        arpad_layout_has(layout, ARPAD_MEANING_MATRIX_CELL))
        return ARPAD_CONTENT_CROSSTABLE;
    return ARPAD_CONTENT_PLAYERS;
}

static void
index_meanings(ArpadLayout *layout)
{
    for (guint i = 0; i < ARPAD_N_MEANINGS; i++)
        layout->at[i] = ARPAD_NO_COLUMN;
    for (guint i = layout->width; i-- > 0;)
        layout->at[layout->columns[i].meaning] = i;
    layout->content = find_content(layout);
}

ArpadLayout *
arpad_layout_new(GPtrArray *sample)
{
    ArpadLayout *layout = g_new0(ArpadLayout, 1);

    layout->sample = sample;
    layout->body = g_ptr_array_new();
    find_header(layout);
    find_body(layout);
    layout->columns = g_new0(ArpadLayoutColumn, layout->width + 1);
    for (guint i = 0; i < layout->width && layout->header != NULL; i++) {
        layout->columns[i].head = arpad_head_read(arpad_row_get(layout->header, i));
        layout->columns[i].meaning = layout->columns[i].head.meaning;
    }
    index_meanings(layout);
    arpad_layout_guess(layout);
    index_meanings(layout);
    return layout;
}

void
arpad_layout_free(ArpadLayout *layout)
{
    g_ptr_array_unref(layout->body);
    g_ptr_array_unref(layout->sample);
    g_free(layout->columns);
    g_free(layout);
}

void
arpad_layout_set(ArpadLayout *layout, guint column, ArpadMeaning meaning)
{
    const ArpadMeaning old = layout->columns[column].meaning;

    layout->columns[column].meaning = meaning;
    if (layout->at[old] == column) {
        guint next = column;

        while (next < layout->width && layout->columns[next].meaning != old)
            next++;
        layout->at[old] = next < layout->width ? next : ARPAD_NO_COLUMN;
    }
    layout->at[meaning] = MIN(layout->at[meaning], column);
    layout->content = find_content(layout);
}

void
arpad_layout_choose(ArpadLayout *layout, const GArray *meanings)
{
    for (guint i = 0; i < layout->width; i++) {
        layout->columns[i].meaning =
            i < meanings->len ? g_array_index(meanings, ArpadMeaning, i) : ARPAD_MEANING_NONE;
        layout->columns[i].guessed = false;
    }
    index_meanings(layout);
}

static char *
show_cells(const ArpadLayout *layout, guint column)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0, count = 0; i < layout->body->len && count < SHOWN_CELLS; i++) {
        g_autofree char *shown = arpad_cell_show(arpad_row_get(get_row(layout->body, i), column));

        if (*shown != '\0')
            g_string_append_printf(text, "%s%s", count++ > 0 ? " · " : "", shown);
    }
    return g_string_free(text, FALSE);
}

void
arpad_layout_fill_survey(const ArpadLayout *layout, ArpadSurvey *survey)
{
    survey->content = layout->content;
    for (guint i = 0; i < layout->width; i++) {
        const ArpadSurveyColumn column = {
            .head = layout->header != NULL ? arpad_cell_show(arpad_row_get(layout->header, i))
                                           : g_strdup(""),
            .sample = show_cells(layout, i),
            .meaning = layout->columns[i].meaning,
        };

        g_array_append_val(survey->columns, column);
    }
}

static int
compare_numbers(gconstpointer a, gconstpointer b, gpointer data)
{
    const ArpadLayoutColumn *columns = data;

    return (int)columns[*(const guint *)a].head.number -
           (int)columns[*(const guint *)b].head.number;
}

GArray *
arpad_layout_list_columns(const ArpadLayout *layout, ArpadMeaning meaning)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(guint));
    bool numbered = true;

    for (guint i = 0; i < layout->width; i++) {
        if (layout->columns[i].meaning == meaning) {
            g_array_append_val(found, i);
            numbered &= layout->columns[i].head.number != 0;
        }
    }
    if (numbered)
        g_array_sort_with_data(found, compare_numbers, layout->columns);
    return found;
}

bool
arpad_layout_find_sides(const ArpadLayout *layout, ArpadMeaning sides[2])
{
    static const ArpadMeaning pairs[][2] = {
        { ARPAD_MEANING_WHITE, ARPAD_MEANING_BLACK },
        { ARPAD_MEANING_PLAYER_1, ARPAD_MEANING_PLAYER_2 },
        { ARPAD_MEANING_WINNER, ARPAD_MEANING_LOSER },
    };

    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        sides[0] = pairs[i][0];
        sides[1] = pairs[i][1];
        if (arpad_layout_has(layout, sides[0]) && arpad_layout_has(layout, sides[1]))
            return true;
    }
    return false;
}

char *
arpad_layout_name_column(const ArpadLayout *layout, guint column)
{
    if (layout->header != NULL && arpad_row_get(layout->header, column).len > 0)
        return arpad_cell_show(arpad_row_get(layout->header, column));
    return g_strdup_printf("%u", column + 1);
}
