/* A player's line in a TRF. */
#include "arpad-date-text.h"
#include "arpad-player-text.h"
#include "arpad-refusal.h"
#include "arpad-trf.h"

#include <glib/gi18n.h>

enum {
    NAME_COLUMN = 15,
    AFTER_NAME_COLUMN = 48,
    MISFIT_PENALTY = 4,
};

/* From the name's end to the end of round 1: 9 is a digit, A a letter and ? anything. */
static const char layout[] = " 9999 AAA 99999999999 ?????????? 99.9 9999  9999 ? ?  ";

G_STATIC_ASSERT(AFTER_NAME_COLUMN + sizeof layout - 1 ==
                ARPAD_TRF_ROUND_COLUMN + ARPAD_TRF_ROUND_WIDTH);

/* How well the text suits the columns that follow a name. */
static int
rate_fit(ArpadSlice text)
{
    int fit = 0;

    for (gsize i = 0; i < MIN(text.len, strlen(layout)); i++) {
        const char c = text.str[i];

        if (c == ' ' || layout[i] == '?')
            continue;
        if (layout[i] == '9'   ? g_ascii_isdigit(c)
            : layout[i] == 'A' ? g_ascii_isalpha(c)
                               : c == '.')
            fit++;
        else
            fit -= MISFIT_PENALTY;
    }
    return fit;
}

/* Some programs pad a name to 33 characters and others to 33 bytes, so what follows decides. */
static gsize
find_name_end(ArpadSlice line)
{
    const gsize by_bytes = MIN(line.len, AFTER_NAME_COLUMN - 1);
    gsize by_characters = 0;

    for (guint column = 1; column < AFTER_NAME_COLUMN && by_characters < line.len; column++)
        by_characters = g_utf8_next_char(line.str + by_characters) - line.str;
    if (by_bytes == by_characters || (line.str[by_bytes] & 0xc0) == 0x80)
        return by_characters;
    return rate_fit(arpad_slice_skip(line, by_bytes)) >
                   rate_fit(arpad_slice_skip(line, by_characters))
               ? by_bytes
               : by_characters;
}

static bool
is_blank(ArpadSlice line, gsize first, gsize last)
{
    return arpad_trf_columns(line, first, last).len == 0;
}

/* A blank field is 0. */
static bool
read_whole(ArpadSlice field, guint64 *value)
{
    *value = 0;
    return field.len == 0 || arpad_slice_to_whole(field, value);
}

/* Neither of these bears on a result, so one that can't be read is only a note. */
static void
read_id_and_birth(ArpadSlice line, guint number, ArpadPlayer *player, ArpadNotes *notes)
{
    const ArpadSlice id = arpad_trf_columns(line, 58, 68);
    const ArpadSlice birth = arpad_trf_columns(line, 70, 79);
    g_autofree char *text = g_strndup(birth.str, birth.len);

    if (!read_whole(id, &player->fide_id) && !arpad_slice_only(id, "-"))
        arpad_notes_add(notes, number, _("The FIDE id “%.*s” is not a number, and is left out."),
                        ARPAD_SLICE_ARGS(id));
    if (birth.len > 0 && !arpad_slice_only(birth, "0./-? ") &&
        arpad_date_parse_day_first(text, &player->birth) != ARPAD_DATE_READ)
        arpad_notes_add(notes, number, _("The birth date “%s” can’t be read, and is left out."),
                        text);
}

static bool
read_result(char code, ArpadCardEntry *cell)
{
    /* Each lists a loss, a draw and a win. Without an opponent, any of them is a bye. */
    static const struct {
        char codes[ARPAD_N_SCORES];
        ArpadGameKind kind;
    } results[] = {
        { { '0', '=', '1' }, ARPAD_GAME_PLAYED }, { { 'l', 'd', 'w' }, ARPAD_GAME_NOT_RATED },
        { { '-', 0, '+' }, ARPAD_GAME_FORFEIT },  { { 'z', 'h', 'f' }, ARPAD_GAME_BYE },
        { { 0, 0, 'u' }, ARPAD_GAME_BYE },
    };

    cell->paired = cell->opponent != 0;
    for (guint i = 0; i < G_N_ELEMENTS(results); i++) {
        const char *found = memchr(results[i].codes, code, ARPAD_N_SCORES);

        if (found != NULL) {
            cell->paired = true;
            cell->kind = cell->opponent != 0 ? results[i].kind : ARPAD_GAME_BYE;
            cell->score = (ArpadScore)(found - results[i].codes);
            return cell->opponent == 0 || cell->kind != ARPAD_GAME_BYE;
        }
    }
    return code == ' ' || code == '?';
}

