#include "arpad-words.h"

#include "arpad-fide.h"
#include "arpad-name.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

void
arpad_words_add(GString *line, const char *separator, const char *part)
{
    if (line->len > 0)
        g_string_append(line, separator);
    g_string_append(line, part);
}

void
arpad_words_add_part(GString *line, const char *format, ...)
{
    va_list arguments;

    arpad_words_add(line, " · ", "");
    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
}

void
arpad_words_add_facts(GString *line, const ArpadPlayer *player)
{
    const char *const facts[] = { player->title, player->federation, player->club };

    for (guint i = 0; i < G_N_ELEMENTS(facts); i++) {
        if (facts[i] != NULL)
            arpad_words_add_part(line, "%s", facts[i]);
    }
}

const char *
arpad_words_method(ArpadMethod method)
{
    static const char *const names[ARPAD_N_METHODS] = {
        [ARPAD_METHOD_FIDE] = N_("FIDE Standard"),    [ARPAD_METHOD_FIDE_RAPID] = N_("FIDE Rapid"),
        [ARPAD_METHOD_FIDE_BLITZ] = N_("FIDE Blitz"), [ARPAD_METHOD_ELO] = N_("Classic Elo"),
        [ARPAD_METHOD_LADDER] = N_("Rating Ladder"),
    };

    return _(names[method]);
}

const char *
arpad_words_reason(ArpadReason reason)
{
    switch (reason) {
    case ARPAD_REASON_RATED:
        return NULL;
    case ARPAD_REASON_PENDING:
        return _("No result yet");
    case ARPAD_REASON_BYE:
        return _("Bye");
    case ARPAD_REASON_FORFEIT:
        return _("Forfeit");
    case ARPAD_REASON_MARKED:
        return _("Marked as not rated");
    case ARPAD_REASON_NO_OPPONENT:
        return _("No opponent");
    case ARPAD_REASON_UNRATED_OPPONENT:
        return _("Unrated opponent");
    case ARPAD_REASON_UNRATED_PLAYER:
        return _("Towards a first rating");
    case ARPAD_REASON_GAP:
        return _("Gap of 600 or more");
    case ARPAD_REASON_PACE:
        return _("Other time control");
    }
    g_return_val_if_reached(NULL);
}

const char *
arpad_words_start_rating(ArpadMethod method)
{
    return method == ARPAD_METHOD_LADDER ? C_("rating", "Start") : _("Rating");
}

char *
arpad_words_rating(double rating)
{
    return g_strdup(arpad_has(rating) ? arpad_text_rating(rating).str : _("Unrated"));
}

char *
arpad_words_player(const ArpadPlayer *player)
{
    if (player->name != NULL)
        return g_strdup(player->name);
    /* Translators: a player without a name, by start number. */
    return g_strdup_printf(_("Player %u"), player->number);
}

char *
arpad_words_sort_key(const ArpadPlayer *player)
{
    g_autofree char *name = arpad_words_player(player);
    g_autofree char *plain = arpad_name_search_key(name);

    return g_utf8_collate_key(plain, -1);
}

char *
arpad_words_side(const ArpadEvent *event, const ArpadSide *side)
{
    if (side->kind == ARPAD_SIDE_LISTED)
        return arpad_words_player(arpad_event_get_player(event, side->who));
    if (side->kind == ARPAD_SIDE_NOBODY)
        return g_strdup(_("Nobody"));

    const char *name = arpad_event_get_outsider(event, side)->name;

    return g_strdup(name != NULL ? name : _("Outside opponent"));
}

char *
arpad_words_first_rating(const ArpadPlayerFigures *figures)
{
    const guint missing = ARPAD_FIDE_FIRST_RATING_GAMES - figures->first_rating_pool.games;

    switch (figures->first_rating_state) {
    case ARPAD_FIRST_RATING_NOT_NEEDED:
        return NULL;
    case ARPAD_FIRST_RATING_OLD_RULES:
        return g_strdup(_("no first rating under rules before March 2024"));
    case ARPAD_FIRST_RATING_TOO_FEW_GAMES:
        return g_strdup_printf(ngettext("needs %u more game against a rated player",
                                        "needs %u more games against rated players", missing),
                               missing);
    case ARPAD_FIRST_RATING_NO_POINTS:
        return g_strdup(_("needs a draw or a win against a rated player"));
    case ARPAD_FIRST_RATING_TOO_LOW:
        return g_strdup(_("a first rating would be under 1400"));
    case ARPAD_FIRST_RATING_EARNED:
        return g_strdup(_("first rating"));
    }
    g_return_val_if_reached(NULL);
}

char *
arpad_words_unrated(const ArpadPlayerFigures *figures)
{
    g_autofree char *state = arpad_words_first_rating(figures);

    /* Translators: the rest is such as "needs 2 more games against rated players". */
    return g_strdup_printf(_("Unrated: %s."), state);
}

char *
arpad_words_below_list(const ArpadRatings *ratings)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadDate start = event->details.start;
    guint count = 0;

    if (!arpad_method_is_fide(event->details.rules.method))
        return NULL;

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        if (arpad_event_get_player(event, id) != NULL)
            count += arpad_fide_is_below_list(arpad_ratings_get_player(ratings, id)->rating, start);
    }
    /* Through the games, as the event keeps outsiders whose game is gone. */
    for (guint i = 0; i < 2 * event->games->len; i++) {
        const ArpadSide *side = &arpad_event_get_game(event, i / 2)->sides[i % 2];

        if (side->kind == ARPAD_SIDE_OUTSIDE)
            count += arpad_fide_is_below_list(round(arpad_event_get_outsider(event, side)->rating),
                                              start);
    }
    if (count == 0)
        return NULL;
    return g_strdup_printf(
        ngettext("FIDE has no rating under 1400. %u such rating is used as it was given.",
                 "FIDE has no rating under 1400. %u such ratings are used as they were given.",
                 count),
        count);
}
