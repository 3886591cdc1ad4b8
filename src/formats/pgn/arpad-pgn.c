/* Makes an event of the games that the scanner finds. docs/pgn.md has the rules. */
#include "arpad-pgn-events.h"
#include "arpad-pgn-players.h"
#include "arpad-pgn-values.h"
#include "arpad-readers.h"
#include "arpad-refusal.h"
#include "arpad-time-of-day.h"

#include <glib/gi18n.h>

enum {
    MOST_COUNTED_AFTER_FAULT = ARPAD_MAX_GAMES,
};

typedef struct {
    ArpadBuilder *builder;
    ArpadPgnEvents *events;
    ArpadPgnValues *values;
    ArpadPgnPlayers *players;

    guint n_taken;
    guint n_paced[ARPAD_PACE_BLITZ + 1];
    ArpadDate last_day;

    /* After a fault in a game, the next are only counted, so that its event can be left out. */
    GError *fault;
    guint fault_line;
    guint n_after_fault;
} Pgn;

static void
note_game(const Pgn *pgn, const ArpadPgnGame *tags, const char *remark)
{
    arpad_notes_add(arpad_builder_get_notes(pgn->builder),
                    arpad_pgn_get_line(tags, ARPAD_PGN_WHITE), "%s", remark);
}

/* Gives the game its sides, of which one at least is a player. */
static void
seat(ArpadGame *game, const ArpadPlayerId who[2])
{
    for (guint side = 0; side < 2; side++) {
        if (who[side] < ARPAD_PGN_BYE)
            game->sides[side] = arpad_side_listed(who[side], game->sides[side].score);
        else
            game->sides[side].score = ARPAD_SCORE_LOSS;
    }
    if (who[0] == ARPAD_PGN_BYE)
        arpad_game_swap_sides(game);
    if (who[0] == ARPAD_PGN_BYE || who[1] == ARPAD_PGN_BYE) {
        game->colours_known = false;
        game->pace = ARPAD_PACE_UNKNOWN;
        if (game->kind != ARPAD_GAME_PENDING)
            game->kind = ARPAD_GAME_BYE;
    }
}

/* The game's day is the local one, which may be the day before or after UTC's. */
static void
take_time(const Pgn *pgn, const ArpadPgnGame *tags)
{
    const ArpadSlice local = arpad_pgn_get(tags, ARPAD_PGN_DATE);
    const ArpadSlice utc = arpad_pgn_get(tags, ARPAD_PGN_UTC_DATE);
    const int order = utc.len == local.len ? memcmp(utc.str, local.str, utc.len) : 0;
    gint32 time = 0;

    if (!arpad_time_of_day_find(arpad_pgn_get(tags, ARPAD_PGN_UTC_TIME), &time))
        return;
    if (order != 0 && memchr(local.str, '?', local.len) == NULL &&
        memchr(utc.str, '?', utc.len) == NULL)
        time += order > 0 ? ARPAD_SECONDS_IN_DAY : -ARPAD_SECONDS_IN_DAY;
    arpad_builder_time_game(pgn->builder, time);
}

static bool
take_game(Pgn *pgn, const ArpadPgnGame *tags, GError **error)
{
    const bool has_sides =
        arpad_pgn_has(tags, ARPAD_PGN_WHITE) && arpad_pgn_has(tags, ARPAD_PGN_BLACK);
    ArpadPlayerId who[2];
    ArpadDate month = 0;
    ArpadGame game;

    if (!arpad_check_game_count(++pgn->n_taken, error))
        return arpad_pgn_blame(tags, ARPAD_PGN_WHITE);
    if (!has_sides && !arpad_pgn_has(tags, ARPAD_PGN_RESULT)) {
        note_game(pgn, tags, _("These tags lack a side and a result, and are left out."));
        return true;
    }
    if (!arpad_pgn_values_read(pgn->values, tags, &game, &month, error) ||
        !arpad_pgn_players_read(pgn->players, tags, month, who, error))
        return false;
    if (who[0] >= ARPAD_PGN_BYE && who[1] >= ARPAD_PGN_BYE) {
        note_game(pgn, tags, _("The game names neither player, and is left out."));
        return true;
    }
    if (who[0] == who[1]) {
        note_game(pgn, tags, _("The game has one player on both sides, and is left out."));
        return true;
    }
    if (!has_sides)
        note_game(pgn, tags, _("The game lacks its White or its Black tag, and is not rated."));
    seat(&game, who);
    pgn->n_paced[game.pace]++;
    pgn->last_day = MAX(pgn->last_day, game.date);
    if (!arpad_builder_add_game(pgn->builder, &game, error))
        return arpad_pgn_blame(tags, ARPAD_PGN_WHITE);
    if (arpad_pgn_has(tags, ARPAD_PGN_UTC_TIME))
        take_time(pgn, tags);
    return true;
}

