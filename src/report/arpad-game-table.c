#include "arpad-game-table.h"

#include "arpad-game-words.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

static void
add_column_if(ArpadTable *table, bool wanted, const char *head, ArpadColumnKind kind)
{
    if (wanted)
        arpad_table_add_column(table, head, kind);
}

static void
add_figure_if(ArpadTable *table, bool wanted, ArpadText figure)
{
    if (wanted)
        arpad_table_add_figure(table, figure);
}

static void
add_blanks(ArpadTable *table, guint count)
{
    for (guint i = 0; i < count; i++)
        arpad_table_add_cell(table, "");
}

static void
add_time_columns(ArpadTable *table, ArpadGameColumns columns)
{
    add_column_if(table, columns.round, _("Round"), ARPAD_COLUMN_FIGURES);
    add_column_if(table, columns.date, _("Date"), ARPAD_COLUMN_CODES);
}

static void
add_time(ArpadTable *table, ArpadGameColumns columns, const ArpadGame *game)
{
    add_figure_if(table, columns.round, arpad_text_whole(game->round ? game->round : ARPAD_NONE));
    add_figure_if(table, columns.date, arpad_text_short_date(game->date));
}

static void
add_side(const ArpadReporter *reporter, ArpadTable *table, const ArpadSide *side, double rating)
{
    g_autofree char *name = arpad_words_side(reporter->event, side);

    arpad_table_add_cell(table, name);
    arpad_table_add_figure(table, arpad_text_rating(rating));
}

static double
if_rated(const ArpadSideFigures *side, double figure)
{
    return side->reason == ARPAD_REASON_RATED ? figure : ARPAD_NONE;
}

static void
add_expected(const ArpadReporter *reporter, ArpadTable *table, const ArpadSideFigures *side)
{
    arpad_table_add_figure(table,
                           arpad_text_expected(reporter->method, if_rated(side, side->expected)));
}

static void
add_change(ArpadReporter *reporter, ArpadTable *table, const ArpadSideFigures *side)
{
    arpad_table_add_figure(table, arpad_text_change(reporter->method, side->change));
    arpad_reporter_mark(reporter, table, ARPAD_MARK_FLOORED, side->floored);
}

static void
add_reason(ArpadTable *table, ArpadGameColumns columns, const ArpadSideFigures *side)
{
    if (columns.reason)
        arpad_table_add_cell(
            table, side->reason != ARPAD_REASON_RATED ? arpad_words_reason(side->reason) : "");
}

static void
add_seat(ArpadReporter *reporter, ArpadTable *table, ArpadGameColumns columns, ArpadSeat seat)
{
    const ArpadGame *game = arpad_event_get_game(reporter->event, seat.game);
    const double points = game->kind != ARPAD_GAME_PENDING
                              ? arpad_score_points(game->sides[seat.side].score)
                              : ARPAD_NONE;
    ArpadSideFigures sides[2];
    const ArpadSideFigures *own = &sides[seat.side];

    arpad_ratings_get_game(reporter->ratings, seat.game, sides);
    add_time(table, columns, game);
    add_side(reporter, table, &game->sides[!seat.side], sides[!seat.side].rating);
    if (columns.own_rating)
        arpad_table_add_figure(table, arpad_text_rating(own->rating));
    if (columns.gap)
        arpad_table_add_figure(table, arpad_text_gap(reporter->method, if_rated(own, own->gap)));
    arpad_table_add_figure(table, arpad_text_points(points));
    add_expected(reporter, table, own);
    if (columns.k)
        arpad_table_add_figure(table, arpad_text_number(if_rated(own, own->k)));
    add_change(reporter, table, own);
    add_reason(table, columns, own);
}

static void
widen(ArpadGameColumns *columns, const ArpadGame *game, const ArpadSideFigures *side)
{
    columns->round |= game->round != 0;
    columns->date |= game->date != 0;
    columns->reason |= side->reason != ARPAD_REASON_RATED;
}

