#include "arpad-cell-text.h"

#include "arpad-date-text.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"

enum {
    MAX_WORD_BYTES = 24,
    MAX_NAME_WORDS = 7,
    /* The day numbers that spreadsheets give to the years 2000 to 2099. */
    FIRST_SERIAL = 36526,
    LAST_SERIAL = 73050,
};

bool
arpad_cell_is_among(ArpadSlice cell, const char *words)
{
    char word[MAX_WORD_BYTES + sizeof "  "] = " ";

    if (cell.len == 0 || cell.len > MAX_WORD_BYTES)
        return false;
    for (gsize i = 0; i < cell.len; i++) {
        if (cell.str[i] == ' ' || cell.str[i] == '\0')
            return false;
        word[i + 1] = g_ascii_tolower(cell.str[i]);
    }
    word[cell.len + 1] = ' ';
    return strstr(words, word) != NULL;
}

bool
arpad_cell_is_blank(ArpadSlice cell)
{
    return arpad_dash_scan(cell) == cell.len || arpad_slice_only(cell, "-?.") ||
           arpad_cell_is_among(cell, " n/a na #n/a nan null none ");
}

bool
arpad_cell_is_comment(ArpadSlice cell)
{
    return cell.len > 1 && cell.str[0] == '#' && !g_ascii_isdigit(cell.str[1]);
}

bool
arpad_cell_is_footer(ArpadSlice cell)
{
    return arpad_slice_is(cell, "sum") || arpad_slice_starts(cell, "grand total") ||
           arpad_slice_starts(cell, "last update") ||
           arpad_cell_is_among(arpad_slice_cut(&cell, " :"),
                               " total totals subtotal average summe gesamt generated exported "
                               "printed created updated downloaded source ");
}

bool
arpad_cell_is_like_name(ArpadSlice cell)
{
    guint words = 0;

    if (cell.len == 0 || !(g_ascii_isalpha(cell.str[0]) || (guchar)cell.str[0] >= 0xc3) ||
        memchr(cell.str, ':', cell.len) != NULL || memchr(cell.str, '=', cell.len) != NULL ||
        arpad_cell_is_footer(cell) || arpad_slice_starts(cell, "round "))
        return false;
    while (cell.len > 0 && words <= MAX_NAME_WORDS) {
        const ArpadSlice word = arpad_slice_cut(&cell, " ");

        words += word.len > 0;
        if ((word.len >= 4 && arpad_slice_only(word, DIGITS "-/.")) ||
            (cell.len > 0 && arpad_cell_is_among(word, " by of from for with are is ")))
            return false;
    }
    return words <= MAX_NAME_WORDS;
}

bool
arpad_cell_is_title(ArpadSlice cell)
{
    return arpad_cell_is_among(cell, " gm im fm cm wgm wim wfm wcm agm aim afm acm nm wnm mk ");
}

/* The bytes of a mark between groups of three digits at the start of the text, or 0. */
static gsize
scan_group_mark(ArpadSlice text)
{
    const gsize length = arpad_slice_starts(text, "’") ? strlen("’")
                         : arpad_slice_only((ArpadSlice){ text.str, 1 }, ".,'")
                             ? 1
                             : arpad_slice_space(text);
    gsize digits = 0;

    while (length + digits < text.len && g_ascii_isdigit(text.str[length + digits]))
        digits++;
    return digits == 3 ? length : 0;
}

static bool
to_plain_number(ArpadSlice cell, bool grouped, double *value)
{
    char plain[G_ASCII_DTOSTR_BUF_SIZE];
    gsize length = 0;
    guint run = 0; /* digits since the last mark */

    if (arpad_dash_scan(cell) > 0) {
        plain[length++] = '-';
        cell = arpad_slice_skip(cell, arpad_dash_scan(cell));
    }
    grouped &= !arpad_slice_starts(cell, "0");
    while (cell.len > 0 && length < sizeof plain) {
        const char c = cell.str[0];
        const bool may_group = grouped && !g_ascii_isdigit(c) && run >= 1 && run <= 3;
        const gsize mark = may_group ? scan_group_mark(cell) : 0;

        /* 987.125 is a rating with decimals, as 987,125 can't be one of thousands. */
        if (mark == 0 || (length == 3 && cell.len == 4 && !arpad_slice_space(cell)))
            plain[length++] = (char)(c == ',' ? '.' : c);
        run = g_ascii_isdigit(c) ? run + 1 : 0;
        cell = arpad_slice_skip(cell, MAX(mark, 1));
    }
    return cell.len == 0 && arpad_slice_to_number((ArpadSlice){ plain, length }, value);
}

