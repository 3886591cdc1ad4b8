#include "arpad-next-event.h"

#include "arpad-career.h"
#include "arpad-fide.h"

static double
keep_within_limits(double rating)
{
    return CLAMP(rating, ARPAD_MIN_RATING, ARPAD_MAX_RATING);
}

/* 8.3.3 */
static void
renew_k(ArpadPlayer *player, const ArpadPlayerFigures *figures, bool newly_rated)
{
    /* A suggestion from the rating alone would take a newcomer to have 30 games. */
    if (figures->k_source == ARPAD_K_ADJUSTED ||
        (newly_rated && figures->k_source == ARPAD_K_SUGGESTED_NEW))
        player->k = figures->listed_k;
    if (!arpad_career_is_known(player->career))
        return;
    player->career.peak =
        arpad_career_peak(player->career, fmax(figures->rating, figures->listed_rating));
    if (figures->rated_games >= ARPAD_FIDE_SETTLED_GAMES)
        player->career.under_30_games = false;
}

/* 7.1.4. A first event without a point is left out (8.2.1). */
static ArpadEarlierGames
pool_games(const ArpadEarlierGames *earlier, const ArpadRecord *record)
{
    const ArpadRecord pool = arpad_fide_pool(record, earlier);

    if (pool.half_points == 0 || pool.games > ARPAD_MAX_OTHER_GAMES || pool.opponents == 0)
        return *earlier;
    return (ArpadEarlierGames){ pool.games, pool.half_points,
                                keep_within_limits(pool.opponents / pool.games) };
}

/* The player's rated games so far in the month in which the next event starts. */
static guint
count_month_games(const ArpadPlayerFigures *figures, const ArpadDetails *details, ArpadDate start)
{
    const ArpadDate last_day = MAX(MAX(details->start, details->end), figures->last_played);
    const ArpadDate month = figures->month != 0 ? figures->month : arpad_date_month_start(last_day);

    return month == arpad_date_month_start(start) ? MIN(figures->month_games, ARPAD_MAX_OTHER_GAMES)
                                                  : 0;
}

static void
renew_fide_player(ArpadPlayer *player, const ArpadPlayerFigures *figures,
                  const ArpadDetails *details, bool new_ratings, ArpadDate start)
{
    const bool came_unrated = !arpad_has(player->rating);

    player->other_games = 0;
    if (new_ratings) {
        const double rating = arpad_rating_after(figures);

        player->rating =
            arpad_fide_is_below_list(rating, start) ? ARPAD_NONE : keep_within_limits(rating);
    } else if (arpad_has(figures->rating)) {
        if (figures->month != 0)
            player->rating = figures->listed_rating;
        player->other_games = count_month_games(figures, details, start);
    }
    renew_k(player, figures, came_unrated && arpad_has(player->rating));
    player->earlier = arpad_has(player->rating) || arpad_has(figures->rating)
                          ? (ArpadEarlierGames){ 0 }
                          : pool_games(&player->earlier, &figures->record);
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

        if (arpad_method_is_fide(event->details.rules.method))
            renew_fide_player(player, figures, &event->details, new_ratings, start);
        else if (new_ratings)
            renew_elo_player(player, figures);
        arpad_event_add_player(next, player);
    }
    return next;
}
