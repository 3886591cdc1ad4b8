/* A table with a game in each row. */
#include "arpad-cell-text.h"
#include "arpad-game-cells.h"
#include "arpad-game-marks.h"
#include "arpad-memo.h"
#include "arpad-multimap.h"
#include "arpad-name-cell.h"
#include "arpad-refusal.h"
#include "arpad-sittings.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadMeaning sides[2];
    ArpadSittings *sittings;
    ArpadRoster *roster;
    ArpadMemo *players; /* an ArpadPlayerId by each spelling of a name */
    ArpadMemo *results; /* an ArpadResult by each cell that holds both scores */
    bool has_ratings;
    bool has_marks;
    bool noted_rating;
    bool noted_loss;

    guint64 side_sums[2]; /* equal if the games are the same ones when seen from their other side */
} Games;

static bool
begin(gpointer state, ArpadShapeContext *context, GError **error)
{
    Games *games = state;
    const ArpadLayout *layout = context->layout;

    arpad_layout_find_sides(layout, games->sides);
    games->roster = arpad_builder_get_roster(context->reading->builder);
    games->sittings = arpad_sittings_new(layout);
    games->players = arpad_memo_new();
    games->results = arpad_memo_new();
    games->has_ratings = arpad_layout_has(layout, ARPAD_MEANING_RATING_1) ||
                         arpad_layout_has(layout, ARPAD_MEANING_RATING_2);
    games->has_marks = arpad_game_marks_exist(layout, games->sides);
    if (!arpad_layout_has(layout, ARPAD_MEANING_RESULT) &&
        !arpad_layout_has(layout, ARPAD_MEANING_WINNER))
        arpad_notes_add(context->notes, 0, _("No column holds results, so the games are pending."));
    return true;
}

static ArpadRowOutcome
read_heading(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    return arpad_sittings_read_heading(((Games *)state)->sittings, context, row, error);
}

/* The first rating stands. A ladder's log has a new one in every row, which is said once. */
static void
offer_rating(Games *games, ArpadShapeContext *context, const ArpadRow *row, ArpadPlayerId player,
             double rating)
{
    ArpadBuilder *builder = context->reading->builder;
    const double known = arpad_event_get_player(arpad_builder_get_event(builder), player)->rating;

    if (!arpad_has(known)) {
        arpad_builder_offer_rating(builder, player, rating, ARPAD_NONE, row->number);
    } else if (arpad_has(rating) && rating != known && !games->noted_rating) {
        games->noted_rating = true;
        arpad_notes_add(context->notes, row->number,
                        _("A player has the rating %g here and %g above. Each player’s first "
                          "rating is used."),
                        rating, known);
    }
}

static bool
read_rating(Games *games, ArpadShapeContext *context, const ArpadRow *row, int side,
            ArpadPlayerId player, GError **error)
{
    const ArpadMeaning meaning = side == 0 ? ARPAD_MEANING_RATING_1 : ARPAD_MEANING_RATING_2;
    double rating = ARPAD_NONE;

    if (!arpad_cell_read_rating(arpad_shape_cell(context, row, meaning), &rating, error))
        return false;
    offer_rating(games, context, row, player, rating);
    return true;
}

/* For a spelling that has not come before. */
static bool
find_player(Games *games, ArpadShapeContext *context, const ArpadRow *row, ArpadSlice cell,
            ArpadPlayerId *player, GError **error)
{
    ArpadSlice name = cell;
    const double rating = games->has_ratings ? ARPAD_NONE : arpad_name_cell_take_rating(&name);

    if (!arpad_check_new_name(name, error))
        return false;
    *player = arpad_roster_find_name(games->roster, name);
    if (*player == ARPAD_NO_PLAYER &&
        !arpad_builder_add_player(context->reading->builder, name, player, error))
        return false;
    offer_rating(games, context, row, *player, rating);
    if (arpad_memo_find(games->players, cell) == NULL)
        *(ArpadPlayerId *)arpad_memo_add(games->players, cell, sizeof *player) = *player;
    return true;
}

static bool
is_nobody(ArpadSlice name)
{
    return arpad_name_cell_read_seat(name).kind != ARPAD_SEAT_TAKEN;
}

