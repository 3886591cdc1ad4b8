#include "arpad-game-marks.h"

#include "arpad-cell-text.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

#define FORFEIT_WORDS                                                                              \
    " forfeit forfeited default defaulted walkover w/o ff no-show noshow kampflos forfait "
#define UNRATED_WORDS " unrated non-rated ungewertet "

static ArpadColourMark
read_colour(ArpadSlice cell)
{
    if (arpad_cell_is_among(cell, " w white weiss weiß blanc blancs blancas bianco "))
        return ARPAD_COLOUR_WHITE;
    if (arpad_cell_is_among(cell, " b black s schwarz n noir noirs negras nero "))
        return ARPAD_COLOUR_BLACK;
    return ARPAD_COLOUR_NOT_GIVEN;
}

static bool
refuse_cell(const ArpadLayout *layout, const ArpadRow *row, ArpadMeaning meaning, GError **error)
{
    g_autofree char *shown = arpad_cell_show(arpad_layout_get_cell(layout, row, meaning));
    g_autofree char *column = arpad_layout_name_column(layout, layout->at[meaning]);

    if (meaning == ARPAD_MEANING_COLOUR)
        return arpad_refuse(error, _("The column “%s” takes “white” or “black”, not “%s”."), column,
                            shown);
    return arpad_refuse(error, _("The column “%s” takes “yes” or “no”, not “%s”."), column, shown);
}

/* The result was read as if the first player had White. */
static bool
turn_for_black(const ArpadLayout *layout, const ArpadRow *row, ArpadResult *result, GError **error)
{
    ArpadSlice cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_RESULT);
    ArpadResult both;

    if (result->scores[0] == result->scores[1] || arpad_layout_has(layout, ARPAD_MEANING_SCORE_2))
        return true;
    if (cell.len == 0)
        cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_WINNER);
    if (arpad_cell_to_scores(cell, &both)) {
        g_autofree char *shown = arpad_cell_show(cell);

        return arpad_refuse(error,
                            _("“%s” is ambiguous, as the player had Black. Write the player’s own "
                              "score, such as 1 or 0."),
                            shown);
    }
    if (arpad_cell_to_result(cell, &both) &&
        (arpad_slice_starts(cell, "white") || arpad_slice_starts(cell, "black") ||
         arpad_slice_is(cell, "b")))
        *result = arpad_result_reverse(*result);
    return true;
}

/* A column of winners beside the results must agree with them. */
static bool
check_winner(const ArpadLayout *layout, const ArpadMeaning sides[2], const ArpadRow *row,
             const ArpadResult *result, GError **error)
{
    const ArpadSlice winner = arpad_layout_get_cell(layout, row, ARPAD_MEANING_WINNER);
    const ArpadSlice cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_RESULT);

    for (int side = 0; side < 2 && winner.len > 0 && cell.len > 0; side++) {
        const ArpadSlice name = arpad_layout_get_cell(layout, row, sides[side]);
        const bool named =
            (name.len == winner.len && g_ascii_strncasecmp(name.str, winner.str, name.len) == 0) ||
            (sides[0] == ARPAD_MEANING_WHITE &&
             arpad_slice_is(winner, side == 0 ? "white" : "black"));

        if (named && result->scores[side] < result->scores[!side])
            return arpad_game_marks_refuse_pair(cell, winner, error);
    }
    return true;
}

static ArpadGameKind
read_word(ArpadSlice text)
{
    if (arpad_cell_is_among(text, FORFEIT_WORDS) || arpad_slice_is(text, "no show") ||
        arpad_slice_is(text, "by forfeit") || arpad_slice_is(text, "won by forfeit"))
        return ARPAD_GAME_FORFEIT;
    if (arpad_cell_is_among(text, UNRATED_WORDS) || arpad_slice_is(text, "not rated"))
        return ARPAD_GAME_NOT_RATED;
    return ARPAD_GAME_PLAYED;
}

/* Among other words it may mean anything, as in “no forfeit”. A time forfeit is a played game. */
static bool
hints_at_mark(ArpadSlice cell)
{
    if (arpad_slice_is(cell, "time forfeit"))
        return false;
    while (cell.len > 0) {
        if (arpad_slice_starts(cell, "not rated") || arpad_slice_starts(cell, "no show") ||
            read_word(arpad_slice_cut(&cell, " ,.;:!?()")) != ARPAD_GAME_PLAYED)
            return true;
    }
    return false;
}

