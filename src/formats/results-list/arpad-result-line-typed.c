/* Start numbers in a typed line. Where a word or a result parts the two sides, a number is just one
 * more known name to the parser of files. The short forms of a result slip are read here. */
#include "arpad-line-words.h"
#include "arpad-refusal.h"
#include "arpad-result-line.h"

#include <glib/gi18n.h>

/* While the line is read, a number that nobody has stands as this plus the number, so that the
 * cause can name it. */
static const ArpadPlayerId VACANT = G_MAXINT32;

/* The short forms that fit a line. */
typedef struct {
    ArpadRoster *roster;
    ArpadResultLine line;
    guint count;
} Readings;

static bool
is_number(ArpadSlice text)
{
    return arpad_slice_only(text, "0123456789");
}

static ArpadPlayerId
look_up(gpointer roster, ArpadSlice name)
{
    guint64 whole = 0;

    if (!arpad_slice_to_whole(name, &whole))
        return arpad_roster_find_name(roster, name);

    const guint number = MIN(whole, ARPAD_MAX_START_NUMBER + 1);
    ArpadPlayerId player = arpad_roster_find_number(roster, number);

    if (player == ARPAD_NO_PLAYER)
        player = arpad_roster_find_name(roster, name);
    return player != ARPAD_NO_PLAYER ? player : VACANT + number;
}

/* Whether all of the text is a result, or the first side's alone: 1, ½, =, 0, + or -. */
static bool
is_result(ArpadSlice text, ArpadResult *result)
{
    ArpadScore score = ARPAD_SCORE_DRAW;
    ArpadGameKind kind = ARPAD_GAME_PLAYED;

    if (arpad_result_scan(text, result) == text.len)
        return true;
    if (arpad_slice_is(text, "+") || arpad_dash_scan(text) == text.len) {
        kind = ARPAD_GAME_FORFEIT;
        score = text.str[0] == '+' ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
    } else if (!arpad_slice_is(text, "=") && arpad_score_scan(text, &score) != text.len) {
        return false;
    }
    *result = (ArpadResult){ kind, { score, arpad_score_opposite(score) } };
    return true;
}

/* What follows a space, a dash or “vs” at the start of the text. Empty if none of them is there. */
static ArpadSlice
skip_separator(ArpadSlice text)
{
    const ArpadSlice trimmed = arpad_slice_trim(text);
    ArpadSlice rest = trimmed;
    ArpadVerb verb;

    if (arpad_dash_scan(trimmed) > 0)
        return arpad_slice_trim(arpad_slice_skip(trimmed, arpad_dash_scan(trimmed)));
    if (trimmed.str == text.str)
        return arpad_slice_skip(text, text.len);

    const ArpadSlice word = arpad_word_next(&rest);

    if (arpad_word_is_verb(ARPAD_ALSO_TRANSLATED, word, &rest, &verb) &&
        verb.result.kind == ARPAD_GAME_PENDING)
        return arpad_slice_trim(rest);
    return trimmed;
}

/* Each way to cut the text into a number and another, or a number and a known name. */
static void
try_sides(Readings *readings, ArpadSlice text, ArpadResult result)
{
    const char *end = arpad_slice_end(text);

    for (const char *p = text.str; p < end; p = g_utf8_next_char(p)) {
        const ArpadSlice first = arpad_slice(text.str, p);
        const ArpadSlice second = skip_separator(arpad_slice(p, end));

        if (first.len == 0 || second.len == 0 || (!is_number(first) && !is_number(second)) ||
            arpad_slice_trim(first).len < first.len)
            continue;

        const ArpadResultLine game = {
            ARPAD_LINE_GAME,
            { { first, look_up(readings->roster, first) },
              { second, look_up(readings->roster, second) } },
            .rating = ARPAD_NONE,
            .k = ARPAD_NONE,
            .result = result,
            .colours_known = true,
        };

        if (game.names[0].player != ARPAD_NO_PLAYER && game.names[1].player != ARPAD_NO_PLAYER) {
            readings->line = game;
            readings->count++;
        }
    }
}

