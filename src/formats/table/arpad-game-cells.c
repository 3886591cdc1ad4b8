#include "arpad-game-cells.h"

#include "arpad-cell-text.h"
#include "arpad-name-cell.h"
#include "arpad-name.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

static bool
refuse_result(ArpadSlice cell, GError **error)
{
    return arpad_cell_refuse_result(cell, _("Write it as 1-0, 0-1, ½-½ or +/-, or leave it empty."),
                                    error);
}

static char *
make_key(ArpadSlice name)
{
    arpad_name_cell_take_rating(&name);

    g_autofree char *valid =
        g_utf8_make_valid(name.str, (gssize)MIN(name.len, (gsize)4 * ARPAD_MAX_NAME));

    return arpad_name_key(valid);
}

/* A cell that names one of the two players says who won. */
static bool
read_winner_name(const ArpadLayout *layout, const ArpadMeaning sides[2], const ArpadRow *row,
                 ArpadSlice cell, ArpadResult *result)
{
    g_autofree char *winner = make_key(cell);

    for (int side = 0; side < 2 && cell.len > 0; side++) {
        g_autofree char *name = make_key(arpad_layout_get_cell(layout, row, sides[side]));

        if (g_str_equal(name, winner)) {
            *result = arpad_result_of_score(side == 0 ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS);
            return true;
        }
    }
    return false;
}

/* Here 1 could be the first player or their score, which is the same, but 0 and 2 are in doubt. */
static bool
read_winner(const ArpadLayout *layout, const ArpadMeaning sides[2], const ArpadRow *row,
            ArpadResult *result, GError **error)
{
    const ArpadSlice cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_WINNER);

    if (read_winner_name(layout, sides, row, cell, result) ||
        (!arpad_slice_is(cell, "0") && arpad_cell_to_result(cell, result)))
        return true;
    return arpad_cell_refuse_result(cell, _("Name one of the two players, or write “draw”."),
                                    error);
}

static bool
read_two_scores(ArpadSlice first, ArpadSlice second, ArpadResult *result, GError **error)
{
    g_autoptr(GString) text = g_string_new_len(first.str, (gssize)first.len);

    *result = (ArpadResult){ ARPAD_GAME_PENDING };
    if (arpad_cell_is_blank(first) && arpad_cell_is_blank(second))
        return true;
    if (arpad_cell_to_score(first, &result->scores[0]) &&
        arpad_cell_to_score(second, &result->scores[1])) {
        const guint sum = result->scores[0] + result->scores[1];

        result->kind = sum == 0 ? ARPAD_GAME_FORFEIT : ARPAD_GAME_PLAYED;
        return sum <= ARPAD_SCORE_WIN ||
               arpad_refuse(error, _("The two scores add up to more than one point."));
    }
    if (second.len == 0 && arpad_cell_to_result(first, result))
        return true;
    g_string_append(text, " : ");
    g_string_append_len(text, second.str, (gssize)second.len);
    return arpad_cell_to_scores((ArpadSlice){ text->str, text->len }, result) ||
           refuse_result(arpad_cell_to_score(first, &result->scores[0]) ? second : first, error);
}

static bool
read_goals(ArpadSlice cell, guint64 goals[2])
{
    return arpad_slice_to_whole(arpad_slice_trim(arpad_slice_cut(&cell, "-:")), &goals[0]) &&
           arpad_slice_to_whole(arpad_slice_trim(cell), &goals[1]);
}

bool
arpad_game_cells_is_loss(ArpadSlice cell)
{
    ArpadResult result;
    guint64 goals[2];

    if (arpad_cell_to_result(cell, &result))
        return result.scores[0] < result.scores[1];
    return read_goals(cell, goals) && goals[0] < goals[1];
}

/* The columns say who won, so a result can only add that it was a draw or a forfeit. */
static bool
read_win(ArpadSlice cell, ArpadResult *result, GError **error)
{
    guint64 goals[2];

    if (!arpad_cell_to_result(cell, result)) {
        if (!read_goals(cell, goals))
            return refuse_result(cell, error);
        *result = arpad_result_of_score(goals[0] == goals[1] ? ARPAD_SCORE_DRAW : ARPAD_SCORE_WIN);
    } else if (result->kind == ARPAD_GAME_PENDING) {
        *result = arpad_result_of_score(ARPAD_SCORE_WIN);
    } else if (result->scores[0] < result->scores[1]) {
        *result = arpad_result_reverse(*result);
    }
    return true;
}