/* Of a row whose other side is nobody. A lone score is the player's, whichever side they are on. */
static bool
turn_into_bye(ArpadShapeContext *context, const ArpadRow *row, ArpadSlice other, int side,
              ArpadResult *result, GError **error)
{
    const ArpadSeatCell seat = arpad_name_cell_read_seat(other);
    const ArpadSlice cell = arpad_shape_cell(context, row, ARPAD_MEANING_RESULT);
    const bool scored = seat.kind == ARPAD_SEAT_SCORED_BYE;
    ArpadScore score = result->scores[side];

    if (result->kind == ARPAD_GAME_PENDING || (scored && cell.len == 0))
        score = seat.score;
    else if (!arpad_layout_has(context->layout, ARPAD_MEANING_SCORE_2))
        arpad_cell_to_score(cell, &score);
    if (seat.kind == ARPAD_SEAT_BLANK)
        arpad_notes_add(context->notes, row->number,
                        _("The row names one player only, and counts as a bye."));
    *result = (ArpadResult){ ARPAD_GAME_BYE, { score } };
    return !scored || score == seat.score || arpad_game_marks_refuse_pair(other, cell, error);
}

/* Without a result, only its words tell a pairing from a sentence that has a comma. */
static bool
is_pairing(Games *games, const ArpadSlice names[2])
{
    for (int side = 0; side < 2; side++) {
        if (names[side].len == 0 ||
            !(is_nobody(names[side]) || arpad_cell_is_like_name(names[side]) ||
              arpad_memo_find(games->players, names[side]) != NULL))
            return false;
    }
    return true;
}

static bool
is_game(Games *games, ArpadShapeContext *context, const ArpadRow *row, const ArpadSlice names[2])
{
    const ArpadSlice result = arpad_shape_cell(context, row, ARPAD_MEANING_RESULT);
    ArpadResult scores;

    if (result.len == 0 && games->sides[0] != ARPAD_MEANING_WINNER &&
        arpad_shape_cell(context, row, ARPAD_MEANING_WINNER).len == 0)
        return is_pairing(games, names);
    if (names[0].len > 0 && names[1].len > 0 && arpad_cell_to_scores(result, &scores))
        return true;
    return arpad_row_count_filled(row) > 1 && !arpad_cell_is_footer(arpad_row_first_filled(row));
}

static ArpadRowOutcome
read_result(Games *games, ArpadShapeContext *context, const ArpadRow *row,
            const ArpadSlice names[2], ArpadResult *result, GError **error)
{
    const ArpadSlice cell = arpad_shape_cell(context, row, ARPAD_MEANING_RESULT);
    const ArpadResult *known = arpad_memo_find(games->results, cell);
    ArpadResult scores;

    if (known != NULL && names[0].len > 0 && names[1].len > 0) {
        *result = *known;
        return ARPAD_ROW_TAKEN;
    }
    if (!is_game(games, context, row, names))
        return ARPAD_ROW_NOT_DATA;
    if (!arpad_game_cells_read_result(context->layout, games->sides, row, result, error))
        return ARPAD_ROW_FAILED;
    if (games->sides[0] == ARPAD_MEANING_WINNER && !games->noted_loss &&
        arpad_game_cells_is_loss(cell)) {
        g_autofree char *shown = arpad_cell_show(cell);

        games->noted_loss = true;
        arpad_notes_add(context->notes, row->number,
                        _("The result “%s” has the winner behind. Here and below, the player "
                          "named as the winner gets the point."),
                        shown);
    }
    if (known == NULL && arpad_cell_to_scores(cell, &scores) &&
        !arpad_layout_has(context->layout, ARPAD_MEANING_SCORE_2) &&
        !arpad_layout_has(context->layout, ARPAD_MEANING_DRAW))
        *(ArpadResult *)arpad_memo_add(games->results, cell, sizeof *result) = *result;
    return ARPAD_ROW_TAKEN;
}

static guint64
hash_side(const ArpadGame *game, int side)
{
    const guint64 facts[] = { game->sides[side].who, game->sides[!side].who,
                              game->sides[side].score, game->round, game->date };
    guint64 hash = 0;

    for (guint i = 0; i < G_N_ELEMENTS(facts); i++)
        hash = arpad_hash_mix(hash + facts[i] + 1);
    return hash;
}

