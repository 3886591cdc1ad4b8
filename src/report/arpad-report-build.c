#include "arpad-heading.h"
#include "arpad-reporter.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

static int
compare_names(gconstpointer a, gconstpointer b, gpointer keys)
{
    return strcmp(g_ptr_array_index((GPtrArray *)keys, ((const ArpadStanding *)a)->player),
                  g_ptr_array_index((GPtrArray *)keys, ((const ArpadStanding *)b)->player));
}

static void
sort_by_name(GArray *lines, const ArpadEvent *event)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_set_size(keys, (int)event->players->len);
    for (guint i = 0; i < lines->len; i++) {
        const ArpadPlayerId player = g_array_index(lines, ArpadStanding, i).player;

        g_ptr_array_index(keys, player) =
            arpad_words_sort_key(arpad_event_get_player(event, player));
    }
    g_array_sort_with_data(lines, compare_names, keys);
}

/* Players without a change come last. */
static double
get_change(const ArpadRatings *ratings, const ArpadStanding *line)
{
    return arpad_or(arpad_ratings_get_player(ratings, line->player)->change, -G_MAXDOUBLE);
}

static int
compare_changes(gconstpointer a, gconstpointer b, gpointer ratings)
{
    const double first = get_change(ratings, a);
    const double second = get_change(ratings, b);

    return (first < second) - (first > second);
}

/* The sorts are stable, so equals stay in the order of rank. */
static GArray *
list_lines(const ArpadRatings *ratings, ArpadReportOrder order)
{
    GArray *lines = arpad_standings_new(ratings);

    if (order == ARPAD_REPORT_BY_NAME)
        sort_by_name(lines, arpad_ratings_get_event(ratings));
    else if (order == ARPAD_REPORT_BY_CHANGE)
        g_array_sort_with_data(lines, compare_changes, (gpointer)ratings);
    return lines;
}

ArpadReport *
arpad_report_build(const ArpadRatings *ratings, const ArpadReportOptions *options)
{
    static const struct {
        const char *title;
        void (*add)(ArpadReporter *reporter);
    } kinds[ARPAD_N_REPORTS] = {
        [ARPAD_REPORT_SUMMARY] = { N_("Results Summary"), arpad_reporter_add_summary },
        [ARPAD_REPORT_CROSSTABLE] = { N_("Crosstable"), arpad_reporter_add_crosstable },
        [ARPAD_REPORT_SLIPS] = { N_("Rating Slips"), arpad_reporter_add_slips },
    };
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) lines = list_lines(ratings, options->order);
    ArpadReport *report = arpad_heading_start_report(event, _(kinds[options->kind].title));
    ArpadReporter reporter = {
        report, options, ratings, event, event->details.rules.method, lines
    };

    report->kind = options->kind;
    report->paper = options->paper;
    if (lines->len == 0)
        arpad_report_add_warning(report, _("This event has no players."));
    else
        kinds[options->kind].add(&reporter);
    arpad_reporter_explain_marks(&reporter, NULL);
    arpad_report_add_note(report, arpad_method_is_fide(reporter.method)
                                      ? _("These figures are unofficial. A new rating is a "
                                          "forecast: FIDE rounds once a month, over all of a "
                                          "player’s events.")
                                      : _("These figures are unofficial."));
    return report;
}