static bool
read_draw(ArpadSlice cell, ArpadResult *result, GError **error)
{
    if (arpad_cell_is_blank(cell) || arpad_cell_is_among(cell, ARPAD_NO_WORDS "f "))
        return true;
    if (!arpad_cell_is_among(cell, ARPAD_YES_WORDS "½" ARPAD_DRAW_WORDS))
        return arpad_cell_refuse_result(cell, _("Mark a draw with “yes”, or leave it empty."),
                                        error);
    *result = arpad_result_of_score(ARPAD_SCORE_DRAW);
    return true;
}

bool
arpad_game_cells_read_result(const ArpadLayout *layout, const ArpadMeaning sides[2],
                             const ArpadRow *row, ArpadResult *result, GError **error)
{
    const ArpadSlice cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_RESULT);
    const ArpadSlice draw = arpad_layout_get_cell(layout, row, ARPAD_MEANING_DRAW);
    const ArpadSlice second = arpad_layout_get_cell(layout, row, ARPAD_MEANING_SCORE_2);
    bool ok = true;

    if (sides[0] == ARPAD_MEANING_WINNER)
        ok = read_win(second.len > 0 ? arpad_slice_of("") : cell, result, error);
    else if (arpad_layout_has(layout, ARPAD_MEANING_SCORE_2))
        ok = read_two_scores(cell, second, result, error);
    else if (cell.len == 0 && arpad_layout_has(layout, ARPAD_MEANING_WINNER))
        ok = read_winner(layout, sides, row, result, error);
    else
        ok = (cell.len > 0 && g_ascii_isalpha(cell.str[0]) &&
              read_winner_name(layout, sides, row, cell, result)) ||
             arpad_cell_to_result(cell, result) ||
             read_winner_name(layout, sides, row, cell, result) || refuse_result(cell, error);
    return ok && (draw.len == 0 || read_draw(draw, result, error));
}

static ArpadSlice
take_while(ArpadSlice *text, GAsciiType type)
{
    ArpadSlice part = { text->str, 0 };

    while (part.len < text->len && (g_ascii_table[(guchar)text->str[part.len]] & type) != 0)
        part.len++;
    *text = arpad_slice_skip(*text, part.len);
    *text = arpad_slice_trim(arpad_slice_skip(*text, arpad_slice_starts(*text, ".")));
    return part;
}

bool
arpad_game_cells_take_round(ArpadSlice *text, guint64 *round)
{
    ArpadSlice rest = *text;
    ArpadSlice digits = take_while(&rest, G_ASCII_DIGIT);
    const ArpadSlice word = take_while(&rest, G_ASCII_ALPHA);

    if (digits.len == 0)
        digits = take_while(&rest, G_ASCII_DIGIT);
    if (digits.len == 0 || arpad_head_read(word).meaning != ARPAD_MEANING_ROUND)
        return false;
    *text = rest;
    return arpad_slice_to_whole(digits, round);
}

/* 3.12 is round 3, board 12. */
static bool
read_round(ArpadSlice cell, guint64 *round, guint64 *board)
{
    ArpadSlice rest = cell;

    if (arpad_slice_to_whole(arpad_slice_cut(&rest, ".,"), round))
        return rest.len == 0 || arpad_slice_to_whole(rest, board);
    return arpad_game_cells_take_round(&cell, round) && cell.len == 0;
}

bool
arpad_game_cells_read_round(const ArpadLayout *layout, const ArpadRow *row, ArpadGame *game,
                            GError **error)
{
    const ArpadSlice round_cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_ROUND);
    const ArpadSlice board_cell = arpad_layout_get_cell(layout, row, ARPAD_MEANING_BOARD);
    guint64 round = game->round;
    guint64 board = 0;

    if (round_cell.len > 0 && !read_round(round_cell, &round, &board) &&
        !arpad_cell_is_blank(round_cell)) {
        g_autofree char *shown = arpad_cell_show(round_cell);

        return arpad_refuse(error, _("“%s” is not the number of a round."), shown);
    }
    if (board_cell.len > 0)
        arpad_cell_to_whole(board_cell, &board);
    game->round = round;
    game->board = board <= ARPAD_MAX_BOARD ? board : 0;
    return arpad_check_round(round, error);
}