bool
arpad_cell_to_number(ArpadSlice cell, bool grouped, double *value)
{
    ArpadSlice rest = cell;
    const ArpadSlice digits = arpad_slice_cut(&rest, "Ee");
    double power = 0;

    if (rest.len != strlen("+03") || (rest.str[0] != '+' && rest.str[0] != '-'))
        return to_plain_number(cell, grouped, value);
    if (!to_plain_number(digits, false, value) ||
        !arpad_slice_to_number(arpad_slice_skip(rest, rest.str[0] == '+'), &power))
        return false;

    /* Multiplying would make 1.7125E+03 another number than 1712.5. */
    g_autofree char *text = g_strdelimit(g_strndup(cell.str, cell.len), ",", '.');

    *value = copysign(g_ascii_strtod(text + arpad_dash_scan(cell), NULL), *value);
    return true;
}

/* Not 1.23457E+07, which has lost digits. */
bool
arpad_cell_to_whole(ArpadSlice cell, guint64 *value)
{
    double number = 0;

    if (arpad_slice_to_whole(cell, value))
        return true;
    if (!to_plain_number(cell, true, &number) || number < 0 || number > 1e15 ||
        number != floor(number))
        return false;
    *value = (guint64)number;
    return true;
}

/* Without what marks it as provisional, national or estimated: 1500P12, 1500/12, 1500*, 1500 N. */
static ArpadSlice
bare_rating(ArpadSlice cell)
{
    if (cell.len > 2 && cell.str[0] == '(' && cell.str[cell.len - 1] == ')')
        return (ArpadSlice){ cell.str + 1, cell.len - 2 };

    ArpadSlice rest = cell;
    const ArpadSlice number = arpad_slice_trim(arpad_slice_cut(&rest, "Pp/*?FfNnEe"));
    const bool counts_games = rest.len > 0 && rest.len <= 2 && arpad_slice_only(rest, DIGITS) &&
                              strchr("Pp/", rest.str[-1]) != NULL;

    return number.len >= 3 && (rest.len == 0 || counts_games) ? number : cell;
}

bool
arpad_cell_to_rating(ArpadSlice cell, double *rating)
{
    if (arpad_cell_to_number(cell, true, rating) ||
        arpad_cell_to_number(bare_rating(cell), true, rating)) {
        if (*rating == 0)
            *rating = ARPAD_NONE;
        return true;
    }
    *rating = ARPAD_NONE;
    return arpad_cell_is_blank(cell) ||
           arpad_cell_is_among(cell, " unrated unr unr. unrat ur nr u new nc ");
}

bool
arpad_cell_to_score(ArpadSlice cell, ArpadScore *score)
{
    ArpadScore scanned = ARPAD_SCORE_LOSS;
    double points = 0;

    if (cell.len > 0 && arpad_score_scan(cell, &scanned) == cell.len)
        points = arpad_score_points(scanned);
    else if (arpad_slice_is(cell, "=") || arpad_slice_is(cell, "1⁄2"))
        points = 0.5;
    else if (arpad_dash_scan(cell) > 0 || !arpad_cell_to_number(cell, false, &points))
        return false;
    if (points != 0 && points != 0.5 && points != 1)
        return false;
    *score = (ArpadScore)(2 * points);
    return true;
}

/* In lower case, without spaces and brackets, and with a hyphen for each dash. */
static ArpadSlice
squeeze(ArpadSlice cell, char buffer[MAX_WORD_BYTES])
{
    gsize length = 0;

    while (cell.len > 0 && length < MAX_WORD_BYTES) {
        const gsize dash = arpad_dash_scan(cell);
        const gsize space = arpad_slice_space(cell);

        if (space == 0 && cell.str[0] != '(' && cell.str[0] != ')')
            buffer[length++] = (char)(dash > 0 ? '-' : g_ascii_tolower(cell.str[0]));
        cell = arpad_slice_skip(cell, MAX(dash + space, 1));
    }
    return (ArpadSlice){ buffer, cell.len == 0 ? length : 0 };
}

