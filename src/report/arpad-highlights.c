/* A summary's side tables: the largest gains, the best performances and the first ratings. */
#include "arpad-fide.h"
#include "arpad-reporter.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    LEAST_PLAYERS = 6, /* with fewer, the main table shows it all at a glance */
    MANY_PLAYERS = 20,
    FEW_LEADERS = 3,
    MOST_LEADERS = 5,
};

/* The lines with the highest merit so far, best first. */
typedef struct {
    guint wanted;
    guint count;
    struct {
        guint line;
        guint rank;
        double merit;
    } at[MOST_LEADERS + 1];
} Leaders;

/* Rank and then the start number settle a tie, so that the order of the report plays no part. */
static bool
beats(const ArpadReporter *reporter, const Leaders *leaders, guint a, guint b)
{
    if (leaders->at[a].merit != leaders->at[b].merit)
        return leaders->at[a].merit > leaders->at[b].merit;
    if (leaders->at[a].rank != leaders->at[b].rank)
        return leaders->at[a].rank < leaders->at[b].rank;
    return arpad_reporter_get_player(reporter, leaders->at[a].line)->number <
           arpad_reporter_get_player(reporter, leaders->at[b].line)->number;
}

static void
nominate(const ArpadReporter *reporter, Leaders *leaders, guint line, double merit)
{
    guint place = leaders->count;

    leaders->at[place].line = line;
    leaders->at[place].rank = arpad_reporter_get_line(reporter, line)->rank;
    leaders->at[place].merit = merit;
    for (; place > 0 && beats(reporter, leaders, place, place - 1); place--) {
        const __auto_type beaten = leaders->at[place - 1];

        leaders->at[place - 1] = leaders->at[place];
        leaders->at[place] = beaten;
    }
    leaders->count = MIN(leaders->count + 1, leaders->wanted);
}

static ArpadTable *
start_table(ArpadReporter *reporter, const char *title)
{
    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_SIDE, title);

    arpad_table_add_column(table, _("Name"), ARPAD_COLUMN_WORDS);
    return table;
}

static void
add_leaders(ArpadReporter *reporter, const Leaders *leaders, const char *title, const char *head,
            void (*add_merit)(ArpadReporter *reporter, ArpadTable *table, guint line))
{
    if (leaders->count == 0)
        return;

    ArpadTable *table = start_table(reporter, title);

    arpad_table_add_column(table, arpad_words_start_rating(reporter->method), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, head, ARPAD_COLUMN_KEY_FIGURES);
    for (guint i = 0; i < leaders->count; i++) {
        const guint line = leaders->at[i].line;

        arpad_reporter_add_name(reporter, table, line);
        arpad_table_add_figure(
            table, arpad_text_rating(arpad_reporter_get_figures(reporter, line)->rating));
        add_merit(reporter, table, line);
    }
}

static void
add_performance(ArpadReporter *reporter, ArpadTable *table, guint line)
{
    arpad_table_add_figure(
        table, arpad_text_whole(arpad_reporter_get_figures(reporter, line)->performance));
}

/* One lucky game makes no performance: it takes half as many as the players have on average. */
static guint
count_games_to_qualify(const ArpadReporter *reporter)
{
    guint games = 0;
    guint players = 0;

    for (guint line = 0; line < reporter->lines->len; line++) {
        const guint own = arpad_reporter_get_figures(reporter, line)->record.games;

        games += own;
        players += own > 0;
    }
    return players > 0 ? (games + 2 * players - 1) / (2 * players) : 1;
}

static void
add_gains_and_performances(ArpadReporter *reporter)
{
    const guint qualifying = count_games_to_qualify(reporter);
    Leaders gains = { .wanted = reporter->lines->len < MANY_PLAYERS ? FEW_LEADERS : MOST_LEADERS };
    Leaders performances = gains;

    for (guint line = 0; line < reporter->lines->len; line++) {
        const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);

        if (arpad_text_change_sign(reporter->method, figures->change) > 0)
            nominate(reporter, &gains, line, figures->change);
        if (figures->record.games >= qualifying)
            nominate(reporter, &performances, line, figures->performance);
    }
    add_leaders(reporter, &gains, _("Largest Gains"), _("Change"), arpad_reporter_add_change);
    add_leaders(reporter, &performances, _("Best Performances"), _("Performance"), add_performance);
    if (performances.count > 0 && qualifying > 1) {
        g_autofree char *note = g_strdup_printf(
            ngettext("The best performances are of those with at least %u game against rated "
                     "opponents.",
                     "The best performances are of those with at least %u games against rated "
                     "opponents.",
                     qualifying),
            qualifying);

        arpad_report_add_note(reporter->report, note);
    }
}

static void
add_first_ratings(ArpadReporter *reporter)
{
    ArpadTable *table = NULL;

    for (guint line = 0; line < reporter->lines->len; line++) {
        const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
        const ArpadRecord *pool = &figures->first_rating_pool;

        if (!arpad_has(figures->first_rating))
            continue;
        if (table == NULL) {
            table = start_table(reporter, _("First Ratings"));
            arpad_table_add_column(table, _("Rated opponents"), ARPAD_COLUMN_FIGURES);
            arpad_table_add_column(table, _("Their average"), ARPAD_COLUMN_FIGURES);
            arpad_table_add_column(table, _("Score"), ARPAD_COLUMN_FIGURES);
            arpad_table_add_column(table, _("First rating"), ARPAD_COLUMN_KEY_FIGURES);
        }
        arpad_reporter_add_name(reporter, table, line);
        arpad_table_add_figure(table, arpad_text_whole(pool->games));
        arpad_table_add_figure(table, arpad_text_whole(arpad_fide_average(pool)));
        arpad_table_add_figure(table, arpad_text_points(pool->half_points / 2.0));
        arpad_table_add_figure(table, arpad_text_whole(figures->first_rating));
    }
}

void
arpad_reporter_add_highlights(ArpadReporter *reporter)
{
    if (reporter->lines->len >= LEAST_PLAYERS)
        add_gains_and_performances(reporter);
    add_first_ratings(reporter);
}
