#include "arpad-standings.h"

static double
get_merit(const ArpadRatings *ratings, ArpadPlayerId player)
{
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, player);
    const ArpadMethod method = arpad_ratings_get_event(ratings)->details.rules.method;

    return method == ARPAD_METHOD_LADDER ? figures->new_rating : figures->points;
}

static int
compare_players(gconstpointer a, gconstpointer b, gpointer ratings)
{
    const ArpadPlayerId first = ((const ArpadStanding *)a)->player;
    const ArpadPlayerId second = ((const ArpadStanding *)b)->player;
    double lead = get_merit(ratings, first) - get_merit(ratings, second);

    if (lead == 0)
        lead = arpad_or(arpad_ratings_get_player(ratings, first)->rating, ARPAD_MIN_RATING - 1) -
               arpad_or(arpad_ratings_get_player(ratings, second)->rating, ARPAD_MIN_RATING - 1);
    return (lead < 0) - (lead > 0);
}

/* Ratings that show the same can't be told apart by whoever reads the list. */
static bool
are_equals(const ArpadRatings *ratings, ArpadPlayerId a, ArpadPlayerId b)
{
    return arpad_round_tenth(get_merit(ratings, a)) == arpad_round_tenth(get_merit(ratings, b));
}

GArray *
arpad_standings_new_among(const ArpadRatings *ratings, const GArray *players)
{
    GArray *standings = g_array_sized_new(FALSE, FALSE, sizeof(ArpadStanding), players->len);

    g_array_set_size(standings, players->len);
    for (guint i = 0; i < players->len; i++)
        g_array_index(standings, ArpadStanding, i).player =
            g_array_index(players, ArpadPlayerId, i);

    /* The sort is stable. */
    g_array_sort_with_data(standings, compare_players, (gpointer)ratings);
    for (guint i = 0; i < standings->len; i++) {
        ArpadStanding *own = &g_array_index(standings, ArpadStanding, i);

        own->rank =
            i > 0 && are_equals(ratings, own->player, own[-1].player) ? own[-1].rank : i + 1;
    }
    return standings;
}

GArray *
arpad_standings_new(const ArpadRatings *ratings)
{
    g_autoptr(GArray) players = arpad_event_list_players(arpad_ratings_get_event(ratings));

    return arpad_standings_new_among(ratings, players);
}