static char
read_letter(ArpadSlice text, gsize column)
{
    if (is_blank(text, column, column))
        return ' ';
    return g_ascii_tolower(text.str[column - 1]);
}

static bool
read_cell(ArpadSlice text, ArpadCardEntry *cell)
{
    const char colour = read_letter(text, 6);
    guint64 opponent = 0;

    if (!read_whole(arpad_trf_columns(text, 1, 4), &opponent) || !is_blank(text, 5, 5) ||
        !is_blank(text, 7, 7) || !is_blank(text, 9, 10) || strchr("wb- ", colour) == NULL)
        return false;
    cell->opponent = opponent;
    if (g_ascii_isalpha(colour))
        cell->colour = colour;
    return read_result(read_letter(text, 8), cell);
}

static bool
read_cells(ArpadSlice line, GArray *cells, GError **error)
{
    const ArpadSlice all = arpad_slice_trim(line);

    line.len = arpad_slice_end(all) - line.str;
    for (gsize column = ARPAD_TRF_ROUND_COLUMN; column <= line.len;
         column += ARPAD_TRF_ROUND_WIDTH) {
        ArpadCardEntry cell = { 0 };

        if (!arpad_check_round(cells->len + 1, error))
            return false;
        if (!read_cell(arpad_slice_skip(line, column - 1), &cell))
            return arpad_refuse(
                error,
                _("Round %u holds “%.*s”, which is not an opponent, a colour and a result in "
                  "their columns."),
                cells->len + 1,
                ARPAD_SLICE_ARGS(
                    arpad_trf_columns(line, column, column + ARPAD_TRF_ROUND_WIDTH - 1)));
        g_array_append_val(cells, cell);
    }
    return true;
}

/* Appends one byte for each character, so that a column is an offset. Outside the name, nothing
 * but ASCII has a meaning, though an editor may have changed spaces and hyphens. */
static void
append_columns(GString *columns, ArpadSlice text)
{
    for (const char *p = text.str; p < arpad_slice_end(text); p = g_utf8_next_char(p)) {
        if ((guchar)*p < 0x80)
            g_string_append_c(columns, *p);
        else if (g_unichar_type(g_utf8_get_char(p)) == G_UNICODE_DASH_PUNCTUATION)
            g_string_append_c(columns, '-');
        else
            g_string_append_c(columns, g_unichar_isspace(g_utf8_get_char(p)) ? ' ' : '*');
    }
}

bool
arpad_trf_read_row(ArpadSlice line, guint number, ArpadPlayer *player, GArray *cells,
                   ArpadNotes *notes, GError **error)
{
    g_autoptr(GString) columns = g_string_new(NULL);
    const char *name = line.str;
    guint64 start_number = 0;
    guint64 rating = 0;

    if (!arpad_check_text(line, error))
        return false;
    for (guint column = 1; column < NAME_COLUMN && name < arpad_slice_end(line); column++)
        name = g_utf8_next_char(name);

    const char *name_end = MAX(name, line.str + find_name_end(line));

    player->name = arpad_slice_tidy(arpad_slice(name, name_end));
    append_columns(columns, arpad_slice(line.str, name));
    while (columns->len < AFTER_NAME_COLUMN - 1)
        g_string_append_c(columns, ' ');
    append_columns(columns, arpad_slice(name_end, arpad_slice_end(line)));
    line = (ArpadSlice){ columns->str, columns->len };

    if (!read_whole(arpad_trf_columns(line, 5, 8), &start_number) || start_number == 0 ||
        !is_blank(line, 4, 4) || !is_blank(line, 9, 9))
        return arpad_refuse(error, _("Columns 5 to 8 do not hold a start number."));
    if (!read_whole(arpad_trf_columns(line, 49, 52), &rating) || !is_blank(line, 48, 48) ||
        !is_blank(line, 53, 53))
        return arpad_refuse(error, _("Columns 49 to 52 do not hold a rating. Check that the name "
                                     "takes up columns 15 to 47."));
    if (!is_blank(line, 90, 91))
        return arpad_refuse(error, _("Round 1 does not start in column 92."));

    player->number = start_number;
    player->sex = arpad_sex_read(arpad_trf_columns(line, 10, 10));
    player->title = arpad_slice_tidy(arpad_trf_columns(line, 11, 13));
    arpad_title_tidy(&player->title);
    player->rating = rating != 0 ? (double)rating : ARPAD_NONE;
    player->federation = arpad_slice_tidy(arpad_trf_columns(line, 54, 56));
    read_id_and_birth(line, number, player, notes);
    return arpad_check_rating(player->rating, error) && read_cells(line, cells, error);
}
