#include "arpad-next-event.h"

#include "arpad-fide.h"

static double
keep_within_limits(double rating)
{
    return CLAMP(rating, ARPAD_MIN_RATING, ARPAD_MAX_RATING);
}

static void
renew_fide_player(ArpadPlayer *player, const ArpadPlayerFigures *figures, ArpadDate start)
{
    const double rating = arpad_or(figures->new_rating, figures->first_rating);

    player->rating =
        arpad_fide_is_below_list(rating, start) ? ARPAD_NONE : keep_within_limits(rating);

    /* 8.3.3: a suggestion from the rating alone would take a newcomer to have 30 games. */
    if (arpad_has(figures->first_rating) && figures->k_source == ARPAD_K_SUGGESTED_NEW)
        player->k = figures->listed_k;
}

static void
renew_elo_player(ArpadPlayer *player, const ArpadPlayerFigures *figures)
{
    /* The starting rating is only lent, and with it a player would lose the provisional K. */
    if (arpad_has(player->rating) || figures->rated_games > 0 || figures->adjusted != 0)
        player->rating = keep_within_limits(arpad_round_tenth(figures->new_rating));
    if (figures->k_source == ARPAD_K_ADJUSTED)
        player->k = figures->listed_k;
}

ArpadEvent *
arpad_next_event_new(const ArpadRatings *ratings, bool new_ratings, ArpadDate start)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) players = arpad_event_list_players(event);
    ArpadEvent *next = arpad_event_new(start);

    next->details = arpad_details_copy(&event->details);
    g_clear_pointer(&next->details.name, g_free);
    next->details.start = start;
    next->details.end = 0;

    for (guint i = 0; i < players->len; i++) {
        const ArpadPlayerId id = g_array_index(players, ArpadPlayerId, i);
        const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, id);
        ArpadPlayer *player = arpad_player_copy(arpad_event_get_player(event, id));

        if (new_ratings && arpad_method_is_fide(event->details.rules.method))
            renew_fide_player(player, figures, start);
        else if (new_ratings)
            renew_elo_player(player, figures);
        arpad_event_add_player(next, player);
    }
    return next;
}
