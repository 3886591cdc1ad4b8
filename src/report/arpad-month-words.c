#include "arpad-month-words.h"

#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

static char *
describe_terms(const ArpadMonthFigures *month)
{
    const ArpadText rating = arpad_text_rating(month->rating);
    const ArpadText k = arpad_text_number(month->k);

    if (!arpad_has(month->rating))
        return g_strdup(_("Unrated"));
    if (!month->rating_given && month->rating != month->forecast)
        return g_strdup_printf(_("Taken as %s until the month’s rating is entered, K %s"),
                               rating.str, k.str);
    return g_strdup_printf(_("Rated %s, K %s"), rating.str, k.str);
}

char *
arpad_words_month(const ArpadMonthFigures *month)
{
    g_autofree char *terms = describe_terms(month);
    GString *text = g_string_new(terms);

    if (month->rated_games > 0)
        arpad_words_add_part(text, _("scored %s of %u"), arpad_text_points(month->rated_score).str,
                             month->rated_games);
    if (month->other_games > 0)
        arpad_words_add_part(text, ngettext("%u other game", "%u other games", month->other_games),
                             month->other_games);
    if (month->rated_games > 0 && arpad_has(month->new_rating))
        arpad_words_add_part(text, _("ends at %s"), arpad_text_rating(month->new_rating).str);
    return g_string_free(text, FALSE);
}

char *
arpad_words_score_against(guint half_points, guint games, double average)
{
    /* Translators: points, games, and the opponents' average rating. */
    return g_strdup_printf(_("%s of %u against an average of %s"),
                           arpad_text_points(half_points / 2.0).str, games,
                           arpad_text_whole(average).str);
}
