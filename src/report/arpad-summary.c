#include "arpad-fide.h"
#include "arpad-game-table.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

/* What the players turn out to have, which decides on columns and notes. */
typedef struct {
    bool titles;
    bool federations;
    bool unrated_games;
    bool unrated_players;
    bool ends_below_list;
} Survey;

static Survey
survey_players(const ArpadReporter *reporter)
{
    Survey survey = { 0 };

    for (guint line = 0; line < reporter->lines->len; line++) {
        const ArpadPlayer *player = arpad_reporter_get_player(reporter, line);
        const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
        const double new_rating = arpad_rating_after(figures);

        survey.titles |= player->title != NULL;
        survey.federations |= player->federation != NULL;
        survey.unrated_games |=
            figures->games != figures->rated_games || figures->points != figures->rated_score;
        survey.unrated_players |= !arpad_has(new_rating);
        survey.ends_below_list |=
            arpad_method_is_fide(reporter->method) &&
            arpad_fide_is_below_list(new_rating, reporter->event->details.start);
    }
    return survey;
}

static void
add_player(ArpadReporter *reporter, ArpadTable *table, Survey survey, guint line)
{
    const ArpadPlayer *player = arpad_reporter_get_player(reporter, line);
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);

    arpad_table_add_figure(table, arpad_text_whole(arpad_reporter_get_line(reporter, line)->rank));
    if (survey.titles)
        arpad_table_add_cell(table, player->title != NULL ? player->title : "");
    arpad_reporter_add_name(reporter, table, line);
    if (survey.federations)
        arpad_table_add_cell(table, player->federation != NULL ? player->federation : "");
    arpad_table_add_figure(table, arpad_text_rating(figures->rating));
    arpad_reporter_add_k(reporter, table, line);
    arpad_table_add_figure(table, arpad_text_whole(figures->games));
    arpad_table_add_figure(table, arpad_text_points(figures->points));
    arpad_table_add_figure(table, arpad_text_expected(reporter->method, figures->expected));
    arpad_reporter_add_change(reporter, table, line);
    arpad_reporter_add_new_rating(reporter, table, line);
    arpad_table_add_figure(table, arpad_text_whole(figures->performance));
}

static void
add_players(ArpadReporter *reporter, Survey survey)
{
    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_MAIN, NULL);

    arpad_table_add_column(table, _("Rank"), ARPAD_COLUMN_FIGURES);
    if (survey.titles)
        arpad_table_add_minor_column(table, _("Title"), ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, _("Name"), ARPAD_COLUMN_WORDS);
    table->naming_columns = table->columns->len;
    if (survey.federations) {
        /* Translators: short for federation. */
        arpad_table_add_minor_column(table, _("Fed."), ARPAD_COLUMN_WORDS);
    }
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_minor_column(table, _("K"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_minor_column(table, _("Games"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Points"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_minor_column(table, _("Expected"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("New rating"), ARPAD_COLUMN_KEY_FIGURES);
    arpad_table_add_column(table, _("Performance"), ARPAD_COLUMN_FIGURES);
    for (guint line = 0; line < reporter->lines->len; line++)
        add_player(reporter, table, survey, line);
}

static void
add_games_of_only_player(ArpadReporter *reporter)
{
    const ArpadPlayerId player = arpad_reporter_get_line(reporter, 0)->player;
    g_autoptr(ArpadSeating) seating = arpad_seating_new(reporter->event);
    const ArpadSeats seats = arpad_seating_get(seating, player);
    ArpadGameColumns columns = { 0 };

    if (seats.count == 0)
        return;
    arpad_game_columns_widen(&columns, reporter->ratings, player, seats);
    arpad_game_table_fill(reporter,
                          arpad_report_add_table(reporter->report, ARPAD_TABLE_GAMES, _("Games")),
                          columns, seats);
}

static void
note_unrated_players(const ArpadReporter *reporter)
{
    if (reporter->lines->len > 1) {
        arpad_report_add_note(
            reporter->report,
            _("An unrated player has no change, and games against one are not rated."));
        return;
    }

    g_autofree char *note = arpad_words_unrated(arpad_reporter_get_figures(reporter, 0));

    arpad_report_add_note(reporter->report, note);
}

static void
add_notes(const ArpadReporter *reporter, Survey survey)
{
    ArpadReport *report = reporter->report;
    g_autofree char *below_list = arpad_words_below_list(reporter->ratings);

    if (survey.unrated_players)
        note_unrated_players(reporter);
    if (survey.unrated_games) {
        arpad_report_add_note(report, _("Points include byes, forfeits and games that are not "
                                        "rated. Expected score and change do not."));
    }
    if (below_list != NULL)
        arpad_report_add_note(report, below_list);
    if (survey.ends_below_list) {
        arpad_report_add_note(report,
                              _("FIDE lists a player whose new rating is under 1400 as unrated."));
    }
}

void
arpad_reporter_add_summary(ArpadReporter *reporter)
{
    const bool alone = reporter->lines->len == 1;

    if (reporter->method == ARPAD_METHOD_LADDER && !alone) {
        arpad_reporter_add_ladder(reporter);
        arpad_reporter_add_highlights(reporter);
        if (reporter->options->ladder_games)
            arpad_reporter_add_ladder_games(reporter);
    } else {
        const Survey survey = survey_players(reporter);

        add_players(reporter, survey);
        if (alone) {
            add_games_of_only_player(reporter);
            arpad_reporter_add_prospects(reporter);
        } else {
            arpad_reporter_add_highlights(reporter);
        }
        arpad_reporter_add_months(reporter);
        arpad_reporter_add_other_events(reporter);
        add_notes(reporter, survey);
    }
    reporter->report->signature = _("Director’s signature");
}
