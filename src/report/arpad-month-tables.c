/* A summary's tables on FIDE's months: those of a long event, and games in other events. */
#include "arpad-month-words.h"
#include "arpad-reporter.h"

#include <glib/gi18n.h>

static ArpadTable *
start_table(ArpadReporter *reporter, const char *title)
{
    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_SIDE, title);

    if (reporter->lines->len > 1) {
        arpad_table_add_column(table, _("Name"), ARPAD_COLUMN_WORDS);
        table->naming_columns = 1;
    }
    return table;
}

static void
start_row(ArpadReporter *reporter, ArpadTable *table, guint line)
{
    if (reporter->lines->len > 1)
        arpad_reporter_add_name(reporter, table, line);
}

static bool
is_worth_a_row(const ArpadMonthFigures *month)
{
    return month->rated_games > 0 || month->rating_given;
}

static ArpadTable *
start_months(ArpadReporter *reporter, bool other_games)
{
    ArpadTable *table = start_table(reporter, _("Month by Month"));

    arpad_table_add_column(table, _("Month"), ARPAD_COLUMN_WORDS);
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("K"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Games"), ARPAD_COLUMN_FIGURES);
    if (other_games)
        arpad_table_add_column(table, _("Other games"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Score"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Expected"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_KEY_FIGURES);
    arpad_table_add_column(table, _("New rating"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_note(table,
                         _("The event lasts more than 30 days, so the 700 limit and rounding "
                           "apply to each month. A rating or K holds until a later month "
                           "has another."));
    return table;
}

static void
add_month(ArpadReporter *reporter, ArpadTable *table, const ArpadMonthFigures *month,
          bool other_games)
{
    arpad_table_add_cell(table, arpad_text_month(month->month).str);
    arpad_table_add_figure(table, arpad_text_rating(month->rating));
    arpad_reporter_add_marked_k(reporter, table, month->k, month->listed_k, month->k_source);
    arpad_table_add_figure(table, arpad_text_whole(month->rated_games));
    if (other_games)
        arpad_table_add_figure(table, arpad_text_whole(month->other_games));
    arpad_table_add_figure(table, arpad_text_points(month->rated_score));
    arpad_table_add_figure(table, arpad_text_expected(reporter->method, month->expected));
    arpad_table_add_figure(table, arpad_text_change(reporter->method, month->change));
    arpad_table_add_figure(table, arpad_text_new_rating(reporter->method, month->new_rating));
}

void
arpad_reporter_add_months(ArpadReporter *reporter)
{
    g_autoptr(GArray) months = arpad_months_new(reporter->ratings, ARPAD_NO_PLAYER);
    g_autofree guint *places = arpad_months_find_players(months, reporter->event);
    ArpadTable *table = NULL;
    bool other_games = false;

    for (guint i = 0; i < months->len; i++)
        other_games |= g_array_index(months, ArpadMonthFigures, i).other_games > 0;
    for (guint line = 0; line < reporter->lines->len; line++) {
        const ArpadPlayerId id = arpad_reporter_get_line(reporter, line)->player;
        const ArpadMonthFigures *month = NULL;

        for (guint i = places[id]; (month = arpad_months_get(months, i, id)) != NULL; i++) {
            if (!is_worth_a_row(month))
                continue;
            if (table == NULL)
                table = start_months(reporter, other_games);
            start_row(reporter, table, line);
            add_month(reporter, table, month, other_games);
        }
    }
}

/* NULL unless the player's first rating counts games from before the event. */
static char *
describe_earlier_games(const ArpadReporter *reporter, guint line)
{
    const ArpadEarlierGames *earlier = &arpad_reporter_get_player(reporter, line)->earlier;

    if (earlier->games == 0 ||
        arpad_reporter_get_figures(reporter, line)->first_rating_pool.games == 0)
        return NULL;

    g_autofree char *score =
        arpad_words_score_against(earlier->half_points, earlier->games, earlier->average);

    /* Translators: such as "2 of 3 against an average of 1650". */
    return g_strdup_printf(_("An earlier %s counts towards a first rating."), score);
}

/* A long event's are in its table of months. */
static char *
describe_other_games(const ArpadPlayerFigures *figures)
{
    if (figures->other_games == 0 || figures->month != 0 || !arpad_has(figures->rating))
        return NULL;
    return g_strdup_printf(ngettext("%u other game of the month counts towards the 700 limit.",
                                    "%u other games of the month count towards the 700 limit.",
                                    figures->other_games),
                           figures->other_games);
}

void
arpad_reporter_add_other_events(ArpadReporter *reporter)
{
    ArpadTable *table = NULL;

    for (guint line = 0; line < reporter->lines->len; line++) {
        g_autofree char *sentence = describe_earlier_games(reporter, line);

        if (sentence == NULL)
            sentence = describe_other_games(arpad_reporter_get_figures(reporter, line));
        if (sentence == NULL)
            continue;
        if (reporter->lines->len == 1) {
            arpad_report_add_note(reporter->report, sentence);
            return;
        }
        if (table == NULL) {
            table = start_table(reporter, _("Games in Other Events"));
            arpad_table_add_column(table, _("Games"), ARPAD_COLUMN_WORDS);
        }
        start_row(reporter, table, line);
        arpad_table_add_cell(table, sentence);
    }
}

void
arpad_reporter_note_month(const ArpadReporter *reporter, ArpadTable *slip, guint line)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
    g_autofree char *earlier = describe_earlier_games(reporter, line);

    if (earlier != NULL)
        arpad_table_add_note(slip, earlier);
    else if (figures->month != 0 && arpad_has(figures->rating) && figures->rated_games > 0)
        arpad_table_add_note(slip, _("Each month has its own rating and K, and is rounded apart."));
}
