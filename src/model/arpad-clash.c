#include "arpad-clash.h"

#include "arpad-game-words.h"
#include "arpad-schedule-edits.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

/* Or, for a bye, whether it is the same player's. */
static bool
is_same_pair(const ArpadGame *game, const ArpadGame *typed)
{
    const int side = arpad_game_side_of(game, typed->sides[0].who);

    if (side < 0)
        return false;
    if (typed->kind == ARPAD_GAME_BYE)
        return game->kind == ARPAD_GAME_BYE && game->round == typed->round;
    return arpad_game_side_of(game, typed->sides[1].who) == !side;
}

static const ArpadGame *
find_meant(const ArpadEvent *event, const ArpadGame *typed)
{
    const ArpadGame *here = NULL;
    const ArpadGame *waiting = NULL;
    const ArpadGame *finished = NULL;
    guint n_finished = 0;
    guint busy[2] = { 0 }; /* each side's games in the round */

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        for (int side = 0; side < 2 && game->round == typed->round; side++)
            busy[side] += arpad_game_side_of(game, typed->sides[side].who) >= 0;
        if (game->round == 0 || !is_same_pair(game, typed))
            continue;
        if (game->round == typed->round) {
            /* Of a match's games, the last that has the players in the typed order. */
            if (here == NULL || here->sides[0].who != typed->sides[0].who ||
                game->sides[0].who == typed->sides[0].who)
                here = game;
        } else if (game->kind != ARPAD_GAME_PENDING) {
            finished = game;
            n_finished++;
        } else if (waiting == NULL || game->round < waiting->round) {
            waiting = game;
        }
    }
    if (here != NULL)
        return here;
    if (waiting != NULL)
        return busy[0] + busy[1] > 0 ? waiting : NULL;

    /* Rematches are common, so another round's result is doubted only where a new game would be
     * the first too many for both. */
    return n_finished == 1 && busy[0] == 1 && busy[1] == 1 ? finished : NULL;
}

bool
arpad_clash_find(const ArpadEvent *event, const ArpadGame *typed, ArpadClash *clash)
{
    if (event->details.rules.method == ARPAD_METHOD_LADDER || typed->round == 0 ||
        typed->kind == ARPAD_GAME_PENDING)
        return false;

    const ArpadGame *meant = find_meant(event, typed);

    if (meant == NULL)
        return false;
    clash->place = meant - arpad_event_get_game(event, 0);
    clash->game = *meant;
    arpad_game_copy_result(&clash->game, typed);
    if (meant->kind == ARPAD_GAME_PENDING)
        clash->kind = ARPAD_CLASH_PENDING;
    else
        clash->kind =
            arpad_game_equal(meant, &clash->game) ? ARPAD_CLASH_SAME : ARPAD_CLASH_DIFFERENT;
    return true;
}

static char *
describe_game(const ArpadEvent *event, const ArpadGame *game)
{
    g_autofree char *first = arpad_words_side(event, &game->sides[0]);
    g_autofree char *second = arpad_words_side(event, &game->sides[1]);
    g_autofree char *result = arpad_words_result(game);

    if (game->kind == ARPAD_GAME_BYE)
        return g_strdup_printf("%s · %s", first, result);
    if (game->kind == ARPAD_GAME_NOT_RATED)
        return g_strdup_printf("%s %s %s · %s", first, result, second, _("Not rated"));
    return g_strdup_printf("%s %s %s", first, result, second);
}

char *
arpad_clash_describe(const ArpadEvent *event, const ArpadClash *clash)
{
    const guint round = clash->game.round;
    g_autofree char *before = describe_game(event, arpad_event_get_game(event, clash->place));
    g_autofree char *after = describe_game(event, &clash->game);

    if (clash->kind == ARPAD_CLASH_SAME)
        return g_strdup_printf(_("Round %u already has “%s”."), round, before);
    if (clash->kind == ARPAD_CLASH_DIFFERENT)
        return g_strdup_printf(_("Round %u already has “%s”. It would become “%s”."), round, before,
                               after);
    return g_strdup_printf(_("These two are paired in round %u. That game would become “%s”."),
                           round, after);
}