static bool
read_game(gpointer data, const ArpadPgnGame *tags, GError **error)
{
    Pgn *pgn = data;
    bool taken = false;

    if (!arpad_pgn_events_count(pgn->events, tags, &taken, error))
        return false;
    if (pgn->fault != NULL)
        return ++pgn->n_after_fault < MOST_COUNTED_AFTER_FAULT;
    if (taken && !take_game(pgn, tags, &pgn->fault))
        pgn->fault_line = arpad_lines_get_number(tags->lines);
    return true;
}

/* The slowest, since tie-breaks are faster than the event's own games. It is not plain if most
 * games don't show one. */
static ArpadPace
find_pace(const Pgn *pgn)
{
    if (pgn->n_paced[ARPAD_PACE_UNKNOWN] > arpad_builder_get_event(pgn->builder)->games->len / 2)
        return ARPAD_PACE_UNKNOWN;
    for (int pace = ARPAD_PACE_STANDARD; pace <= ARPAD_PACE_BLITZ; pace++) {
        if (pgn->n_paced[pace] > 0)
            return (ArpadPace)pace;
    }
    return ARPAD_PACE_UNKNOWN;
}

static void
finish(const Pgn *pgn)
{
    ArpadEvent *event = arpad_builder_get_event(pgn->builder);

    if (arpad_pgn_events_finish(pgn->events, arpad_builder_get_notes(pgn->builder),
                                &event->details.name) &&
        pgn->last_day > arpad_earliest_date(event, 0))
        event->details.end = pgn->last_day;
    arpad_pgn_values_describe(pgn->values, &event->details);
    arpad_pgn_players_finish(pgn->players);
    arpad_builder_get_clues(pgn->builder)->pace = find_pace(pgn);
}

bool
arpad_pgn_read(ArpadReading *reading, GError **error)
{
    ArpadNotes *notes = arpad_builder_get_notes(reading->builder);
    g_autoptr(ArpadPgnEvents) events = arpad_pgn_events_new(reading->survey, reading->choices);
    g_autoptr(ArpadPgnValues) values = arpad_pgn_values_new(notes);
    g_autoptr(ArpadPgnPlayers) players = arpad_pgn_players_new(reading->builder);
    g_autoptr(GError) stop = NULL;
    Pgn pgn = { reading->builder, events, values, players };

    reading->survey->content = ARPAD_CONTENT_PGN;
    arpad_pgn_scan(reading->lines, notes, read_game, &pgn, &stop);
    if (pgn.fault != NULL && !g_error_matches(stop, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        arpad_lines_blame(reading->lines, pgn.fault_line);
        g_propagate_error(error, pgn.fault);
        return false;
    }
    g_clear_error(&pgn.fault);
    if (stop != NULL) {
        g_propagate_error(error, g_steal_pointer(&stop));
        return false;
    }
    if (arpad_builder_get_event(reading->builder)->games->len > 0) {
        finish(&pgn);
        return true;
    }
    arpad_lines_blame(reading->lines, 0);
    if (pgn.n_taken == 0 && reading->survey->events->len > 0)
        return arpad_refuse(error, _("None of the file’s events is chosen."));
    return arpad_refuse(error, _("The file holds no game that names its players."));
}
