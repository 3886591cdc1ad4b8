#include "arpad-list-rows.h"

#include "arpad-name.h"
#include "arpad-player-text.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    CELLS_OF_A_TYPE = ARPAD_LIST_CELL_RAPID_RATING - ARPAD_LIST_CELL_RATING,
    MOST_DIGITS = 18,
    LOWEST_RATING = 1000, /* that FIDE ever listed */
    LOWEST_K = 10,
    HIGHEST_K = 99,
    MOST_GAMES = 999,
    EARLIEST_BIRTH = 1850,
    LATEST_BIRTH = 9999,
    /* More than these, and more than there are good rows, are not oddities but damage. */
    MOST_ODD_ROWS = 1000,
    NAME_SIZE = ARPAD_MAX_NAME * 4 + 1,
};

/* An empty cell is 0. */
static inline bool
read_number(ArpadSlice cell, guint64 most, guint64 *value)
{
    guint64 number = 0;

    for (gsize i = 0; i < cell.len; i++) {
        const guint digit = (guchar)cell.str[i] - '0';

        if (digit > 9)
            return false;
        number = number * 10 + digit;
    }
    *value = number;
    return cell.len <= MOST_DIGITS && number <= most;
}

static bool
read_rating(const ArpadSlice cells[CELLS_OF_A_TYPE], ArpadListedRating *read)
{
    guint64 rating = 0;
    guint64 games = 0;
    guint64 k = 0;

    if (!read_number(cells[0], (1 << ARPAD_LISTED_RATING_BITS) - 1, &rating) ||
        !read_number(cells[1], MOST_GAMES, &games) || !read_number(cells[2], HIGHEST_K, &k))
        return false;
    *read = (ArpadListedRating){ rating, k };
    return (rating == 0 || rating >= LOWEST_RATING) && (k == 0 || k >= LOWEST_K);
}

/* Up to three letters. Anything else is no code, and leaves it empty. */
static void
read_code(ArpadSlice cell, char code[4])
{
    for (gsize i = 0; cell.len <= 3 && i < cell.len; i++) {
        if (!g_ascii_isalpha(cell.str[i])) {
            code[0] = '\0';
            return;
        }
        code[i] = (char)(cell.str[i] & ~('a' - 'A'));
    }
}

static void
read_title(const ArpadListRow *row, char title[4])
{
    read_code(row->cells[ARPAD_LIST_CELL_TITLE], title);
    if (title[0] == '\0')
        read_code(row->cells[ARPAD_LIST_CELL_WOMEN_TITLE], title);

    const char *renewed = arpad_title_renew(arpad_slice_of(title));

    if (renewed != NULL)
        g_strlcpy(title, renewed, sizeof "WGM");
}

/* Drops stray blanks, control characters and commas. Returns whether what is left is ASCII. */
static bool
copy_name(ArpadSlice cell, char name[NAME_SIZE])
{
    char *end = name;
    guchar bits = 0;

    for (gsize i = 0; i < MIN(cell.len, NAME_SIZE - 1); i++) {
        const guchar c = cell.str[i];

        bits |= c;
        if (c > ',') {
            *end++ = (char)c;
            continue;
        }
        if ((c <= ' ' || c == ',') && end > name && end[-1] == ' ')
            end--;
        if (end > name || (c > ' ' && c != ','))
            *end++ = (char)MAX(c, ' ');
    }
    while (end > name && (end[-1] == ' ' || end[-1] == ','))
        end--;
    *end = '\0';
    return bits < 0x80;
}

static void
read_name(ArpadListRows *rows, const ArpadListRow *row, char name[NAME_SIZE])
{
    if (copy_name(row->cells[ARPAD_LIST_CELL_NAME], name) &&
        row->cells[ARPAD_LIST_CELL_NAME].len <= ARPAD_MAX_NAME)
        return;

    g_autofree char *valid = g_utf8_make_valid(name, -1);
    const glong length = g_utf8_strlen(valid, -1);
    g_autofree char *cut = g_utf8_substring(valid, 0, MIN(length, ARPAD_MAX_NAME));
    g_autofree char *tidy = arpad_name_tidy(cut);

    if (length > ARPAD_MAX_NAME)
        arpad_notes_add(rows->notes, row->line, _("The name is cut to %d characters."),
                        ARPAD_MAX_NAME);
    else if (!g_str_equal(valid, name))
        arpad_notes_add(rows->notes, row->line, _("The name “%s” is not valid UTF-8."), tidy);
    g_strlcpy(name, tidy != NULL ? tidy : "", NAME_SIZE);
}

static bool
count_odd(ArpadListRows *rows, GError **error)
{
    if (++rows->n_odd <= MAX(MOST_ODD_ROWS, rows->n_taken / 2))
        return true;
    return arpad_refuse(error, _("The list is damaged: too many of its rows can’t be read."));
}

bool
arpad_list_rows_read_numbers(const ArpadListRows *rows, const ArpadListRow *row,
                             ArpadListed *listed)
{
    const ArpadSlice *cells = &row->cells[ARPAD_LIST_CELL_RATING];
    guint64 year = 0;

    *listed = (ArpadListed){ 0 };
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        if (!arpad_list_label_has(&rows->label, type))
            continue;
        if (!read_rating(cells, &listed->ratings[type]))
            return false;
        cells += CELLS_OF_A_TYPE;
    }
    if (!read_number(row->cells[ARPAD_LIST_CELL_BIRTH], LATEST_BIRTH, &year))
        return false;
    listed->birth_year = year >= EARLIEST_BIRTH ? year : 0;
    return true;
}

bool
arpad_list_rows_add(ArpadListRows *rows, const ArpadListRow *row, const ArpadListed *numbers,
                    GError **error)
{
    ArpadListed listed = numbers != NULL ? *numbers : (ArpadListed){ 0 };
    char name[NAME_SIZE];

    if (!read_number(row->cells[ARPAD_LIST_CELL_ID], ARPAD_MAX_FIDE_ID, &listed.id) ||
        listed.id == 0) {
        arpad_notes_add(rows->notes, row->line, _("The row has no FIDE ID, and is left out."));
        return count_odd(rows, error);
    }
    if (rows->n_taken++ == ARPAD_MAX_LISTED)
        return arpad_refuse_limit(error, _("A rating list can have at most %d players."),
                                  ARPAD_MAX_LISTED);

    read_name(rows, row, name);
    listed.name = name;
    read_code(row->cells[ARPAD_LIST_CELL_FEDERATION], listed.federation);
    read_title(row, listed.title);
    listed.sex = arpad_sex_read(row->cells[ARPAD_LIST_CELL_SEX]);
    if (numbers == NULL) {
        for (int type = 0; type < ARPAD_N_LIST_TYPES; type++)
            listed.ratings[type].doubtful = arpad_list_label_has(&rows->label, type);
        arpad_notes_add(rows->notes, row->line,
                        _("The figures of “%s” can’t be read for certain, and are never used."),
                        name);
        if (!count_odd(rows, error))
            return false;
    }
    return rows->take(rows->data, &listed, error);
}

bool
arpad_list_refuse_old(GError **error)
{
    return arpad_refuse(error, _("The list gives no K, as FIDE’s lists did not before 2012. Use a "
                                 "later one."));
}

bool
arpad_list_refuse_cut(GError **error)
{
    return arpad_refuse(error, _("The list is cut short. Download it again."));
}