/* Those who are `nobody` get no seat, and those not known yet are ARPAD_NO_PLAYER in `players`. */
static bool
seat_players(Games *games, ArpadShapeContext *context, const ArpadRow *row, const bool nobody[2],
             ArpadPlayerId players[2], const ArpadResult *result, ArpadGame *game, GError **error)
{
    for (int side = 0, seat = 0; side < 2; side++) {
        if (nobody[side])
            continue;
        if ((players[side] == ARPAD_NO_PLAYER &&
             !find_player(games, context, row, arpad_shape_cell(context, row, games->sides[side]),
                          &players[side], error)) ||
            (games->has_ratings && !read_rating(games, context, row, side, players[side], error)))
            return false;
        game->sides[seat] = arpad_side_listed(players[side], result->scores[seat]);
        seat++;
    }
    return true;
}

static bool
take_game(Games *games, ArpadShapeContext *context, const ArpadRow *row, ArpadColourMark colour,
          ArpadGame *game, GError **error)
{
    const bool paired = game->kind != ARPAD_GAME_BYE;
    const bool swapped = paired && colour == ARPAD_COLOUR_BLACK;

    game->colours_known = paired && colour != ARPAD_COLOUR_NOT_GIVEN;
    if (swapped)
        arpad_game_swap_sides(game);
    if (!arpad_sittings_add_game(games->sittings, context, row, game, error))
        return false;
    for (int side = 0; side < 2 && paired && games->sides[0] == ARPAD_MEANING_PLAYER_1; side++)
        games->side_sums[side != swapped] += hash_side(game, side);
    return true;
}

static ArpadRowOutcome
read_row(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    Games *games = state;
    ArpadSlice names[2];
    ArpadPlayerId players[2];
    bool nobody[2];
    ArpadColourMark colour =
        games->sides[0] == ARPAD_MEANING_WHITE ? ARPAD_COLOUR_WHITE : ARPAD_COLOUR_NOT_GIVEN;
    ArpadResult result;

    for (int side = 0; side < 2; side++) {
        names[side] = arpad_shape_cell(context, row, games->sides[side]);

        const ArpadPlayerId *known = arpad_memo_find(games->players, names[side]);

        players[side] = known != NULL ? *known : ARPAD_NO_PLAYER;
        nobody[side] = known == NULL && is_nobody(names[side]);
    }

    const ArpadRowOutcome outcome = nobody[0] && nobody[1]
                                        ? ARPAD_ROW_NOT_DATA
                                        : read_result(games, context, row, names, &result, error);

    if (outcome != ARPAD_ROW_TAKEN)
        return outcome;
    if (result.scores[nobody[1]] == ARPAD_SCORE_WIN && names[nobody[1]].len == 0)
        return arpad_row_taken_if(
            arpad_refuse(error, _("The row has a winner, but not their name.")));
    if (nobody[0] || nobody[1]) {
        if (!turn_into_bye(context, row, names[nobody[1]], nobody[0], &result, error))
            return ARPAD_ROW_FAILED;
    } else if (games->has_marks &&
               !arpad_game_marks_read(context->layout, games->sides, row, context->notes, &result,
                                      &colour, error)) {
        return ARPAD_ROW_FAILED;
    }

    ArpadGame game = { .kind = result.kind };

    return arpad_row_taken_if(
        seat_players(games, context, row, nobody, players, &result, &game, error) &&
        take_game(games, context, row, colour, &game, error));
}

static bool
finish(gpointer state, ArpadShapeContext *context, GError **error)
{
    const Games *games = state;

    if (!arpad_sittings_finish(games->sittings, context, error))
        return false;
    if (games->side_sums[0] != 0 && games->side_sums[0] == games->side_sums[1])
        arpad_notes_add(context->notes, 0,
                        _("Every game seems to be listed from both sides. Each row counts as a "
                          "game of its own."));
    return true;
}

static void
clear(gpointer state)
{
    Games *games = state;

    arpad_sittings_free(games->sittings);
    arpad_memo_free(games->players);
    arpad_memo_free(games->results);
}

const ArpadShape arpad_shape_games = {
    sizeof(Games), begin, read_heading, read_row, finish, clear
};
