#include "arpad-json.h"

#include "arpad-date-text.h"
#include "arpad-fide.h"
#include "arpad-json-string.h"
#include "arpad-months.h"
#include "arpad-output.h"
#include "arpad-prospects.h"
#include "arpad-seating.h"

typedef struct {
    ArpadOutput output;
    const ArpadRatings *ratings;
    const ArpadEvent *event;
    const ArpadSeating *seating;
    GPtrArray *names;     /* as JSON, by ArpadPlayerId: a name is needed again for each game */
    GSList **adjustments; /* by ArpadPlayerId: each ArpadAdjustment that took effect, by date */
    const GArray *months;
    const guint *first_months; /* by ArpadPlayerId: a place in `months` */
    bool alone;                /* there is one listed player */
} Writer;

static const char *
get_reason_word(ArpadReason reason)
{
    switch (reason) {
    case ARPAD_REASON_RATED:
        return "null";
    case ARPAD_REASON_PENDING:
        return "\"pending\"";
    case ARPAD_REASON_BYE:
        return "\"bye\"";
    case ARPAD_REASON_FORFEIT:
        return "\"forfeit\"";
    case ARPAD_REASON_MARKED:
        return "\"not_rated\"";
    case ARPAD_REASON_NO_OPPONENT:
        return "\"no_opponent\"";
    case ARPAD_REASON_UNRATED_OPPONENT:
        return "\"unrated_opponent\"";
    case ARPAD_REASON_UNRATED_PLAYER:
        return "\"unrated_player\"";
    case ARPAD_REASON_GAP:
        return "\"gap\"";
    case ARPAD_REASON_PACE:
        return "\"time_control\"";
    }
    g_return_val_if_reached("null");
}

static GSList **
index_adjustments(const ArpadEvent *event)
{
    GSList **lists = g_new0(GSList *, event->players->len);

    if (event->details.rules.method != ARPAD_METHOD_LADDER)
        return lists;
    for (guint i = event->adjustments->len; i-- > 0;) {
        const ArpadAdjustment *adjustment = arpad_event_get_adjustment(event, i);

        if (arpad_has(adjustment->rating) || arpad_has(adjustment->k))
            lists[adjustment->player] =
                g_slist_prepend(lists[adjustment->player], (gpointer)adjustment);
    }
    return lists;
}

static void
append_string(GString *text, const char *string)
{
    if (!arpad_json_append_string(text, string))
        g_string_append(text, "null");
}

static GPtrArray *
quote_names(const ArpadEvent *event)
{
    GPtrArray *names = g_ptr_array_new_full(event->players->len, g_free);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);
        GString *name = g_string_new(NULL);

        append_string(name, player != NULL ? player->name : NULL);
        g_ptr_array_add(names, g_string_free(name, FALSE));
    }
    return names;
}

static void
put(Writer *writer, const char *before, const char *json)
{
    g_string_append(writer->output.text, before);
    g_string_append(writer->output.text, json);
}

static void
put_string(Writer *writer, const char *before, const char *string)
{
    g_string_append(writer->output.text, before);
    append_string(writer->output.text, string);
}

/* Fifteen digits are all that a double has in decimal: more would show 6.6 as 6.5999999999999996.
 * Adding 0 turns -0 into 0. */
static void
put_number(Writer *writer, const char *before, double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    put(writer, before,
        arpad_has(number) ? g_ascii_formatd(digits, sizeof digits, "%.15g", number + 0.0) : "null");
}

static void
put_opponent(Writer *writer, const char *before, const ArpadSide *side)
{
    if (side->kind == ARPAD_SIDE_LISTED)
        put(writer, before, g_ptr_array_index(writer->names, side->who));
    else if (side->kind == ARPAD_SIDE_OUTSIDE)
        put_string(writer, before, arpad_event_get_outsider(writer->event, side)->name);
    else
        put(writer, before, "null");
}

