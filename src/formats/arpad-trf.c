/* Reads a TRF's lines, then joins the two halves of each game. */
#include "arpad-trf.h"

#include "arpad-readers.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

typedef struct {
    GArray *cells; /* NULL where no player has the start number */
    ArpadPlayerId player;
    guint line;
} Row;

typedef struct {
    ArpadEvent *event;
    ArpadNotes *notes;
    ArpadTrfHeader header;
    Row *rows; /* by start number */
    guint highest;
    guint rounds;
} Report;

static void
report_clear(Report *report)
{
    for (guint number = 1; number <= report->highest; number++)
        g_clear_pointer(&report->rows[number].cells, g_array_unref);
    g_free(report->rows);
    arpad_trf_header_clear(&report->header);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

static bool
add_row(Report *report, ArpadSlice line, guint number, GError **error)
{
    g_autoptr(ArpadPlayer) player = arpad_player_new(0, NULL, ARPAD_NONE);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(ArpadTrfCell));

    if (!arpad_trf_read_row(line, number, player, cells, report->notes, error))
        return false;

    Row *row = &report->rows[player->number];

    if (!arpad_check_start_number(player->number, row->cells != NULL, error))
        return false;
    report->highest = MAX(report->highest, player->number);
    report->rounds = MAX(report->rounds, cells->len);
    row->cells = g_steal_pointer(&cells);
    row->player = arpad_event_add_player(report->event, g_steal_pointer(&player));
    row->line = number;
    return true;
}

/* A player's line with something before its code is refused, where others would be skipped. */
static bool
read_line(gpointer data, ArpadSlice line, guint number, GError **error)
{
    Report *report = data;
    const ArpadSlice text = arpad_slice_trim(line);

    if (arpad_slice_starts(text, "001"))
        return add_row(report, line, number, error);
    if (text.len > 1 && g_ascii_iscntrl(text.str[0]) && !arpad_check_text(text, error))
        return false;
    return arpad_trf_header_read(&report->header, line, number, &report->event->details,
                                 report->notes, error);
}

static ArpadTrfCell
get_cell(const Row *row, guint round)
{
    if (row->cells == NULL || round > row->cells->len)
        return (ArpadTrfCell){ 0 };
    return g_array_index(row->cells, ArpadTrfCell, round - 1);
}

static bool
check_pairing(const Report *report, guint number, guint round, GError **error)
{
    const ArpadTrfCell cell = get_cell(&report->rows[number], round);
    const Row *other = &report->rows[cell.opponent];
    const ArpadTrfCell answer = get_cell(other, round);

    if (cell.opponent == number)
        return arpad_refuse(error, _("In round %u, player %u meets themselves."), round, number);
    if (other->cells == NULL)
        return arpad_refuse(error,
                            _("Round %u names player %u, who is not in the file. It may be cut "
                              "short."),
                            round, cell.opponent);
    if (answer.opponent != number)
        return arpad_refuse(error,
                            _("In round %u, player %u meets player %u, but line %u does not say "
                              "so."),
                            round, number, cell.opponent, other->line);
    if ((cell.kind == ARPAD_GAME_PENDING) != (answer.kind == ARPAD_GAME_PENDING))
        return arpad_refuse(error,
                            _("In round %u, only one of this line and line %u has a result."),
                            round, other->line);
    if (cell.score + answer.score > ARPAD_SCORE_WIN)
        return arpad_refuse(error,
                            _("In round %u, the scores here and on line %u add up to more than "
                              "one point."),
                            round, other->line);
    return true;
}

/* Completes a game that has the row's own side. */
static void
add_opponent(const Report *report, const Row *row, ArpadGame *game)
{
    const ArpadTrfCell cell = get_cell(row, game->round);
    const Row *other = &report->rows[cell.opponent];
    const ArpadTrfCell answer = get_cell(other, game->round);

    if (answer.kind != cell.kind) {
        const bool forfeit = cell.kind == ARPAD_GAME_FORFEIT || answer.kind == ARPAD_GAME_FORFEIT;

        game->kind = forfeit ? ARPAD_GAME_FORFEIT : ARPAD_GAME_NOT_RATED;
        arpad_notes_add(report->notes, row->line,
                        _("In round %u, this line and line %u differ on how the game was "
                          "decided, so it is not rated."),
                        game->round, other->line);
    }
    if (cell.colour != 0 && cell.colour == answer.colour)
        arpad_notes_add(report->notes, row->line,
                        _("In round %u, this line and line %u give both players the same colour."),
                        game->round, other->line);
    game->sides[1] = arpad_side_listed(other->player, answer.score);
    game->colours_known = cell.colour != answer.colour;
    if (game->colours_known && (cell.colour == 'b' || answer.colour == 'w'))
        arpad_game_swap_sides(game);
}

/* Both rows check a game, and the one with the lower number adds it. */
static bool
add_game(Report *report, guint number, guint round, GError **error)
{
    const Row *row = &report->rows[number];
    const ArpadTrfCell cell = get_cell(row, round);
    ArpadGame game = {
        .round = round,
        .kind = cell.kind,
        .sides = { arpad_side_listed(row->player, cell.score) },
    };

    if (!cell.paired)
        return true;
    if (cell.opponent != 0) {
        if (!check_pairing(report, number, round, error))
            return false;
        if (cell.opponent < number)
            return true;
        add_opponent(report, row, &game);
    }
    arpad_event_add_game(report->event, &game);
    return arpad_check_game_count(report->event->games->len, error);
}

static bool
add_games(Report *report, ArpadLines *lines, GError **error)
{
    for (guint round = 1; round <= report->rounds; round++) {
        for (guint number = 1; number <= report->highest; number++) {
            if (!add_game(report, number, round, error)) {
                arpad_lines_blame(lines, report->rows[number].line);
                return false;
            }
        }
    }
    return true;
}

bool
arpad_trf_recognise(ArpadSlice head)
{
    guint64 number = 0;

    /* A name in a results list may start with such a code, but a number does not follow it. */
    while (head.len > 0) {
        ArpadSlice line = arpad_slice_trim(arpad_slice_cut(&head, "\r\n"));
        const ArpadSlice code = arpad_slice_cut(&line, " \t");

        line = arpad_slice_trim(line);
        if ((arpad_slice_is(code, "001") || arpad_slice_is(code, "062")) &&
            arpad_slice_to_whole(arpad_slice_cut(&line, " \t"), &number))
            return true;
    }
    return false;
}

bool
arpad_trf_read(ArpadReading *reading, GError **error)
{
    ArpadLines *lines = reading->lines;
    ArpadClues *clues = arpad_builder_get_clues(reading->builder);
    g_auto(Report) report = {
        .event = arpad_builder_get_event(reading->builder),
        .notes = arpad_builder_get_notes(reading->builder),
        .rows = g_new0(Row, ARPAD_TRF_MAX_NUMBER + 1),
    };

    reading->survey->content = ARPAD_CONTENT_TRF;
    if (!arpad_lines_read_all(lines, read_line, &report, error))
        return false;
    arpad_lines_blame(lines, 0);
    if (report.highest == 0)
        return arpad_refuse(error, _("The tournament report has no players: no line starts with "
                                     "“001”."));
    if (!add_games(&report, lines, error))
        return false;
    clues->is_report = true;
    clues->pace = arpad_trf_header_apply(&report.header, report.event, report.notes);
    return true;
}
