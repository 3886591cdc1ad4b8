#include "arpad-sittings.h"

#include "arpad-game-cells.h"
#include "arpad-profile.h"
#include "arpad-refusal.h"
#include "arpad-time-of-day.h"

#include <glib/gi18n.h>

enum {
    NO_TIME = -1
};

/* A game whose date has the day first, until the rest of the table has had its say. */
typedef struct {
    ArpadGame game;
    ArpadDate month_first;
    gint32 time;
} HeldGame;

struct ArpadSittings {
    /* A merged cell is saved in its first row alone. */
    bool merges_rounds;
    bool merges_dates;
    bool noted_merged;

    /* From the last heading or merged cell. */
    guint16 round;
    ArpadDateReadings date;

    /* All games from the first ambiguous date on, for they must be added in their order. */
    GArray *held;
    char *ambiguous;
    guint ambiguous_line;
};

ArpadSittings *
arpad_sittings_new(const ArpadLayout *layout)
{
    ArpadSittings *sittings = g_new0(ArpadSittings, 1);

    sittings->merges_rounds = arpad_profile_is_merged(layout, layout->at[ARPAD_MEANING_ROUND]);
    sittings->merges_dates = arpad_profile_is_merged(layout, layout->at[ARPAD_MEANING_DATE]);
    return sittings;
}

void
arpad_sittings_free(ArpadSittings *sittings)
{
    g_clear_pointer(&sittings->held, g_array_unref);
    g_free(sittings->ambiguous);
    g_free(sittings);
}

static bool
read_date(ArpadSittings *sittings, ArpadShapeContext *context, ArpadSlice cell, guint line,
          ArpadDateReadings *date)
{
    if (!arpad_table_dates_read_day(&context->dates, cell, line, date))
        return false;
    if (date->day_first != date->month_first && sittings->held == NULL) {
        sittings->held = g_array_new(FALSE, FALSE, sizeof(HeldGame));
        sittings->ambiguous = arpad_cell_show(cell);
        sittings->ambiguous_line = line;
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

ArpadRowOutcome
arpad_sittings_read_heading(ArpadSittings *sittings, ArpadShapeContext *context,
                            const ArpadRow *row, GError **error)
{
    g_autofree char *text = arpad_row_show(row);
    ArpadSlice rest = arpad_slice_of(text);
    ArpadDateReadings date = { 0 };
    guint64 round = sittings->round;
    const bool has_round = arpad_game_cells_take_round(&rest, &round);
    const guint filled = arpad_row_count_filled(row);

    if (filled > 3 || (!has_round && rest.len < strlen("1/2/27")))
        return ARPAD_ROW_NOT_DATA;
    if (!read_date(sittings, context, find_heading_date(rest), row->number, &date) ||
        date.day_first == 0) {
        date = (ArpadDateReadings){ 0 };
        if (!has_round || (filled > 1 && rest.len > 0))
            return ARPAD_ROW_NOT_DATA;
    }
    sittings->round = round;
    if (date.day_first != 0)
        sittings->date = date;
    return arpad_row_taken_if(arpad_check_round(round, error));
}

static void
carry_down(ArpadSittings *sittings, ArpadShapeContext *context, const ArpadRow *row,
           const ArpadGame *game, const ArpadDateReadings *date)
{
    const bool took_round = sittings->merges_rounds && game->round != 0 &&
                            arpad_shape_cell(context, row, ARPAD_MEANING_ROUND).len == 0;
    const bool took_date = sittings->merges_dates && game->date != 0 &&
                           arpad_shape_cell(context, row, ARPAD_MEANING_DATE).len == 0;

    if (sittings->merges_rounds)
        sittings->round = game->round;
    if (sittings->merges_dates)
        sittings->date = *date;
    if ((took_round || took_date) && !sittings->noted_merged) {
        sittings->noted_merged = true;
        arpad_notes_add(context->notes, row->number,
                        _("Here and below, an empty round or date is that of the row above."));
    }
}

static bool
add_timed_game(ArpadBuilder *builder, const ArpadGame *game, gint32 time, GError **error)
{
    if (!arpad_builder_add_game(builder, game, error))
        return false;
    if (time != NO_TIME)
        arpad_builder_time_game(builder, time);
    return true;
}

bool
arpad_sittings_add_game(ArpadSittings *sittings, ArpadShapeContext *context, const ArpadRow *row,
                        ArpadGame *game, GError **error)
{
    const ArpadSlice cell = arpad_shape_cell(context, row, ARPAD_MEANING_DATE);
    const ArpadSlice clock = arpad_shape_cell(context, row, ARPAD_MEANING_TIME);
    ArpadDateReadings date = sittings->date;
    gint32 time = NO_TIME;

    if (cell.len > 0 && !read_date(sittings, context, cell, row->number, &date)) {
        g_autofree char *shown = arpad_cell_show(cell);

        return arpad_refuse(error, _("“%s” is not a date. Write it as YYYY-MM-DD."), shown);
    }
    if ((clock.len == 0 || !arpad_time_of_day_find(clock, &time)) && cell.len > 0)
        arpad_time_of_day_find(cell, &time);
    game->date = date.day_first;
    game->round = sittings->round;
    if (!arpad_game_cells_read_round(context->layout, row, game, error))
        return false;
    if (sittings->merges_rounds || sittings->merges_dates)
        carry_down(sittings, context, row, game, &date);
    if (sittings->held == NULL)
        return add_timed_game(context->reading->builder, game, time, error);
    g_array_append_vals(sittings->held, &(HeldGame){ *game, date.month_first, time }, 1);
    return arpad_check_game(game, error) &&
           arpad_check_game_count(arpad_builder_get_event(context->reading->builder)->games->len +
                                      sittings->held->len,
                                  error);
}

bool
arpad_sittings_finish(const ArpadSittings *sittings, ArpadShapeContext *context, GError **error)
{
    const ArpadReading *reading = context->reading;

    if (sittings->held == NULL)
        return true;

    const ArpadDateOrder order =
        arpad_table_dates_settle(&context->dates, reading->choices, reading->survey);

    if (order == ARPAD_DATES_AS_FOUND) {
        arpad_lines_blame(reading->lines, sittings->ambiguous_line);
        return arpad_refuse(error,
                            _("The date “%s” is ambiguous: the other dates do not show whether the "
                              "day or the month comes first. Choose the date order, or write dates "
                              "as YYYY-MM-DD."),
                            sittings->ambiguous);
    }
    for (guint i = 0; i < sittings->held->len; i++) {
        HeldGame *held = &g_array_index(sittings->held, HeldGame, i);

        if (order == ARPAD_DATES_MONTH_FIRST)
            held->game.date = held->month_first;
        if (!add_timed_game(reading->builder, &held->game, held->time, error))
            return false;
    }
    return true;
}
