/* A table with a game in each row. */
#include "arpad-cell-text.h"
#include "arpad-game-cells.h"
#include "arpad-memo.h"
#include "arpad-multimap.h"
#include "arpad-refusal.h"
#include "arpad-shape.h"

#include <glib/gi18n.h>

/* A game whose date has the day first, until the rest of the table has had its say. */
typedef struct {
    ArpadGame game;
    ArpadDate month_first;
} HeldGame;

typedef struct {
    ArpadMeaning sides[2];
    ArpadRoster *roster;
    ArpadMemo *players; /* an ArpadPlayerId by each spelling of a name */
    ArpadMemo *results; /* an ArpadResult by each cell that holds both scores */
    bool has_ratings;
    bool noted_rating;

    /* From the last heading. */
    guint16 round;
    ArpadDateReadings date;

    /* All games from the first ambiguous date on, for they must be added in their order. */
    GArray *held;
    char *ambiguous;
    guint ambiguous_line;
} Games;

static bool
begin(gpointer state, ArpadShapeContext *context, GError **error)
{
    Games *games = state;
    const ArpadLayout *layout = context->layout;

    arpad_layout_find_sides(layout, games->sides);
    games->roster = arpad_builder_get_roster(context->reading->builder);
    games->players = arpad_memo_new();
    games->results = arpad_memo_new();
    games->has_ratings = arpad_layout_has(layout, ARPAD_MEANING_RATING_1) ||
                         arpad_layout_has(layout, ARPAD_MEANING_RATING_2);
    if (!arpad_layout_has(layout, ARPAD_MEANING_RESULT) &&
        !arpad_layout_has(layout, ARPAD_MEANING_WINNER))
        arpad_notes_add(context->notes, 0, _("No column holds results, so the games are pending."));
    return true;
}

static bool
read_date(Games *games, ArpadShapeContext *context, ArpadSlice cell, guint line,
          ArpadDateReadings *date)
{
    if (!arpad_table_dates_read_day(&context->dates, cell, line, date))
        return false;
    if (date->day_first != date->month_first && games->held == NULL) {
        games->held = g_array_new(FALSE, FALSE, sizeof(HeldGame));
        games->ambiguous = arpad_cell_show(cell);
        games->ambiguous_line = line;
    }
    return true;
}

/* What follows a heading's round: “on 2027/01/05 at 15:00”. */
static ArpadSlice
find_heading_date(ArpadSlice text)
{
    while (text.len > 0 && (strchr(" ,:(", text.str[0]) != NULL || arpad_dash_scan(text) > 0))
        text = arpad_slice_skip(text, MAX(arpad_dash_scan(text), 1));
    if (arpad_slice_starts(text, "on ") || arpad_slice_starts(text, "am "))
        text = arpad_slice_skip(text, strlen("on "));
    for (gsize i = 0; i < text.len; i++) {
        const ArpadSlice rest = arpad_slice_skip(text, i);

        if (arpad_slice_starts(rest, " at ") || arpad_slice_starts(rest, " um ") ||
            arpad_slice_starts(rest, ")"))
            text.len = i;
    }
    return text;
}

static ArpadRowOutcome
read_heading(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    Games *games = state;
    g_autofree char *text = arpad_row_show(row);
    ArpadSlice rest = arpad_slice_of(text);
    ArpadDateReadings date = { 0 };
    guint64 round = games->round;
    const bool has_round = arpad_game_cells_take_round(&rest, &round);
    const guint filled = arpad_row_count_filled(row);

    if (filled > 3 || (!has_round && rest.len < strlen("1/2/27")))
        return ARPAD_ROW_NOT_DATA;
    if (!read_date(games, context, find_heading_date(rest), row->number, &date) ||
        date.day_first == 0) {
        date = (ArpadDateReadings){ 0 };
        if (!has_round || (filled > 1 && rest.len > 0))
            return ARPAD_ROW_NOT_DATA;
    }
    games->round = round;
    if (date.day_first != 0)
        games->date = date;
    return arpad_row_taken_if(arpad_check_round(round, error));
}

