#include "arpad-trf-write.h"

#include "arpad-output.h"
#include "arpad-seating.h"
#include "arpad-standings.h"
#include "arpad-trf-fit.h"
#include "arpad-trf.h"

/* The specification asks for a carriage return, and many programs look for a line feed. */
#define LINE_END "\r\n"

enum {
    /* A cell is written with the two spaces before it. */
    FIRST_CELL = ARPAD_TRF_ROUND_COLUMN - 3,
};

typedef struct {
    ArpadDate date;
    guint full_byes;
} Round;

typedef struct {
    ArpadOutput output;
    const ArpadEvent *event;
    const ArpadRatings *ratings;
    const ArpadSeating *seating;
    guint *ranks; /* by ArpadPlayerId */
    guint n_rounds;
    Round rounds[ARPAD_MAX_ROUND + 1];
} Writer;

/* Each player has a rank of their own, as the format wants one order. */
static void
survey(Writer *writer)
{
    g_autoptr(GArray) standings = arpad_standings_new(writer->ratings);

    for (guint i = 0; i < standings->len; i++)
        writer->ranks[g_array_index(standings, ArpadStanding, i).player] = i + 1;
    for (guint i = 0; i < writer->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(writer->event, i);

        writer->n_rounds = game->round;
        writer->rounds[game->round].date = game->date;
        writer->rounds[game->round].full_byes +=
            game->kind == ARPAD_GAME_BYE && game->sides[0].score == ARPAD_SCORE_WIN;
    }
}

static void
put_spaces(GString *text, gsize count)
{
    const gsize start = text->len;

    g_string_set_size(text, start + count);
    memset(text->str + start, ' ', count);
}

static void
put_date(GString *text, ArpadDate date)
{
    g_string_append_printf(text, "%04u/%02u/%02u", arpad_date_year(date), arpad_date_month(date),
                           arpad_date_day(date));
}

static void
write_text_record(GString *text, const char *code, const char *value)
{
    if (value != NULL)
        g_string_append_printf(text, "%s %s" LINE_END, code, value);
}

static void
write_date_record(GString *text, const char *code, ArpadDate date)
{
    if (date == 0)
        return;
    g_string_append_printf(text, "%s ", code);
    put_date(text, date);
    g_string_append(text, LINE_END);
}

static void
write_round_dates(Writer *writer)
{
    GString *text = writer->output.text;
    guint last = writer->n_rounds;

    while (last > 0 && writer->rounds[last].date == 0)
        last--;
    if (last == 0)
        return;
    g_string_append_printf(text, "%-*s", FIRST_CELL, "132");
    for (guint round = 1; round <= last; round++) {
        const ArpadDate date = writer->rounds[round].date;

        if (date == 0)
            put_spaces(text, ARPAD_TRF_ROUND_WIDTH);
        else
            g_string_append_printf(text, "  %02u/%02u/%02u", arpad_date_year(date) % 100,
                                   arpad_date_month(date), arpad_date_day(date));
    }
    g_string_append(text, LINE_END);
}

static void
write_header(Writer *writer)
{
    const ArpadDetails *details = &writer->event->details;
    const guint players = writer->event->players->len;
    GString *text = writer->output.text;
    guint rated = 0;

    for (ArpadPlayerId id = 0; id < players; id++)
        rated += arpad_has(arpad_event_get_player(writer->event, id)->rating);
    /* Some programs know the format by its first record. */
    write_text_record(text, "012", details->name != NULL ? details->name : "");
    write_text_record(text, "022", details->place);
    write_text_record(text, "032", details->federation);
    write_date_record(text, "042", details->start);
    write_date_record(text, "052", details->end);
    g_string_append_printf(text, "062 %u" LINE_END "072 %u" LINE_END, players, rated);
    write_text_record(text, "102", details->director);
    write_text_record(text, "122", details->time_control);
    write_round_dates(writer);
}

/* Padded by characters, where printf counts bytes. */
static void
put_name(GString *text, const char *name)
{
    g_string_append(text, name);
    put_spaces(text, ARPAD_TRF_NAME_WIDTH - g_utf8_strlen(name, -1));
}

/* A space, and the number or as many blanks for 0. */
static void
put_whole(GString *text, int width, guint64 value)
{
    g_string_append_printf(text, " %*.0" G_GUINT64_FORMAT, width, value);
}

static const char *
or_blank(const char *text)
{
    return text != NULL ? text : "";
}

