#include "arpad-fide.h"
#include "arpad-heading.h"
#include "arpad-standings.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

typedef enum {
    MARK_SUGGESTED_K,
    MARK_LOWERED_K,
    MARK_FIRST_RATING,
    MARK_FLOORED,
    MARK_ADJUSTED,
    N_MARKS,
} Mark;

static const struct {
    const char *sign;
    const char *meaning;
} marks[N_MARKS] = {
    [MARK_SUGGESTED_K] = { "*", N_("Suggested K. The one on FIDE’s list may differ.") },
    [MARK_LOWERED_K] = { "†", N_("K was lowered, as K × games may not pass 700.") },
    [MARK_FIRST_RATING] = { "‡", N_("First rating.") },
    /* No method has both a floor and a suggested K, or both adjustments and a lowered K. */
    [MARK_FLOORED] = { "*", N_("The rating floor cut a loss.") },
    [MARK_ADJUSTED] = { "†", N_("The rating was adjusted. The change is from games alone.") },
};

typedef struct {
    ArpadReport *report;
    const ArpadRatings *ratings;
    const ArpadEvent *event;
    ArpadMethod method;

    /* What the tables turned out to hold, which the key and the notes then explain. */
    bool marked[N_MARKS];
    bool has_unrated_games;
    bool has_unrated_players;
    bool ends_below_list;
} Summary;

/* The columns of a player's games that only some events have anything for. */
typedef struct {
    bool round;
    bool date;
    bool reason;
} GameColumns;

static const char *
mark_if(Summary *summary, Mark mark, bool applies)
{
    summary->marked[mark] |= applies;
    return applies ? marks[mark].sign : "";
}

static void
add_k(Summary *summary, ArpadTable *table, const ArpadPlayerFigures *figures)
{
    const bool suggested = arpad_has(figures->k) && arpad_k_source_is_suggested(figures->k_source);
    g_autofree char *signs =
        g_strconcat(mark_if(summary, MARK_SUGGESTED_K, suggested),
                    mark_if(summary, MARK_LOWERED_K, figures->k < figures->listed_k), NULL);

    arpad_table_add_figure(table, arpad_text_number(figures->k));
    arpad_table_mark_cell(table, signs);
}

static void
add_player(Summary *summary, ArpadTable *table, const ArpadStanding *standing)
{
    const ArpadPlayerFigures *figures =
        arpad_ratings_get_player(summary->ratings, standing->player);
    const ArpadMethod method = summary->method;
    const double new_rating = arpad_or(figures->new_rating, figures->first_rating);
    g_autofree char *name =
        arpad_words_player(arpad_event_get_player(summary->event, standing->player));

    arpad_table_add_figure(table, arpad_text_whole(standing->rank));
    arpad_table_add_cell(table, name);
    arpad_table_add_figure(table, arpad_text_rating(figures->rating));
    add_k(summary, table, figures);
    arpad_table_add_figure(table, arpad_text_whole(figures->games));
    arpad_table_add_figure(table, arpad_text_points(figures->points));
    arpad_table_add_figure(table, arpad_text_expected(method, figures->expected));
    arpad_table_add_figure(table, arpad_text_change(method, figures->change));
    arpad_table_mark_cell(table, mark_if(summary, MARK_FLOORED, figures->floored));
    arpad_table_add_figure(table, arpad_text_new_rating(method, new_rating));
    arpad_table_mark_cell(table, arpad_has(figures->first_rating)
                                     ? mark_if(summary, MARK_FIRST_RATING, true)
                                     : mark_if(summary, MARK_ADJUSTED, figures->adjusted != 0));
    arpad_table_add_figure(table, arpad_text_whole(figures->performance));

    summary->has_unrated_games |=
        figures->games != figures->rated_games || figures->points != figures->rated_score;
    summary->has_unrated_players |= !arpad_has(new_rating);
    summary->ends_below_list |= arpad_method_is_fide(method) &&
                                arpad_fide_is_below_list(new_rating, summary->event->details.start);
}

static void
add_players(Summary *summary, const GArray *standings)
{
    ArpadTable *table = arpad_report_add_table(summary->report, ARPAD_TABLE_MAIN, NULL);

    arpad_table_add_column(table, _("Rank"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Name"), ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("K"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Games"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Points"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Expected"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("New rating"), ARPAD_COLUMN_KEY_FIGURES);
    arpad_table_add_column(table, _("Performance"), ARPAD_COLUMN_FIGURES);
    for (guint i = 0; i < standings->len; i++)
        add_player(summary, table, &g_array_index(standings, ArpadStanding, i));
}

static GameColumns
choose_game_columns(const Summary *summary, const GArray *seats)
{
    GameColumns columns = { 0 };

    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        const ArpadGame *game = arpad_event_get_game(summary->event, seat.game);
        ArpadSideFigures sides[2];

        arpad_ratings_get_game(summary->ratings, seat.game, sides);
        columns.round |= game->round != 0;
        columns.date |= game->date != 0;
        columns.reason |= sides[seat.side].reason != ARPAD_REASON_RATED;
    }
    return columns;
}

