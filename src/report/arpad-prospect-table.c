/* What each score in the games to come would bring the only player. */
#include "arpad-prospect-words.h"
#include "arpad-reporter.h"

#include <glib/gi18n.h>

void
arpad_reporter_add_prospects(ArpadReporter *reporter)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, 0);
    g_autoptr(ArpadProspects) prospects =
        arpad_prospects_new(reporter->ratings, arpad_reporter_get_line(reporter, 0)->player);

    if (prospects == NULL)
        return;
    arpad_prospects_complete(prospects);

    const GArray *outcomes = arpad_prospects_get_outcomes(prospects);
    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_SIDE,
                                               _("Each Possible Score in the Games to Play"));
    g_autofree char *least =
        arpad_words_least_score(prospects, arpad_prospects_least_without_loss(prospects));
    /* Translators: such as "To Avoid a Loss", and "1½ of 3". */
    g_autofree char *goal = g_strdup_printf(_("%s: %s."), arpad_words_goal(figures), least);
    g_autofree char *note = arpad_words_prospects(prospects, figures);

    arpad_table_add_column(table, _("Score"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("New rating"), ARPAD_COLUMN_KEY_FIGURES);
    arpad_table_add_column(table, _("Performance"), ARPAD_COLUMN_FIGURES);
    for (guint i = 0; i < outcomes->len; i++) {
        const ArpadOutcome *outcome = &g_array_index(outcomes, ArpadOutcome, i);

        arpad_table_add_figure(table, arpad_text_points(outcome->score));
        arpad_table_add_figure(table, arpad_text_change(reporter->method, outcome->change));
        arpad_table_add_figure(table, arpad_text_new_rating(reporter->method, outcome->new_rating));
        arpad_table_add_figure(table, arpad_text_whole(outcome->performance));
    }
    arpad_table_add_note(table, goal);
    if (note != NULL)
        arpad_table_add_note(table, note);
}
