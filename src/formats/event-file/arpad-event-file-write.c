#include "arpad-event-file.h"
#include "arpad-event-records.h"
#include "arpad-lines.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    BLOCK_SIZE = 64 * 1024
};

typedef struct {
    const ArpadEvent *event;
    GString *text;
    GOutputStream *stream;
    GCancellable *cancellable;
    guint64 size;
} Writer;

static bool
flush(Writer *writer, GError **error)
{
    writer->size += writer->text->len;

    const bool ok = arpad_lines_check_size(writer->size, error) &&
                    !g_cancellable_set_error_if_cancelled(writer->cancellable, error) &&
                    g_output_stream_write_all(writer->stream, writer->text->str, writer->text->len,
                                              NULL, writer->cancellable, error);

    g_string_truncate(writer->text, 0);
    return ok;
}

static bool
write_record(Writer *writer, const ArpadRecordType *type, gconstpointer record, GError **error)
{
    return arpad_record_write(type, record, writer->text, error) &&
           (writer->text->len < BLOCK_SIZE || flush(writer, error));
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
write_header(Writer *writer, GError **error)
{
    const ArpadHeaderRecord header = {
        .version = ARPAD_FILE_VERSION,
        .counts[ARPAD_RECORD_PLAYER] = arpad_event_count_players(writer->event),
        .counts[ARPAD_RECORD_GAME] = writer->event->games->len,
        .counts[ARPAD_RECORD_ADJUSTMENT] = count_adjustments(writer->event),
        .details = writer->event->details,
    };

    return write_record(writer, &arpad_header_record, &header, error);
}

static bool
write_players(Writer *writer, GError **error)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);

    for (ArpadPlayerId id = 0; id < writer->event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(writer->event, id);

        if (player == NULL)
            continue;
        if (!arpad_check_start_number(player->number,
                                      !g_hash_table_add(numbers, GUINT_TO_POINTER(player->number)),
                                      error) ||
            !arpad_check_earlier_games(&player->earlier, error) ||
            !write_record(writer, &arpad_records[ARPAD_RECORD_PLAYER], player, error))
            return false;
    }
    return true;
}

static bool
write_game(Writer *writer, const ArpadGame *game, GError **error)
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
                return arpad_refuse(error, _("A game names a player who was removed."));
            record.sides[i].who = player->number;
        }
    }
    return arpad_check_game(game, error) && write_record(writer, type, &record, error);
}

static bool
write_adjustments(Writer *writer, GError **error)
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
        if (!arpad_check_adjustment(adjustment, last[adjustment->player], error) ||
            !write_record(writer, &arpad_records[ARPAD_RECORD_ADJUSTMENT], &record, error))
            return false;
        last[adjustment->player] = adjustment->date;
    }
    return true;
}

bool
arpad_event_file_write(const ArpadEvent *event, GOutputStream *stream, GCancellable *cancellable,
                       GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Writer writer = { event, text, stream, cancellable };

    if (!write_header(&writer, error) || !write_players(&writer, error))
        return false;
    for (guint i = 0; i < event->games->len; i++) {
        if (!write_game(&writer, arpad_event_get_game(event, i), error))
            return false;
    }
    return write_adjustments(&writer, error) && flush(&writer, error);
}