static void
write_game(Writer *writer, ArpadSeat seat)
{
    const ArpadGame *game = arpad_event_get_game(writer->event, seat.game);
    const bool pending = game->kind == ARPAD_GAME_PENDING;
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(writer->ratings, seat.game, sides);

    const ArpadSideFigures *own = &sides[seat.side];

    put_number(writer, "\n        { \"round\": ", game->round != 0 ? game->round : ARPAD_NONE);
    put_opponent(writer, ", \"opponent\": ", &game->sides[!seat.side]);
    put_number(writer, ", \"opponent_rating\": ", sides[!seat.side].rating);
    put_number(writer, ", \"score\": ",
               pending ? ARPAD_NONE : arpad_score_points(game->sides[seat.side].score));
    put_number(writer, ", \"expected\": ", pending ? ARPAD_NONE : own->expected);
    put_number(writer, ", \"change\": ", own->change);
    put(writer, ", \"not_rated\": ", get_reason_word(own->reason));
}

static void
write_adjustments(Writer *writer, ArpadPlayerId id)
{
    put(writer, ",\n      \"adjustments\": ", "[");
    for (const GSList *item = writer->adjustments[id]; item != NULL; item = item->next) {
        const ArpadAdjustment *adjustment = item->data;

        put_string(writer, "\n        { \"date\": ", arpad_date_to_iso(adjustment->date).str);
        put_number(writer, ", \"rating\": ", adjustment->rating);
        put_number(writer, ", \"k\": ", adjustment->k);
        put(writer, " }", item->next != NULL ? "," : "\n      ");
    }
    g_string_append_c(writer->output.text, ']');
}

static void
write_months(Writer *writer, ArpadPlayerId id)
{
    const guint first = writer->first_months[id];
    const ArpadMonthFigures *month = NULL;

    put(writer, ", \"months\": ", "[");
    for (guint i = first; (month = arpad_months_get(writer->months, i, id)) != NULL; i++) {
        put_string(writer, "\n        { \"month\": ",
                   arpad_date_to_iso(month->month - arpad_date_day(month->month)).str);
        put_number(writer, ", \"rating\": ", month->rating);
        put_number(writer, ", \"k\": ", month->k);
        put_number(writer, ", \"rated_games\": ", month->rated_games);
        put_number(writer, ", \"other_games\": ", month->other_games);
        put_number(writer, ", \"rated_score\": ", month->rated_score);
        put_number(writer, ", \"expected\": ", month->expected);
        put_number(writer, ", \"change\": ", month->change);
        put_number(writer, ", \"new_rating\": ", month->new_rating);
        put(writer, " }", arpad_months_get(writer->months, i + 1, id) != NULL ? "," : "\n      ");
    }
    g_string_append_c(writer->output.text, ']');
}

/* Each outcome rates the event, which for every player would take time by the square. */
static void
write_outcomes(Writer *writer, ArpadPlayerId id)
{
    g_autoptr(ArpadProspects) prospects =
        writer->alone ? arpad_prospects_new(writer->ratings, id) : NULL;

    if (prospects == NULL) {
        put(writer, ", \"outcomes\": ", "null");
        return;
    }
    arpad_prospects_complete(prospects);

    const GArray *outcomes = arpad_prospects_get_outcomes(prospects);

    put(writer, ", \"outcomes\": ", "[");
    for (guint i = 0; i < outcomes->len; i++) {
        const ArpadOutcome *outcome = &g_array_index(outcomes, ArpadOutcome, i);

        put_number(writer, "\n        { \"score\": ", outcome->score);
        put_number(writer, ", \"change\": ", outcome->change);
        put_number(writer, ", \"new_rating\": ", outcome->new_rating);
        put_number(writer, ", \"performance\": ", outcome->performance);
        put(writer, " }", i + 1 < outcomes->len ? "," : "\n      ]");
    }
}