static void
add_game(Summary *summary, ArpadTable *table, GameColumns columns, ArpadSeat seat)
{
    const ArpadGame *game = arpad_event_get_game(summary->event, seat.game);
    const double points = game->kind != ARPAD_GAME_PENDING
                              ? arpad_score_points(game->sides[seat.side].score)
                              : ARPAD_NONE;
    g_autofree char *opponent = arpad_words_side(summary->event, &game->sides[!seat.side]);
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(summary->ratings, seat.game, sides);

    const ArpadSideFigures *own = &sides[seat.side];
    const char *reason = arpad_words_reason(own->reason);
    const double expected = reason == NULL ? own->expected : ARPAD_NONE;

    if (columns.round)
        arpad_table_add_figure(table, arpad_text_whole(game->round ? game->round : ARPAD_NONE));
    if (columns.date)
        arpad_table_add_figure(table, arpad_text_date(game->date));
    arpad_table_add_cell(table, opponent);
    arpad_table_add_figure(table, arpad_text_rating(sides[!seat.side].rating));
    arpad_table_add_figure(table, arpad_text_points(points));
    arpad_table_add_figure(table, arpad_text_expected(summary->method, expected));
    arpad_table_add_figure(table, arpad_text_change(summary->method, own->change));
    arpad_table_mark_cell(table, mark_if(summary, MARK_FLOORED, own->floored));
    if (columns.reason)
        arpad_table_add_cell(table, reason != NULL ? reason : "");
}

static void
add_games(Summary *summary, ArpadPlayerId player)
{
    g_autoptr(GArray) seats = arpad_event_list_seats(summary->event, player);

    if (seats->len == 0)
        return;

    const GameColumns columns = choose_game_columns(summary, seats);
    ArpadTable *table = arpad_report_add_table(summary->report, ARPAD_TABLE_GAMES, _("Games"));

    if (columns.round)
        arpad_table_add_column(table, _("Round"), ARPAD_COLUMN_FIGURES);
    if (columns.date)
        arpad_table_add_column(table, _("Date"), ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, _("Opponent"), ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Result"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Expected"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_KEY_FIGURES);
    if (columns.reason)
        arpad_table_add_column(table, _("Not rated"), ARPAD_COLUMN_WORDS);
    for (guint i = 0; i < seats->len; i++)
        add_game(summary, table, columns, g_array_index(seats, ArpadSeat, i));
}

static void
note_first_rating(const Summary *summary, ArpadPlayerId player)
{
    g_autofree char *state =
        arpad_words_first_rating(arpad_ratings_get_player(summary->ratings, player));
    /* Translators: the rest is such as "needs 2 more games against rated players". */
    g_autofree char *note = g_strdup_printf(_("Unrated: %s."), state);

    arpad_report_add_note(summary->report, note);
}

static void
add_key_and_notes(const Summary *summary)
{
    ArpadReport *report = summary->report;
    g_autofree char *below_list = arpad_words_below_list(summary->ratings);

    for (Mark mark = 0; mark < N_MARKS; mark++) {
        if (summary->marked[mark])
            arpad_report_add_to_key(report, marks[mark].sign, _(marks[mark].meaning));
    }
    if (summary->has_unrated_games) {
        arpad_report_add_note(report, _("Points include byes, forfeits and games that are not "
                                        "rated. Expected score and change do not."));
    }
    if (below_list != NULL)
        arpad_report_add_note(report, below_list);
    if (summary->ends_below_list) {
        arpad_report_add_note(report,
                              _("FIDE lists a player whose new rating is under 1400 as unrated."));
    }
    arpad_report_add_note(report,
                          arpad_method_is_fide(summary->method)
                              ? _("These figures are unofficial. A new rating is a forecast: FIDE "
                                  "rounds once a month, over all of a player’s events.")
                              : _("These figures are unofficial."));
}

ArpadReport *
arpad_report_build(const ArpadRatings *ratings, const ArpadReportOptions *options)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) standings = arpad_standings_new(ratings);
    Summary summary = {
        .report = arpad_heading_start_report(event, _("Results Summary")),
        .ratings = ratings,
        .event = event,
        .method = event->details.rules.method,
    };

    summary.report->paper = options->paper;
    if (standings->len == 0)
        arpad_report_add_warning(summary.report, _("This event has no players."));
    else
        add_players(&summary, standings);

    if (standings->len == 1) {
        const ArpadPlayerId player = g_array_index(standings, ArpadStanding, 0).player;

        add_games(&summary, player);
        if (summary.has_unrated_players)
            note_first_rating(&summary, player);
    } else if (summary.has_unrated_players) {
        arpad_report_add_note(
            summary.report,
            _("An unrated player has no change, and games against one are not rated."));
    }
    add_key_and_notes(&summary);
    return summary.report;
}
