#include "arpad-event-file.h"
#include "arpad-event-records.h"
#include "arpad-lines.h"
#include "arpad-output.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

typedef struct {
    const ArpadEvent *event;
    ArpadOutput output; /* its error is the one that these functions set */
} Writer;

static bool
write_record(Writer *writer, const ArpadRecordType *type, gconstpointer record)
{
    ArpadOutput *output = &writer->output;

    return arpad_record_write(type, record, output->text, &output->error) &&
           arpad_lines_check_size(output->sent + output->text->len, &output->error) &&
           arpad_output_send(output);
}

/* Those of a removed player change no figure, and are left out. */
static guint
count_adjustments(const ArpadEvent *event)
{
    guint count = 0;

    for (guint i = 0; i < event->adjustments->len; i++)
        count +=
            arpad_event_get_player(event, arpad_event_get_adjustment(event, i)->player) != NULL;
    return count;
}

static bool
write_header(Writer *writer)
{
    const ArpadHeaderRecord header = {
        .version = ARPAD_FILE_VERSION,
        .counts[ARPAD_RECORD_PLAYER] = arpad_event_count_players(writer->event),
        .counts[ARPAD_RECORD_GAME] = writer->event->games->len,
        .counts[ARPAD_RECORD_ADJUSTMENT] = count_adjustments(writer->event),
        .details = writer->event->details,
    };

    return write_record(writer, &arpad_header_record, &header);
}

static bool
write_players(Writer *writer)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);

    for (ArpadPlayerId id = 0; id < writer->event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(writer->event, id);

        if (player == NULL)
            continue;
        if (!arpad_check_start_number(player->number,
                                      !g_hash_table_add(numbers, GUINT_TO_POINTER(player->number)),
                                      &writer->output.error) ||
            !arpad_check_earlier_games(&player->earlier, &writer->output.error) ||
            !write_record(writer, &arpad_records[ARPAD_RECORD_PLAYER], player))
            return false;
    }
    return true;
}

static bool
write_game(Writer *writer, const ArpadGame *game)
{
    const ArpadRecordType *type = &arpad_records[ARPAD_RECORD_GAME];
    ArpadGameRecord record = *(const ArpadGameRecord *)type->defaults;

    record.kind = game->kind;
    record.round = game->round;
    record.board = game->board;
    record.date = game->date;
    record.colours_known = game->colours_known;
    record.pace = game->pace;
    if (game->kind != ARPAD_GAME_PENDING)
        record.result = arpad_result_record(game->sides[0].score, game->sides[1].score);
    for (int i = 0; i < 2; i++) {
        const ArpadSide *side = &game->sides[i];

        if (side->kind == ARPAD_SIDE_OUTSIDE) {
            record.sides[i].who = ARPAD_RECORD_OUTSIDE;
            record.sides[i].outsider = *arpad_event_get_outsider(writer->event, side);
        } else if (side->kind == ARPAD_SIDE_LISTED) {
            const ArpadPlayer *player = arpad_event_get_player(writer->event, side->who);

            if (player == NULL)
                return arpad_refuse(&writer->output.error,
                                    _("A game names a player who was removed."));
            record.sides[i].who = player->number;
        }
    }
    return arpad_check_game(game, &writer->output.error) && write_record(writer, type, &record);
}

static bool
write_games(Writer *writer)
{
    for (guint i = 0; i < writer->event->games->len; i++) {
        if (!write_game(writer, arpad_event_get_game(writer->event, i)))
            return false;
    }
    return true;
}

static bool
write_adjustments(Writer *writer)
{
    const ArpadEvent *event = writer->event;
    g_autofree ArpadDate *last = g_new0(ArpadDate, event->players->len);

    for (guint i = 0; i < event->adjustments->len; i++) {
        const ArpadAdjustment *adjustment = arpad_event_get_adjustment(event, i);
        const ArpadPlayer *player = arpad_event_get_player(event, adjustment->player);
        ArpadAdjustment record = *adjustment;

        if (player == NULL)
            continue;
        record.player = player->number;
        if (!arpad_check_adjustment(adjustment, last[adjustment->player], &writer->output.error) ||
            !write_record(writer, &arpad_records[ARPAD_RECORD_ADJUSTMENT], &record))
            return false;
        last[adjustment->player] = adjustment->date;
    }
    return true;
}

bool
arpad_event_file_write(const ArpadEvent *event, GOutputStream *stream, GCancellable *cancellable,
                       GError **error)
{
    Writer writer = { event, arpad_output_start(stream, cancellable) };

    if (write_header(&writer) && write_players(&writer) && write_games(&writer))
        write_adjustments(&writer);
    return arpad_output_finish(&writer.output, error);
}
