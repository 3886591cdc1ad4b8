#include "arpad-game-words.h"

#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    MOST_NAMED = 12
};

static char *
describe_game(const ArpadRatings *ratings, const ArpadHistoryPoint *point)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadGame *game = arpad_event_get_game(event, point->game);
    g_autofree char *opponent = arpad_words_side(event, &game->sides[!point->side]);
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(ratings, point->game, sides);

    const ArpadText change = arpad_text_change(ARPAD_METHOD_LADDER, sides[point->side].change);
    const ArpadText rating = arpad_text_new_rating(ARPAD_METHOD_LADDER, point->rating);

    if (game->sides[point->side].score == ARPAD_SCORE_WIN)
        /* Translators: an opponent, a change, and the rating after it. */
        return g_strdup_printf(_("Beat %s: %s to %s"), opponent, change.str, rating.str);
    if (game->sides[point->side].score == ARPAD_SCORE_DRAW)
        return g_strdup_printf(_("Drew with %s: %s to %s"), opponent, change.str, rating.str);
    return g_strdup_printf(_("Lost to %s: %s to %s"), opponent, change.str, rating.str);
}

char *
arpad_words_result(const ArpadGame *game)
{
    const ArpadScore first = game->sides[0].score;
    const ArpadScore second = game->sides[1].score;
    const ArpadText points = arpad_text_points(arpad_score_points(first));

    if (game->kind == ARPAD_GAME_PENDING)
        return g_strdup("–");
    if (game->kind == ARPAD_GAME_BYE)
        return g_strdup_printf(
            ngettext("Bye, %s point", "Bye, %s points", first != ARPAD_SCORE_LOSS), points.str);
    if (game->kind == ARPAD_GAME_FORFEIT && first != ARPAD_SCORE_DRAW && second != ARPAD_SCORE_DRAW)
        return g_strdup_printf("%s/%s", first == ARPAD_SCORE_WIN ? "+" : "−",
                               second == ARPAD_SCORE_WIN ? "+" : "−");
    return g_strdup_printf("%s–%s", points.str, arpad_text_points(arpad_score_points(second)).str);
}

char *
arpad_words_players(const ArpadEvent *event, const GArray *players)
{
    const guint named = MIN(players->len, MOST_NAMED);
    GString *text = g_string_new(NULL);

    /* Not commas, which names hold. */
    for (guint i = 0; i < named; i++) {
        g_autofree char *name = arpad_words_player(
            arpad_event_get_player(event, g_array_index(players, ArpadPlayerId, i)));

        arpad_words_add_part(text, "%s", name);
    }
    if (named < players->len)
        arpad_words_add_part(text, "…");
    return g_string_free(text, FALSE);
}

char *
arpad_words_record(guint wins, guint draws, guint losses)
{
    return g_strdup_printf(_("%u won, %u drawn, %u lost"), wins, draws, losses);
}

char *
arpad_words_history_point(const ArpadRatings *ratings, const ArpadHistoryPoint *point)
{
    const ArpadText rating = arpad_text_rating(point->rating);
    g_autofree char *what = NULL;

    if (point->kind == ARPAD_HISTORY_START)
        return g_strdup_printf(_("Started at %s"), rating.str);
    what = point->kind == ARPAD_HISTORY_GAME ? describe_game(ratings, point)
                                             : g_strdup_printf(_("Adjusted to %s"), rating.str);
    if (point->date == 0)
        return g_steal_pointer(&what);
    return g_strdup_printf("%s · %s", arpad_text_date(point->date).str, what);
}

char *
arpad_words_adjustment(const ArpadAdjustment *adjustment)
{
    const ArpadText rating = arpad_text_rating(adjustment->rating);
    const ArpadText k = arpad_text_number(adjustment->k);

    if (!arpad_has(adjustment->rating) && !arpad_has(adjustment->k))
        return g_strdup(_("Other games, which count under FIDE only"));
    if (!arpad_has(adjustment->k))
        return g_strdup_printf(_("Rating %s"), rating.str);
    if (!arpad_has(adjustment->rating))
        return g_strdup_printf(_("K-Factor %s"), k.str);
    return g_strdup_printf(_("Rating %s, K-Factor %s"), rating.str, k.str);
}