void
arpad_game_columns_widen(ArpadGameColumns *columns, const ArpadRatings *ratings,
                         ArpadPlayerId player, ArpadSeats seats)
{
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, player);

    for (guint i = 0; i < seats.count; i++) {
        const ArpadSeat seat = seats.at[i];
        ArpadSideFigures sides[2];
        const ArpadSideFigures *own = &sides[seat.side];

        arpad_ratings_get_game(ratings, seat.game, sides);
        widen(columns, arpad_event_get_game(arpad_ratings_get_event(ratings), seat.game), own);
        columns->own_rating |= !arpad_same(own->rating, figures->rating);
        columns->k |= own->reason == ARPAD_REASON_RATED && own->k != figures->k;
    }
}

void
arpad_game_table_fill(ArpadReporter *reporter, ArpadTable *table, ArpadGameColumns columns,
                      ArpadSeats seats)
{
    add_time_columns(table, columns);
    arpad_table_add_column(table, _("Opponent"), ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
    add_column_if(table, columns.own_rating, _("Own rating"), ARPAD_COLUMN_FIGURES);
    add_column_if(table, columns.gap, _("Gap"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Result"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Expected"), ARPAD_COLUMN_FIGURES);
    add_column_if(table, columns.k, _("K"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_KEY_FIGURES);
    add_column_if(table, columns.reason, _("Not rated"), ARPAD_COLUMN_WORDS);
    for (guint i = 0; i < seats.count; i++)
        add_seat(reporter, table, columns, seats.at[i]);
}

void
arpad_game_table_add_totals(ArpadReporter *reporter, ArpadTable *table, ArpadGameColumns columns,
                            guint line)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
    const guint games = figures->rated_games;
    g_autofree char *label = g_strdup_printf(
        arpad_has(figures->rating) ? ngettext("%u rated game", "%u rated games", games)
                                   : ngettext("%u rated opponent", "%u rated opponents", games),
        games);

    table->has_totals = true;
    add_blanks(table, columns.round + columns.date);
    arpad_table_add_cell(table, label);
    add_blanks(table, 1 + columns.own_rating + columns.gap);
    arpad_table_add_figure(table, arpad_text_points(figures->rated_score));
    arpad_table_add_figure(table, arpad_text_expected(reporter->method, figures->expected));
    add_blanks(table, columns.k);
    arpad_reporter_add_change(reporter, table, line);
    add_blanks(table, columns.reason);
}

static void
add_game(ArpadReporter *reporter, ArpadTable *table, ArpadGameColumns columns, guint index)
{
    const ArpadGame *game = arpad_event_get_game(reporter->event, index);
    g_autofree char *result = game->kind != ARPAD_GAME_BYE ? arpad_words_result(game) : NULL;
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(reporter->ratings, index, sides);
    add_time(table, columns, game);
    for (int side = 0; side < 2; side++) {
        add_side(reporter, table, &game->sides[side], sides[side].rating);
        add_expected(reporter, table, &sides[side]);
        add_change(reporter, table, &sides[side]);
        if (side == 0 && result != NULL)
            arpad_table_add_cell(table, result);
        else if (side == 0)
            arpad_table_add_figure(table,
                                   arpad_text_points(arpad_score_points(game->sides[0].score)));
    }
    add_reason(table, columns, &sides[sides[0].reason == ARPAD_REASON_RATED]);
}

void
arpad_reporter_add_ladder_games(ArpadReporter *reporter)
{
    const guint count = reporter->event->games->len;
    ArpadGameColumns columns = { 0 };

    if (count == 0)
        return;
    for (guint i = 0; i < count; i++) {
        ArpadSideFigures sides[2];

        arpad_ratings_get_game(reporter->ratings, i, sides);
        for (int side = 0; side < 2; side++)
            widen(&columns, arpad_event_get_game(reporter->event, i), &sides[side]);
    }

    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_GAMES, _("Games"));

    add_time_columns(table, columns);
    for (int side = 0; side < 2; side++) {
        arpad_table_add_column(table, side == 0 ? _("Player") : _("Opponent"), ARPAD_COLUMN_WORDS);
        arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
        arpad_table_add_column(table, _("Expected"), ARPAD_COLUMN_FIGURES);
        arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_KEY_FIGURES);
        add_column_if(table, side == 0, _("Result"), ARPAD_COLUMN_CODES);
    }
    add_column_if(table, columns.reason, _("Not rated"), ARPAD_COLUMN_WORDS);
    for (guint i = 0; i < count; i++)
        add_game(reporter, table, columns, i);
}