static void
put_player(GString *text, const ArpadPlayer *player, double points)
{
    static const char sexes[] = {
        [ARPAD_SEX_UNKNOWN] = ' ', [ARPAD_SEX_MALE] = 'm', [ARPAD_SEX_FEMALE] = 'w'
    };
    const guint whole = (guint)points;

    g_string_append_printf(text, "001 %4u %c%3s ", player->number, sexes[player->sex],
                           or_blank(player->title));
    put_name(text, or_blank(player->name));
    put_whole(text, 4, (guint64)arpad_or(player->rating, 0));
    g_string_append_printf(text, " %-3s", or_blank(player->federation));
    put_whole(text, 11, player->fide_id);
    g_string_append_c(text, ' ');
    if (player->birth != 0)
        put_date(text, player->birth);
    else
        put_spaces(text, strlen("YYYY/MM/DD"));
    if (whole < ARPAD_TRF_WHOLE_POINTS_FROM)
        g_string_append_printf(text, " %2u.%c", whole, points > whole ? '5' : '0');
    else
        put_whole(text, 4, whole);
}

static void
put_cell(Writer *writer, const ArpadGame *game, guint side)
{
    /* Each lists a loss, a draw and a win. */
    static const char *const codes[] = {
        [ARPAD_GAME_PENDING] = "   ", [ARPAD_GAME_PLAYED] = "0=1", [ARPAD_GAME_NOT_RATED] = "LDW",
        [ARPAD_GAME_FORFEIT] = "- +", [ARPAD_GAME_BYE] = "ZHF",
    };
    const char code = codes[game->kind][game->sides[side].score];

    /* A pairing gives at most one bye a round. Among several, nothing tells which that was. */
    if (game->kind == ARPAD_GAME_BYE)
        g_string_append_printf(writer->output.text, "  0000 - %c",
                               code == 'F' && writer->rounds[game->round].full_byes == 1 ? 'U'
                                                                                         : code);
    else
        g_string_append_printf(
            writer->output.text, "  %4u %c %c",
            arpad_event_get_player(writer->event, game->sides[!side].who)->number,
            game->colours_known ? "wb"[side] : '-', code);
}

static void
write_row(Writer *writer, ArpadPlayerId id)
{
    const ArpadSeats seats = arpad_seating_get(writer->seating, id);
    GString *text = writer->output.text;
    gsize round = 0;

    put_player(text, arpad_event_get_player(writer->event, id),
               arpad_ratings_get_player(writer->ratings, id)->points);
    put_whole(text, 4, writer->ranks[id]);
    for (guint i = 0; i < seats.count; i++) {
        const ArpadSeat seat = seats.at[i];
        const ArpadGame *game = arpad_event_get_game(writer->event, seat.game);

        put_spaces(text, (game->round - round - 1) * ARPAD_TRF_ROUND_WIDTH);
        put_cell(writer, game, seat.side);
        round = game->round;
    }
    put_spaces(text, (writer->n_rounds - round) * ARPAD_TRF_ROUND_WIDTH);
    g_string_append(text, LINE_END);
}

GStrv
arpad_trf_list_losses(const ArpadRatings *ratings, GError **error)
{
    g_auto(ArpadLosses) losses = { 0 };
    g_autoptr(ArpadEvent) event = arpad_trf_fit(ratings, &losses, error);

    return event != NULL ? arpad_losses_describe(&losses) : NULL;
}

bool
arpad_trf_write(const ArpadRatings *ratings, GOutputStream *stream, GCancellable *cancellable,
                GError **error)
{
    g_auto(ArpadLosses) losses = { 0 };
    g_autoptr(ArpadEvent) event = arpad_trf_fit(ratings, &losses, error);

    if (event == NULL)
        return false;

    /* A TRF ranks by points, whatever the method. */
    event->details.rules.method = ARPAD_METHOD_FIDE;

    g_autoptr(ArpadRatings) fitted = arpad_rate(event);
    g_autoptr(ArpadSeating) seating = arpad_seating_new(event);
    g_autofree guint *ranks = g_new0(guint, event->players->len);
    Writer writer = { arpad_output_start(stream, cancellable), event, fitted, seating, ranks };

    survey(&writer);
    write_header(&writer);
    for (ArpadPlayerId id = 0; id < event->players->len && arpad_output_send(&writer.output); id++)
        write_row(&writer, id);
    return arpad_output_finish(&writer.output, error);
}
