#include "arpad-cross-cell.h"

#include "arpad-cell-text.h"
#include "arpad-refusal.h"
#include "arpad-row.h"

#include <glib/gi18n.h>

static void
take(ArpadSlice *text, gsize count)
{
    *text = arpad_slice_trim(arpad_slice_skip(*text, count));
}

/* 0 at the end. Any dash is a hyphen. */
static char
peek(ArpadSlice text)
{
    if (text.len == 0)
        return '\0';
    return (char)(arpad_dash_scan(text) > 0 ? '-' : g_ascii_tolower(text.str[0]));
}

static void
take_sign(ArpadSlice *text)
{
    take(text, MAX(arpad_dash_scan(*text), 1));
}

static bool
take_opponent(ArpadSlice *text, ArpadCardEntry *entry)
{
    ArpadSlice digits = { text->str, 0 };
    guint64 number = 0;

    while (digits.len < text->len && g_ascii_isdigit(text->str[digits.len]))
        digits.len++;
    if (!arpad_slice_to_whole(digits, &number) || number > ARPAD_MAX_START_NUMBER)
        return false;
    entry->opponent = number;
    take(text, digits.len);
    return true;
}

/* German pages have s for Black, and French and Spanish ones n. */
static bool
take_colour(ArpadSlice *text, ArpadCardEntry *entry)
{
    const char letter = peek(*text);

    if (letter != 'w' && letter != 'b' && letter != 's' && letter != 'n')
        return false;
    entry->colour = (char)(letter == 's' ? 'b' : letter);
    take(text, 1);
    return true;
}

/* Arpad's own crosstable ends a game that is not rated in a degree sign. */
static bool
take_not_rated(ArpadSlice *text)
{
    const bool found = text->len > strlen("°") &&
                       arpad_slice_is(arpad_slice_skip(*text, text->len - strlen("°")), "°");

    text->len -= found ? strlen("°") : 0;
    return found;
}

/* What follows the opponent. */
static bool
read_colour_and_result(ArpadSlice text, ArpadCardEntry *entry)
{
    const bool not_rated = take_not_rated(&text);

    if (arpad_slice_starts(text, "·"))
        take(&text, strlen("·"));
    else if (!take_colour(&text, entry))
        return false;
    if (text.len == 0 || arpad_slice_only(text, "*?"))
        return true;
    entry->kind = not_rated ? ARPAD_GAME_NOT_RATED : ARPAD_GAME_PLAYED;
    if (arpad_cell_to_score(text, &entry->score))
        return true;
    entry->kind = ARPAD_GAME_FORFEIT;
    entry->score = peek(text) == '+' ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
    return arpad_slice_is(text, "+") || arpad_dash_scan(text) == text.len;
}

/* 12w1, 12b+, 13b, and 12·1 without a colour */
static bool
read_opponent_first(ArpadSlice text, ArpadCardEntry *entry)
{
    return take_opponent(&text, entry) && entry->opponent != 0 &&
           read_colour_and_result(text, entry);
}

/* As Arpad's own crosstable has it in each of its languages. */
static bool
take_bye_word(ArpadSlice *text)
{
    ArpadSlice rest = *text;

    if (!arpad_cell_is_among(arpad_slice_cut(&rest, " "), " bye frei exe ") || rest.len == 0)
        return false;
    *text = arpad_slice_trim(rest);
    return true;
}

/* -1, -½, -0, 0, bye ½ */
static bool
read_bye(ArpadSlice text, ArpadCardEntry *entry)
{
    const bool dash = peek(text) == '-';

    entry->kind = ARPAD_GAME_BYE;
    if (arpad_cell_is_among(text, " bye +bye =bye ")) {
        entry->score = peek(text) == '=' ? ARPAD_SCORE_DRAW : ARPAD_SCORE_WIN;
        return true;
    }
    if (take_bye_word(&text)) {
        take_not_rated(&text);
        entry->paired = !arpad_slice_is(text, "?");
        entry->score = peek(text) == '+' ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
        return arpad_cell_to_score(text, &entry->score) || arpad_slice_is(text, "+") ||
               arpad_cell_is_blank(text);
    }
    if (dash)
        take_sign(&text);
    return arpad_cell_to_score(text, &entry->score) && (dash || entry->score == ARPAD_SCORE_LOSS);
}

/* W12, X, H---, -B-, +W12, =3 */
static bool
read_result_first(ArpadSlice text, ArpadCardEntry *entry)
{
    static const struct {
        const char *codes;
        ArpadGameKind kind;
        ArpadScore score;
    } results[] = {
        { "w+", ARPAD_GAME_PLAYED, ARPAD_SCORE_WIN },
        { "d=", ARPAD_GAME_PLAYED, ARPAD_SCORE_DRAW },
        { "l-", ARPAD_GAME_PLAYED, ARPAD_SCORE_LOSS },
        { "x", ARPAD_GAME_FORFEIT, ARPAD_SCORE_WIN },
        { "f", ARPAD_GAME_FORFEIT, ARPAD_SCORE_LOSS },
        { "b", ARPAD_GAME_BYE, ARPAD_SCORE_WIN },
        { "h", ARPAD_GAME_BYE, ARPAD_SCORE_DRAW },
        { "uz", ARPAD_GAME_BYE, ARPAD_SCORE_LOSS },
    };

    if (text.len == 3 && text.str[0] == '-' && text.str[2] == '-')
        text = (ArpadSlice){ text.str + 1, 1 };

    const char code = peek(text);
    guint i = 0;

    while (i < G_N_ELEMENTS(results) && (code == '\0' || strchr(results[i].codes, code) == NULL))
        i++;
    if (i == G_N_ELEMENTS(results))
        return false;
    entry->kind = results[i].kind;
    entry->score = results[i].score;
    take_sign(&text);
    if (text.len == 0 || arpad_slice_only(text, "-0"))
        return entry->kind != ARPAD_GAME_PLAYED;

    const bool coloured = !g_ascii_isalpha(code) && take_colour(&text, entry);

    if (!take_opponent(&text, entry) || entry->opponent == 0 || entry->kind == ARPAD_GAME_BYE)
        return false;
    if (text.len == 3 && text.str[0] == '(' && text.str[2] == ')')
        text = (ArpadSlice){ text.str + 1, 1 };
    if (!coloured)
        take_colour(&text, entry);
    return text.len == 0;
}

