/* Reads a TRF's lines as the players' cards. */
#include "arpad-trf.h"

#include "arpad-readers.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadEvent *event;
    ArpadNotes *notes;
    ArpadTrfHeader header;
    ArpadCard *rows; /* by start number */
    guint highest;
} Report;

static void
report_clear(Report *report)
{
    for (guint number = 1; number <= report->highest; number++)
        g_clear_pointer(&report->rows[number].entries, g_array_unref);
    g_free(report->rows);
    arpad_trf_header_clear(&report->header);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Report, report_clear)

static bool
add_row(Report *report, ArpadSlice line, guint number, GError **error)
{
    g_autoptr(ArpadPlayer) player = arpad_player_new(0, NULL, ARPAD_NONE);
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(ArpadCardEntry));

    if (!arpad_trf_read_row(line, number, player, cells, report->notes, error))
        return false;

    ArpadCard *row = &report->rows[player->number];

    if (!arpad_check_start_number(player->number, row->entries != NULL, error))
        return false;
    report->highest = MAX(report->highest, player->number);
    row->entries = g_steal_pointer(&cells);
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
        .rows = g_new0(ArpadCard, ARPAD_TRF_MAX_NUMBER + 1),
    };

    reading->survey->content = ARPAD_CONTENT_TRF;
    if (!arpad_lines_read_all(lines, read_line, &report, error))
        return false;
    arpad_lines_blame(lines, 0);
    if (report.highest == 0)
        return arpad_refuse(error, _("The tournament report has no players: no line starts with "
                                     "“001”."));
    if (!arpad_cards_add_games(report.rows + 1, report.highest, reading->builder, lines, error))
        return false;
    clues->is_report = true;
    clues->pace = arpad_trf_header_apply(&report.header, report.event, report.notes);
    return true;
}
