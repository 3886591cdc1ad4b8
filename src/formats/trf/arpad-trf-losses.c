/* What a TRF could not hold, in words. */
#include "arpad-trf-fit.h"

#include <glib/gi18n.h>

static const char *const sentences[ARPAD_N_LOSSES] = {
    [ARPAD_LOSS_FIGURES] = N_("Even with the same K and method, the TRF gives other new ratings."),
    [ARPAD_LOSS_METHOD] = N_("A TRF holds no method, so choose it again after opening the file."),
    [ARPAD_LOSS_EVENT_K] = N_("A TRF holds no K for the event."),
    [ARPAD_LOSS_K] = N_("A TRF holds no K for a player."),
    [ARPAD_LOSS_PAST] = N_("A TRF holds nothing of a player’s career or games in other events."),
    [ARPAD_LOSS_ADJUSTMENT] = N_("A TRF holds no rating or K that starts on a later day."),
    [ARPAD_LOSS_NUMBERS] = N_("Start numbers in a TRF end at 9999, so the players are numbered "
                              "afresh."),
    [ARPAD_LOSS_LONG_NAME] = N_("A long name is cut to 33 characters."),
    [ARPAD_LOSS_CONTROL] = N_("A line break or control character is written as a space."),
    [ARPAD_LOSS_FRACTION] = N_("A rating is rounded to a whole number."),
    [ARPAD_LOSS_LOW_RATING] = N_("A rating below 1 is written as unrated."),
    [ARPAD_LOSS_CODE] = N_("A title or federation is left out unless it is up to three letters "
                           "from A to Z."),
    [ARPAD_LOSS_CLUB] = N_("A TRF holds no clubs."),
    [ARPAD_LOSS_OUTSIDER] = N_("A TRF holds no outside opponents, so each is listed as a player."),
    [ARPAD_LOSS_NOBODY] = N_("A game without an opponent is written as a bye, or left out if it "
                             "has no result."),
    [ARPAD_LOSS_DRAWN_FORFEIT] = N_("A forfeit with half a point is written as a game that is not "
                                    "rated."),
    [ARPAD_LOSS_PACE] = N_("A game at another time control is written as one that is not rated."),
    [ARPAD_LOSS_ROUND] = N_("A game without a round is put in its players’ next free one."),
    [ARPAD_LOSS_COLOUR] = N_("Games whose colours are not known are written without any. FIDE and "
                             "pairing programs need them."),
    [ARPAD_LOSS_DATE] = N_("A TRF holds one date a round, within the event, so some games lose "
                           "their own."),
    [ARPAD_LOSS_BOARD] = N_("A TRF holds no board numbers."),
    [ARPAD_LOSS_HALF_POINT] = N_("A total above 100 points is written without its half."),
};

static char *
describe(const ArpadLosses *losses, ArpadLoss loss)
{
    const char *sentence = _(sentences[loss]);
    const char *example = losses->examples[loss];
    const guint more = losses->counts[loss] - 1;

    if (example == NULL)
        return g_strdup(sentence);
    if (more == 0)
        /* Translators: a sentence on what an export lacks, and a player's name. */
        return g_strdup_printf(_("%s This concerns %s."), sentence, example);
    return g_strdup_printf(
        ngettext("%s This concerns %s and %u more.", "%s This concerns %s and %u more.", more),
        sentence, example, more);
}

char *
arpad_trf_quote_player(const ArpadPlayer *player)
{
    return player->name != NULL ? g_strdup_printf(_("“%s”"), player->name)
                                : g_strdup_printf(_("player %u"), player->number);
}

void
arpad_losses_add(ArpadLosses *losses, ArpadLoss loss, const ArpadPlayer *player)
{
    losses->counts[loss]++;
    if (player != NULL && losses->examples[loss] == NULL)
        losses->examples[loss] = arpad_trf_quote_player(player);
}

GStrv
arpad_losses_describe(const ArpadLosses *losses)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();

    for (guint loss = 0; loss < ARPAD_N_LOSSES; loss++) {
        g_autofree char *sentence = losses->counts[loss] > 0 ? describe(losses, loss) : NULL;

        if (sentence != NULL)
            g_strv_builder_add(all, sentence);
    }
    return g_strv_builder_end(all);
}

void
arpad_losses_clear(ArpadLosses *losses)
{
    for (guint loss = 0; loss < ARPAD_N_LOSSES; loss++)
        g_free(losses->examples[loss]);
}