bool
arpad_cell_to_card_entry(ArpadSlice cell, ArpadCardEntry *entry)
{
    static bool (*const styles[])(ArpadSlice, ArpadCardEntry *) = {
        read_opponent_first,
        read_bye,
        read_result_first,
    };

    for (guint i = 0; i < G_N_ELEMENTS(styles) && cell.len > 0; i++) {
        *entry = (ArpadCardEntry){ .paired = true };
        if (styles[i](cell, entry))
            return true;
    }
    *entry = (ArpadCardEntry){ 0 };
    return arpad_cell_is_blank(cell);
}

static bool
take_mark(ArpadSlice *text, ArpadMeeting *mark)
{
    static const char signs[] = { 'l', 'd', 'w', '+', '-' };
    const char sign = (char)(peek(*text) == '=' ? 'd' : peek(*text));
    const char *found = memchr(signs, sign, sizeof signs);
    ArpadScore score = ARPAD_SCORE_LOSS;
    const gsize length = arpad_score_scan(*text, &score);

    if (length == 0 && found == NULL)
        return false;
    *mark = length > 0 ? (ArpadMeeting)score : (ArpadMeeting)(found - signs);
    if (length > 0)
        take(text, length);
    else
        take_sign(text);
    return true;
}

bool
arpad_cell_to_matrix_cell(ArpadSlice cell, ArpadMatrixCell *results)
{
    ArpadScore score = ARPAD_SCORE_LOSS;

    *results = (ArpadMatrixCell){ 0 };
    /* “01” is two games, though it is the number 1 too. */
    if (!arpad_slice_only(cell, "01") && arpad_cell_to_score(cell, &score)) {
        *results = (ArpadMatrixCell){ 1, { (ArpadMeeting)score } };
        return true;
    }
    if (arpad_slice_only(cell, ".?"))
        return true;
    while (cell.len > 0) {
        if (peek(cell) == '?') {
            take(&cell, 1);
            continue;
        }
        if (results->count == ARPAD_MAX_MEETINGS ||
            !take_mark(&cell, &results->marks[results->count]))
            return false;
        if (arpad_slice_starts(cell, "°")) {
            results->not_rated |= 1U << results->count;
            take(&cell, strlen("°"));
        }
        results->count++;
        if (peek(cell) == '/' || peek(cell) == ';' || arpad_slice_starts(cell, ", "))
            take(&cell, 1);

        /* “1-0” would be a win, a forfeit and a loss, as Arpad's own “1 − 0” is. */
        if (peek(cell) == '-' && cell.len > arpad_dash_scan(cell) &&
            !arpad_slice_starts(cell, "− "))
            return false;
    }
    return true;
}

bool
arpad_cross_cell_is_worded_bye(ArpadSlice cell)
{
    return take_bye_word(&cell);
}

bool
arpad_cross_cell_is_outside(ArpadSlice cell)
{
    ArpadCardEntry entry = { 0 };

    if (peek(cell) != 'x')
        return false;
    cell = arpad_slice_skip(cell, 1);
    return read_colour_and_result(arpad_slice_cut(&cell, " "), &entry);
}

static bool
is_game(ArpadSlice text)
{
    ArpadCardEntry entry;

    return arpad_cross_cell_is_worded_bye(text) || arpad_cross_cell_is_outside(text) ||
           read_opponent_first(text, &entry);
}

/* “2w1 2b0”, “bye 1 3w½” */
static bool
has_two_games(ArpadSlice cell)
{

    for (ArpadSlice rest = cell; rest.len > 0;) {
        const ArpadSlice first =
            arpad_slice(cell.str, arpad_slice_end(arpad_slice_cut(&rest, " ")));

        if (is_game(first) && is_game(rest))
            return true;
    }
    return false;
}

/* “4½ of 7”, in each of Arpad's languages. */
static bool
is_total(ArpadSlice cell)
{
    take_not_rated(&cell);
    arpad_slice_cut(&cell, " ");
    return arpad_cell_is_among(arpad_slice_cut(&cell, " "), " of aus de sur ") &&
           arpad_slice_only(cell, "0123456789");
}

bool
arpad_cross_cell_refuse(ArpadSlice cell, const char *expected, GError **error)
{
    g_autofree char *shown = arpad_cell_show(cell);

    if (arpad_cross_cell_is_outside(cell))
        return arpad_refuse(error,
                            _("“%s” is a game against an outside opponent, whose rating the table "
                              "lacks. Open the event’s own file instead."),
                            shown);
    if (is_total(cell))
        return arpad_refuse(error,
                            _("“%s” sums up several games, whose results the table lacks. Open the "
                              "event’s own file instead."),
                            shown);
    if (has_two_games(arpad_slice_of(shown)))
        return arpad_refuse(error,
                            _("“%s” holds two games, and a round’s cell can take only one. Give "
                              "each a column, or open the event’s own file instead."),
                            shown);
    return arpad_cell_refuse_result(cell, expected, error);
}