/* The first rating stands. A ladder's log has a new one in every row, which is said once. */
static bool
offer_rating(Games *games, ArpadShapeContext *context, const ArpadRow *row, int side,
             ArpadPlayerId player, GError **error)
{
    ArpadBuilder *builder = context->reading->builder;
    const double known = arpad_event_get_player(arpad_builder_get_event(builder), player)->rating;
    double rating = ARPAD_NONE;

    if (!arpad_cell_read_rating(
            arpad_shape_cell(context, row,
                             side == 0 ? ARPAD_MEANING_RATING_1 : ARPAD_MEANING_RATING_2),
            &rating, error))
        return false;
    if (!arpad_has(known)) {
        arpad_builder_offer_rating(builder, player, rating, ARPAD_NONE, row->number);
    } else if (arpad_has(rating) && rating != known && !games->noted_rating) {
        games->noted_rating = true;
        arpad_notes_add(context->notes, row->number,
                        _("A player has the rating %g here and %g above. Each player’s first "
                          "rating is used."),
                        rating, known);
    }
    return true;
}

static bool
find_player(Games *games, ArpadShapeContext *context, ArpadSlice name, ArpadPlayerId *player,
            GError **error)
{
    const ArpadPlayerId *known = arpad_memo_find(games->players, name);

    if (known != NULL) {
        *player = *known;
        return true;
    }
    if (!arpad_shape_check_name(name, error))
        return false;
    *player = arpad_roster_find_name(games->roster, name);
    if (*player == ARPAD_NO_PLAYER &&
        !arpad_builder_add_player(context->reading->builder, name, player, error))
        return false;
    *(ArpadPlayerId *)arpad_memo_add(games->players, name, sizeof *player) = *player;
    return true;
}

static bool
is_bye(ArpadSlice name)
{
    return arpad_slice_is(name, "bye") || arpad_slice_is(name, "spielfrei") ||
           arpad_slice_is(name, "(bye)");
}

static bool
is_nobody(ArpadSlice name)
{
    return name.len == 0 || is_bye(name) || arpad_slice_is(name, "not paired") ||
           arpad_slice_is(name, "nicht ausgelost") || arpad_slice_only(name, "-?:");
}

/* Of a row whose other side is nobody. A lone score is the player's, whichever side they are on. */
static void
turn_into_bye(ArpadShapeContext *context, const ArpadRow *row, ArpadSlice other, int side,
              ArpadResult *result)
{
    ArpadScore score = result->scores[side];

    if (result->kind == ARPAD_GAME_PENDING)
        score = is_bye(other) ? ARPAD_SCORE_WIN : ARPAD_SCORE_LOSS;
    else if (!arpad_layout_has(context->layout, ARPAD_MEANING_SCORE_2))
        arpad_cell_to_score(arpad_shape_cell(context, row, ARPAD_MEANING_RESULT), &score);
    if (other.len < strlen("bye"))
        arpad_notes_add(context->notes, row->number,
                        _("The row names one player only, and counts as a bye."));
    *result = (ArpadResult){ ARPAD_GAME_BYE, { score } };
}

static bool
add_game(Games *games, ArpadShapeContext *context, const ArpadRow *row, ArpadGame *game,
         GError **error)
{
    const ArpadSlice cell = arpad_shape_cell(context, row, ARPAD_MEANING_DATE);
    ArpadDateReadings date = games->date;

    if (cell.len > 0 && !read_date(games, context, cell, row->number, &date)) {
        g_autofree char *shown = arpad_cell_show(cell);

        return arpad_refuse(error, _("“%s” is not a date. Write it as YYYY-MM-DD."), shown);
    }
    game->date = date.day_first;
    game->round = games->round;
    if (!arpad_game_cells_read_round(context->layout, row, game, error))
        return false;
    if (games->held == NULL)
        return arpad_builder_add_game(context->reading->builder, game, error);
    g_array_append_vals(games->held, &(HeldGame){ *game, date.month_first }, 1);
    return arpad_check_game(game, error) &&
           arpad_check_game_count(arpad_builder_get_event(context->reading->builder)->games->len +
                                      games->held->len,
                                  error);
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
    if (known == NULL && arpad_cell_to_scores(cell, &scores) &&
        !arpad_layout_has(context->layout, ARPAD_MEANING_SCORE_2) &&
        !arpad_layout_has(context->layout, ARPAD_MEANING_DRAW))
        *(ArpadResult *)arpad_memo_add(games->results, cell, sizeof *result) = *result;
    return ARPAD_ROW_TAKEN;
}