static void
set_kind(ArpadResult *result, ArpadGameKind kind)
{
    if (result->kind == ARPAD_GAME_PLAYED ||
        (result->kind == ARPAD_GAME_NOT_RATED && kind == ARPAD_GAME_FORFEIT))
        result->kind = kind;
}

static void
read_remarks(const ArpadLayout *layout, const ArpadRow *row, ArpadNotes *notes, ArpadResult *result)
{
    for (guint i = layout->at[ARPAD_MEANING_REMARK]; i < layout->width; i++) {
        const ArpadSlice cell = arpad_row_get(row, i);

        if (cell.len == 0 || layout->columns[i].meaning != ARPAD_MEANING_REMARK)
            continue;
        set_kind(result, read_word(cell));
        if (result->kind == ARPAD_GAME_PLAYED && hints_at_mark(cell)) {
            g_autofree char *shown = arpad_cell_show(cell);

            arpad_notes_add(notes, row->number,
                            _("The game counts as played and rated, despite the remark “%s”. If it "
                              "should not, write only “forfeit” or “unrated”."),
                            shown);
        }
    }
}

static bool
read_flags(const ArpadLayout *layout, const ArpadRow *row, ArpadResult *result, GError **error)
{
    const ArpadSlice forfeit = arpad_layout_get_cell(layout, row, ARPAD_MEANING_FORFEIT);
    const ArpadSlice rated = arpad_layout_get_cell(layout, row, ARPAD_MEANING_RATED);

    if (arpad_cell_is_among(forfeit, ARPAD_YES_WORDS FORFEIT_WORDS))
        set_kind(result, ARPAD_GAME_FORFEIT);
    else if (!arpad_cell_is_blank(forfeit) && !arpad_cell_is_among(forfeit, ARPAD_NO_WORDS))
        return refuse_cell(layout, row, ARPAD_MEANING_FORFEIT, error);
    if (arpad_cell_is_among(rated, ARPAD_NO_WORDS "f casual ") ||
        read_word(rated) == ARPAD_GAME_NOT_RATED)
        set_kind(result, ARPAD_GAME_NOT_RATED);
    else if (!arpad_cell_is_among(rated, ARPAD_YES_WORDS "rated ") && !arpad_cell_is_blank(rated))
        return refuse_cell(layout, row, ARPAD_MEANING_RATED, error);
    return true;
}

bool
arpad_game_marks_exist(const ArpadLayout *layout, const ArpadMeaning sides[2])
{
    return arpad_layout_has(layout, ARPAD_MEANING_COLOUR) ||
           arpad_layout_has(layout, ARPAD_MEANING_FORFEIT) ||
           arpad_layout_has(layout, ARPAD_MEANING_RATED) ||
           arpad_layout_has(layout, ARPAD_MEANING_REMARK) ||
           (arpad_layout_has(layout, ARPAD_MEANING_WINNER) && sides[0] != ARPAD_MEANING_WINNER);
}

bool
arpad_game_marks_read(const ArpadLayout *layout, const ArpadMeaning sides[2], const ArpadRow *row,
                      ArpadNotes *notes, ArpadResult *result, ArpadColourMark *colour,
                      GError **error)
{
    const ArpadSlice cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_COLOUR);

    if (sides[0] == ARPAD_MEANING_PLAYER_1 && !arpad_cell_is_blank(cell)) {
        *colour = read_colour(cell);
        if (*colour == ARPAD_COLOUR_NOT_GIVEN)
            return refuse_cell(layout, row, ARPAD_MEANING_COLOUR, error);
        if (*colour == ARPAD_COLOUR_BLACK && !turn_for_black(layout, row, result, error))
            return false;
    }
    if (!check_winner(layout, sides, row, result, error) || !read_flags(layout, row, result, error))
        return false;
    read_remarks(layout, row, notes, result);
    return true;
}

bool
arpad_game_marks_is_remark(ArpadSlice cell)
{
    return read_word(cell) != ARPAD_GAME_PLAYED;
}

bool
arpad_game_marks_refuse_pair(ArpadSlice first, ArpadSlice second, GError **error)
{
    g_autofree char *one = arpad_cell_show(first);
    g_autofree char *other = arpad_cell_show(second);

    /* Translators: each %s is a cell of one row, such as a result and the winner's name. */
    return arpad_refuse(error, _("“%s” and “%s” contradict each other."), one, other);
}