static void
try_short_forms(Readings *readings, ArpadSlice text)
{
    const bool unrated = arpad_term_drop_last(ARPAD_ALSO_TRANSLATED, &text, ARPAD_TERM_UNRATED);
    ArpadSlice rest = text;

    /* The known player “Team 2” alone on a line is not Team against number 2. */
    if (!unrated && arpad_roster_find_name(readings->roster, text) == ARPAD_NO_PLAYER)
        try_sides(readings, text, (ArpadResult){ ARPAD_GAME_PENDING });
    for (arpad_word_next(&rest); rest.len > 0; arpad_word_next(&rest)) {
        ArpadResult result;

        if (!is_result(arpad_slice_trim(rest), &result))
            continue;
        if (unrated && result.kind == ARPAD_GAME_PLAYED)
            result.kind = ARPAD_GAME_NOT_RATED;
        try_sides(readings, arpad_slice(text.str, rest.str), result);
    }
}

static bool
is_new(const ArpadLineName *name)
{
    return name->text.len > 0 && name->player == ARPAD_NO_PLAYER;
}

/* Whether a reading by the rules of files outranks a short form. “12 7 1” could be a date, and
 * “12 vs Ana 1” a game of the new player “Ana 1”. */
static bool
is_certain(const ArpadResultLine *line)
{
    return line->kind != ARPAD_LINE_DATE && !is_new(&line->names[0]) && !is_new(&line->names[1]);
}

static bool
check_numbers(const ArpadResultLine *line, GError **error)
{
    for (const ArpadLineName *name = line->names; name < line->names + 2; name++) {
        if (name->player >= VACANT && name->player < ARPAD_SEVERAL_PLAYERS)
            return arpad_refuse(error, _("No player has start number %.*s."),
                                ARPAD_SLICE_ARGS(name->text));
        if (is_new(name) && arpad_words_are_figures(name->text))
            return arpad_refuse(error, _("“%.*s” is neither a start number nor a name."),
                                ARPAD_SLICE_ARGS(name->text));
    }
    return true;
}

/* The parser of files would speak of names, to someone who typed none. */
static bool
check_slip(ArpadSlice text, GError **error)
{
    ArpadSlice rest = text;

    if (is_number(text))
        return arpad_refuse(error, _("A game needs two players, as in “12 7 1-0”."));
    while (rest.len > 0 && g_ascii_isdigit(rest.str[0]))
        rest = arpad_slice_skip(rest, 1);
    if (rest.len == text.len)
        return true;
    rest = skip_separator(rest);
    if (!is_number(arpad_word_next(&rest)))
        return true;

    const ArpadSlice word = arpad_word_next(&rest);

    return word.len == 0 || rest.len > 0 ||
           arpad_refuse(error, _("“%.*s” is not a result, such as 1-0, ½-½, 0-1 or +/-."),
                        ARPAD_SLICE_ARGS(word));
}

bool
arpad_result_line_parse_typed(ArpadSlice text, ArpadRoster *roster, ArpadResultLine *line,
                              GError **error)
{
    g_autoptr(GError) refusal = NULL;
    Readings readings = { roster };

    text = arpad_words_without_comment(arpad_slice_trim(text));
    if (!arpad_check_text(text, error))
        return false;

    const bool read =
        arpad_result_line_parse_in(ARPAD_ALSO_TRANSLATED, text, look_up, roster, line, &refusal);

    if (read ? !is_certain(line) : refusal->code != ARPAD_IMPORT_ERROR_LIMIT)
        try_short_forms(&readings, text);
    if (readings.count > 1)
        return arpad_refuse(error, _("The line can be read in two ways. Write the result between "
                                     "the players, as in “12 1-0 7”."));
    if (readings.count == 1) {
        *line = readings.line;
        return check_numbers(line, error) && arpad_result_line_check(line, error);
    }
    if (read)
        return check_numbers(line, error);
    if (check_slip(text, error))
        g_propagate_error(error, g_steal_pointer(&refusal));
    return false;
}