static ArpadRowOutcome
read_row(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    Games *games = state;
    const ArpadSlice names[2] = { arpad_shape_cell(context, row, games->sides[0]),
                                  arpad_shape_cell(context, row, games->sides[1]) };
    const bool nobody[2] = { is_nobody(names[0]), is_nobody(names[1]) };
    ArpadGame game = { 0 };
    ArpadResult result;
    const ArpadRowOutcome outcome = nobody[0] && nobody[1]
                                        ? ARPAD_ROW_NOT_DATA
                                        : read_result(games, context, row, names, &result, error);

    if (outcome != ARPAD_ROW_TAKEN)
        return outcome;
    if (result.scores[nobody[1]] == ARPAD_SCORE_WIN && names[nobody[1]].len == 0)
        return arpad_row_taken_if(
            arpad_refuse(error, _("The row has a winner, but not their name.")));
    if (nobody[0] || nobody[1])
        turn_into_bye(context, row, names[nobody[1]], nobody[0], &result);
    game.kind = result.kind;
    game.colours_known = games->sides[0] == ARPAD_MEANING_WHITE && game.kind != ARPAD_GAME_BYE;
    for (int side = 0, seat = 0; side < 2; side++) {
        ArpadPlayerId player = ARPAD_NO_PLAYER;

        if (nobody[side])
            continue;
        if (!find_player(games, context, names[side], &player, error) ||
            (games->has_ratings && !offer_rating(games, context, row, side, player, error)))
            return ARPAD_ROW_FAILED;
        game.sides[seat] = arpad_side_listed(player, result.scores[seat]);
        seat++;
    }
    return arpad_row_taken_if(add_game(games, context, row, &game, error));
}

static bool
add_held_games(const Games *games, ArpadShapeContext *context, GError **error)
{
    const ArpadReading *reading = context->reading;

    const ArpadDateOrder order =
        arpad_table_dates_settle(&context->dates, reading->choices, reading->survey);

    if (order == ARPAD_DATES_AS_FOUND) {
        arpad_lines_blame(reading->lines, games->ambiguous_line);
        return arpad_refuse(error,
                            _("The date “%s” is ambiguous: the other dates do not show whether the "
                              "day or the month comes first. Choose the date order, or write dates "
                              "as YYYY-MM-DD."),
                            games->ambiguous);
    }
    for (guint i = 0; i < games->held->len; i++) {
        HeldGame *held = &g_array_index(games->held, HeldGame, i);

        if (order == ARPAD_DATES_MONTH_FIRST)
            held->game.date = held->month_first;
        if (!arpad_builder_add_game(reading->builder, &held->game, error))
            return false;
    }
    return true;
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

/* Whether the games are the same ones when each is seen from its other side. */
static bool
is_mirrored(const ArpadEvent *event)
{
    guint64 sums[2] = { 0 };

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        for (int side = 0; side < 2 && game->kind != ARPAD_GAME_BYE; side++)
            sums[side] += hash_side(game, side);
    }
    return sums[0] != 0 && sums[0] == sums[1];
}

static bool
finish(gpointer state, ArpadShapeContext *context, GError **error)
{
    const Games *games = state;

    if (games->held != NULL && !add_held_games(games, context, error))
        return false;
    if (games->sides[0] == ARPAD_MEANING_PLAYER_1 &&
        is_mirrored(arpad_builder_get_event(context->reading->builder)))
        arpad_notes_add(context->notes, 0,
                        _("Every game seems to be listed from both sides. Each row counts as a "
                          "game of its own."));
    return true;
}

static void
clear(gpointer state)
{
    Games *games = state;

    g_clear_pointer(&games->held, g_array_unref);
    g_free(games->ambiguous);
    arpad_memo_free(games->players);
    arpad_memo_free(games->results);
}

const ArpadShape arpad_shape_games = {
    sizeof(Games), begin, read_heading, read_row, finish, clear
};
