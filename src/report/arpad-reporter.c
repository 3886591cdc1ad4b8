#include "arpad-reporter.h"

#include "arpad-words.h"

#include <glib/gi18n.h>

static const struct {
    const char *sign;
    const char *meaning;
} marks[ARPAD_N_MARKS] = {
    [ARPAD_MARK_SUGGESTED_K] = { "*", N_("Suggested K. The one on FIDE’s list may differ.") },
    [ARPAD_MARK_LOWERED_K] = { "†", N_("K was lowered, as K × games may not pass 700.") },
    [ARPAD_MARK_FIRST_RATING] = { "‡", N_("First rating.") },
    /* No method has both a floor and a suggested K. */
    [ARPAD_MARK_FLOORED] = { "*", N_("The rating floor cut a loss.") },
    [ARPAD_MARK_ADJUSTED] = { "§", N_("The rating was adjusted. The change is from games alone.") },
    [ARPAD_MARK_NOT_RATED] = { "°", N_("Played, but not rated.") },
};

void
arpad_reporter_mark(ArpadReporter *reporter, ArpadTable *table, ArpadMark mark, bool applies)
{
    if (!applies)
        return;
    reporter->marked[mark] = true;
    arpad_table_mark_cell(table, marks[mark].sign);
}

void
arpad_reporter_add_name(ArpadReporter *reporter, ArpadTable *table, guint line)
{
    g_autofree char *name = arpad_words_player(arpad_reporter_get_player(reporter, line));

    arpad_table_add_cell(table, name);
}

void
arpad_reporter_add_marked_k(ArpadReporter *reporter, ArpadTable *table, double k, double listed_k,
                            ArpadKSource source)
{
    arpad_table_add_figure(table, arpad_text_number(k));
    arpad_reporter_mark(reporter, table, ARPAD_MARK_SUGGESTED_K,
                        arpad_has(k) && arpad_k_source_is_suggested(source));
    arpad_reporter_mark(reporter, table, ARPAD_MARK_LOWERED_K, k < listed_k);
}

void
arpad_reporter_add_k(ArpadReporter *reporter, ArpadTable *table, guint line)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);

    arpad_reporter_add_marked_k(reporter, table, figures->k, figures->listed_k, figures->k_source);
}

void
arpad_reporter_add_change(ArpadReporter *reporter, ArpadTable *table, guint line)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);

    arpad_table_add_figure(table, arpad_text_change(reporter->method, figures->change));
    arpad_reporter_mark(reporter, table, ARPAD_MARK_FLOORED, figures->floored);
}

void
arpad_reporter_add_new_rating(ArpadReporter *reporter, ArpadTable *table, guint line)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
    const double rating = arpad_rating_after(figures);

    arpad_table_add_figure(table, arpad_text_new_rating(reporter->method, rating));
    arpad_reporter_mark(reporter, table, ARPAD_MARK_FIRST_RATING, arpad_has(figures->first_rating));
    arpad_reporter_mark(reporter, table, ARPAD_MARK_ADJUSTED, figures->adjusted != 0);
}

void
arpad_reporter_explain_marks(ArpadReporter *reporter, ArpadTable *alone)
{
    for (int mark = 0; mark < ARPAD_N_MARKS; mark++) {
        if (!reporter->marked[mark])
            continue;
        reporter->marked[mark] = false;
        if (alone != NULL) {
            g_autofree char *note = g_strjoin(" ", marks[mark].sign, _(marks[mark].meaning), NULL);

            arpad_table_add_note(alone, note);
        } else {
            arpad_report_add_to_key(reporter->report, marks[mark].sign, _(marks[mark].meaning));
        }
    }
}
