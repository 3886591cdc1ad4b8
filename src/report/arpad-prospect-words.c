#include "arpad-prospect-words.h"

#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

char *
arpad_words_least_score(const ArpadProspects *prospects, double score)
{
    if (!arpad_has(score))
        return g_strdup(_("Out of reach"));
    if (score == 0)
        return g_strdup(_("Any score"));
    /* Translators: points, and the games that they are scored in. */
    return g_strdup_printf(_("%s of %u"), arpad_text_points(score).str,
                           arpad_prospects_count_games(prospects));
}

const char *
arpad_words_goal(const ArpadPlayerFigures *figures)
{
    return arpad_has(figures->rating) ? _("To Avoid a Loss") : _("For a First Rating");
}

char *
arpad_words_prospects(const ArpadProspects *prospects, const ArpadPlayerFigures *figures)
{
    const guint games = arpad_prospects_count_games(prospects);
    const char *order = arpad_prospects_depend_on_order(prospects)
                            ? _("Wins are taken to come first and losses last. The same score "
                                "from other results can give other figures.")
                            : NULL;
    g_autofree char *limit = g_strdup_printf(_("Only the next %u games are counted."), games);
    const char *measure = figures->month != 0 && arpad_has(figures->rating)
                              ? _("A loss is measured over this event’s games in all its months, "
                                  "whatever ratings later lists gave.")
                              : NULL;
    const char *const sentences[] = { games < arpad_count_open_games(figures) ? limit : NULL,
                                      measure, order };
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(sentences); i++) {
        if (sentences[i] != NULL)
            arpad_words_add(text, " ", sentences[i]);
    }
    return g_string_free(text, text->len == 0);
}