static void
write_other_events(Writer *writer, ArpadPlayerId id)
{
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(writer->ratings, id);
    const guint pooled = figures->first_rating_pool.games;
    const bool unrated = !arpad_has(figures->rating);

    put_number(writer, ",\n      \"other_games\": ", figures->other_games);
    put_number(writer, ", \"earlier_games\": ", unrated ? pooled - figures->record.games : 0);
    put_number(writer, ", \"games_needed\": ",
               unrated ? MAX(ARPAD_FIDE_FIRST_RATING_GAMES - (int)pooled, 0) : ARPAD_NONE);
}

static void
write_player(Writer *writer, ArpadPlayerId id)
{
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(writer->ratings, id);
    const ArpadSeats seats = arpad_seating_get(writer->seating, id);

    put(writer, "\n    { \"name\": ", g_ptr_array_index(writer->names, id));
    put_number(writer, ", \"rating\": ", figures->rating);
    put_number(writer, ", \"k\": ", figures->k);
    put_number(writer, ", \"points\": ", figures->points);
    put_number(writer, ",\n      \"rated_games\": ", figures->rated_games);
    put_number(writer, ", \"rated_score\": ", figures->rated_score);
    put_number(writer, ", \"expected\": ", figures->expected);
    put_number(writer, ", \"change\": ", figures->change);
    put_number(writer, ", \"new_rating\": ", figures->new_rating);
    put_number(writer, ",\n      \"average_opponent\": ", figures->average_opponent);
    put_number(writer, ", \"performance\": ", figures->performance);
    put_number(writer, ", \"first_rating\": ", figures->first_rating);
    put_number(writer, ", \"adjusted\": ", figures->adjusted);
    write_other_events(writer, id);
    write_adjustments(writer, id);
    write_months(writer, id);
    write_outcomes(writer, id);
    put(writer, ",\n      \"games\": ", "[");
    for (guint i = 0; i < seats.count && arpad_output_send(&writer->output); i++) {
        write_game(writer, seats.at[i]);
        put(writer, " }", i + 1 < seats.count ? "," : "\n      ");
    }
    put(writer, "]", " }");
}

bool
arpad_json_write(const ArpadRatings *ratings, const char *const *notes, GOutputStream *stream,
                 GCancellable *cancellable, GError **error)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) players = arpad_event_list_players(event);
    g_autoptr(GPtrArray) names = quote_names(event);
    g_autoptr(GArray) months = arpad_months_new(ratings, ARPAD_NO_PLAYER);
    g_autofree guint *first_months = arpad_months_find_players(months, event);
    g_autoptr(ArpadSeating) seating = arpad_seating_new(event);
    Writer writer = { arpad_output_start(stream, cancellable),
                      ratings,
                      event,
                      seating,
                      names,
                      index_adjustments(event),
                      months,
                      first_months,
                      players->len == 1 };

    put_string(&writer, "{\n  \"event\": { \"name\": ", event->details.name);
    put_string(&writer, ", \"method\": ", arpad_method_to_id(event->details.rules.method));
    put_string(&writer, ", \"date\": ", arpad_date_to_iso(event->details.start).str);
    put(&writer, " },\n  \"players\": ", "[");
    for (guint i = 0; i < players->len && arpad_output_send(&writer.output); i++) {
        write_player(&writer, g_array_index(players, ArpadPlayerId, i));
        g_string_append(writer.output.text, i + 1 < players->len ? "," : "\n  ");
    }
    put(&writer, "],\n  \"notes\": ", "[");
    for (guint i = 0; notes[i] != NULL; i++) {
        put_string(&writer, "\n    ", notes[i]);
        g_string_append(writer.output.text, notes[i + 1] != NULL ? "," : "\n  ");
    }
    put(&writer, "]\n", "}\n");

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        g_slist_free(writer.adjustments[id]);
    g_free(writer.adjustments);
    return arpad_output_finish(&writer.output, error);
}