bool
arpad_cell_to_scores(ArpadSlice cell, ArpadResult *result)
{
    static const struct {
        const char *words;
        ArpadResult result;
    } spellings[] = {
        { " +-- +- 1f-0f 1f-0 1-0f 1-f ", { ARPAD_GAME_FORFEIT, { ARPAD_SCORE_WIN } } },
        { " --+ -+ 0f-1f 0-1f 0f-1 f-1 ", { ARPAD_GAME_FORFEIT, { 0, ARPAD_SCORE_WIN } } },
        { " 0f-0f f-f ", { ARPAD_GAME_FORFEIT } },
        { " =-= =:= 1⁄2-1⁄2 ", { ARPAD_GAME_PLAYED, { ARPAD_SCORE_DRAW, ARPAD_SCORE_DRAW } } },
    };
    char buffer[MAX_WORD_BYTES];

    if (cell.len == 0 || arpad_result_scan(cell, result) == cell.len)
        return cell.len > 0;
    if (arpad_slice_is(cell, "- - -")) {
        *result = (ArpadResult){ ARPAD_GAME_FORFEIT };
        return true;
    }
    cell = squeeze(cell, buffer);
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (arpad_cell_is_among(cell, spellings[i].words)) {
            *result = spellings[i].result;
            return true;
        }
    }

    const gsize length = arpad_result_scan(cell, result);
    const ArpadSlice remark = arpad_slice_skip(cell, length);

    if (length == 0)
        return false;
    if (arpad_cell_is_among(remark, " f ff forfeit default def w/o wo k kl "))
        result->kind = ARPAD_GAME_FORFEIT;
    else if (arpad_cell_is_among(remark, " unrated notrated ") && result->kind == ARPAD_GAME_PLAYED)
        result->kind = ARPAD_GAME_NOT_RATED;
    else
        return remark.len == 0;
    return true;
}

bool
arpad_cell_to_result(ArpadSlice cell, ArpadResult *result)
{
    static const char *const words[ARPAD_N_SCORES] = {
        [ARPAD_SCORE_LOSS] = " l loss lost lose b black blackwins blackwon player2 p2 < ",
        [ARPAD_SCORE_DRAW] = ARPAD_DRAW_WORDS,
        [ARPAD_SCORE_WIN] = " w win won beat white whitewins whitewon player1 p1 > ",
    };
    char buffer[MAX_WORD_BYTES];
    ArpadScore score = ARPAD_SCORE_LOSS;

    if (arpad_cell_to_scores(cell, result))
        return true;
    if (arpad_cell_to_score(cell, &score)) {
        *result = arpad_result_of_score(score);
        return true;
    }

    const ArpadSlice word = squeeze(cell, buffer);

    for (guint i = 0; i < ARPAD_N_SCORES; i++) {
        if (arpad_cell_is_among(word, words[i])) {
            *result = arpad_result_of_score((ArpadScore)i);
            return true;
        }
    }
    *result = (ArpadResult){ ARPAD_GAME_PENDING };
    return arpad_cell_is_blank(cell) ||
           arpad_cell_is_among(word, " * : v vs vs. tbd pending adjourned adj postponed ");
}

/* 1-0 and 1/2 become “Jan-00”, “2-Jan”, “01.Feb”, a whole date or a day's number; 1:0 a time. */
static bool
was_turned_into_date(const char *text)
{
    g_autofree char *with_year = g_strconcat(text, " 2000", NULL);
    const ArpadSlice cell = arpad_slice_of(text);
    ArpadDateReadings readings;
    ArpadResult result;
    guint64 serial = 0;

    if (arpad_cell_to_scores(cell, &result))
        return false;
    if (arpad_slice_to_whole(cell, &serial))
        return serial >= FIRST_SERIAL && serial <= LAST_SERIAL;
    if (arpad_slice_only(cell, DIGITS ": APM") && strstr(text, ":0") != NULL)
        return cell.len >= strlen("1:00");
    if (arpad_slice_only(cell, DIGITS "-/.,") && cell.len < strlen("01/02") && !strchr(text, '/'))
        return false;
    return arpad_date_parse_both(text, &readings) ||
           (strpbrk(text, DIGITS) != NULL && arpad_date_parse_both(with_year, &readings));
}

bool
arpad_cell_refuse_result(ArpadSlice cell, const char *expected, GError **error)
{
    g_autofree char *shown = arpad_cell_show(cell);

    if (!arpad_check_text(cell, error))
        return false;
    if (was_turned_into_date(shown))
        return arpad_refuse(error,
                            _("“%s” is a date or a time: a spreadsheet has probably turned the "
                              "result into one. Format the column as text, and enter the result "
                              "again."),
                            shown);
    /* Translators: the second %s is a sentence that says what a result looks like. */
    return arpad_refuse(error, _("“%s” is not a result. %s"), shown, expected);
}

bool
arpad_cell_read_rating(ArpadSlice cell, double *rating, GError **error)
{
    if (arpad_cell_to_rating(cell, rating))
        return arpad_check_rating(*rating, error);

    g_autofree char *shown = arpad_cell_show(cell);

    return arpad_check_text(cell, error) && arpad_refuse(error, _("“%s” is not a rating."), shown);
}
