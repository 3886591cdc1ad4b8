#include "arpad-k-words.h"

#include "arpad-career.h"
#include "arpad-fide.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

static const char *
describe_own_k(ArpadMethod method, double k)
{
    if (arpad_method_is_fide(method) && k == 40)
        return _("For players with under 30 games, and juniors who never reached 2300");
    if (arpad_method_is_fide(method) && k == 20)
        return _("For players with 30 games or more who never reached 2400");
    if (arpad_method_is_fide(method) && k == 10)
        return _("For players who have ever reached 2400");
    if (arpad_method_is_fide(method) && k < 40 &&
        arpad_fide_limit_k(40, (guint)(ARPAD_FIDE_MONTHLY_LIMIT / k)) == k)
        return _("Typed in or from FIDE’s list, where the 700 limit gives such a K");
    return _("Set for this player");
}

static const char *
describe_k(ArpadMethod method, const ArpadPlayerFigures *figures)
{
    switch (figures->k_source) {
    case ARPAD_K_OWN:
        return describe_own_k(method, figures->listed_k);
    case ARPAD_K_EVENT:
        return _("The event’s K, for players without their own");
    case ARPAD_K_PROVISIONAL:
        return _("The event’s K for a new player’s first games");
    case ARPAD_K_ADJUSTED:
        return arpad_method_is_fide(method) ? _("Given for this month or an earlier one")
                                            : _("Set for this player by an adjustment");
    case ARPAD_K_CAREER_MASTER:
        return _("Has had a rating of 2400 or more");
    case ARPAD_K_CAREER_JUNIOR:
        return _("A junior who has never reached 2300");
    case ARPAD_K_CAREER_NEW:
        return _("Has fewer than 30 rated games");
    case ARPAD_K_CAREER_ESTABLISHED:
        return _("Has 30 rated games or more, and never reached 2400");
    case ARPAD_K_SUGGESTED_MASTER:
        return _("Suggested: rated 2400 or more");
    case ARPAD_K_SUGGESTED_JUNIOR:
        return _("Suggested: junior rated under 2300");
    case ARPAD_K_SUGGESTED_NEW:
        return _("Suggested: new to the list, once rated");
    case ARPAD_K_SUGGESTED_ESTABLISHED:
        return _("Suggested: rated under 2400, taken to have 30 games");
    case ARPAD_K_SUGGESTED_FOR_ALL:
        return _("Suggested: everyone’s K in rapid and blitz at that date");
    }
    g_return_val_if_reached(NULL);
}

/* ARPAD_K_OWN where it can't be told. */
static ArpadKSource
explain_own_k(const ArpadDetails *details, const ArpadPlayer *player)
{
    ArpadKSource source = ARPAD_K_OWN;
    const bool agrees = arpad_career_k(details, player, player->rating, &source) == player->k;

    if (agrees && source == ARPAD_K_SUGGESTED_JUNIOR)
        return ARPAD_K_CAREER_JUNIOR;
    if (agrees && source == ARPAD_K_SUGGESTED_MASTER)
        return ARPAD_K_CAREER_MASTER;
    /* Of the two grounds for K 40, an adult in FIDE's list can have only one. */
    if (source == ARPAD_K_SUGGESTED_ESTABLISHED && player->k == 40 && player->birth != 0 &&
        player->fide_id != 0)
        return ARPAD_K_CAREER_NEW;
    return ARPAD_K_OWN;
}

char *
arpad_words_k(ArpadMethod method, const ArpadPlayerFigures *figures)
{
    const char *source = describe_k(method, figures);

    if (!(figures->k < figures->listed_k))
        return g_strdup(source);
    if (figures->other_games > 0)
        return g_strdup_printf(
            ngettext("%s. Lowered from %s to %s: K × games may not pass 700, with %u game in "
                     "another event",
                     "%s. Lowered from %s to %s: K × games may not pass 700, with %u games in "
                     "other events",
                     figures->other_games),
            source, arpad_text_number(figures->listed_k).str, arpad_text_number(figures->k).str,
            figures->other_games);
    /* Translators: why a player has a K, then the K before and after FIDE's limit. */
    return g_strdup_printf(_("%s. Lowered from %s to %s: K × games may not pass 700"), source,
                           arpad_text_number(figures->listed_k).str,
                           arpad_text_number(figures->k).str);
}

char *
arpad_words_k_of(const ArpadDetails *details, const ArpadPlayer *player,
                 const ArpadPlayerFigures *figures)
{
    ArpadPlayerFigures explained = *figures;

    if (figures->k_source == ARPAD_K_OWN && arpad_method_is_fide(details->rules.method))
        explained.k_source = explain_own_k(details, player);
    return arpad_words_k(details->rules.method, &explained);
}
