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
    const ArpadPlayerId first = *(const ArpadPlayerId *)a;
    const ArpadPlayerId second = *(const ArpadPlayerId *)b;
    double lead = get_merit(ratings, first) - get_merit(ratings, second);

    if (lead == 0)
        lead = arpad_or(arpad_ratings_get_player(ratings, first)->rating, ARPAD_MIN_RATING - 1) -
               arpad_or(arpad_ratings_get_player(ratings, second)->rating, ARPAD_MIN_RATING - 1);
    return (lead < 0) - (lead > 0);
}

GArray *
arpad_standings_new(const ArpadRatings *ratings)
{
    g_autoptr(GArray) ids = arpad_event_list_players(arpad_ratings_get_event(ratings));
    GArray *standings = g_array_sized_new(FALSE, FALSE, sizeof(ArpadStanding), ids->len);
    ArpadStanding standing = { 0 };

    /* The sort is stable. */
    g_array_sort_with_data(ids, compare_players, (gpointer)ratings);
    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId player = g_array_index(ids, ArpadPlayerId, i);

        if (i == 0 || get_merit(ratings, player) != get_merit(ratings, standing.player))
            standing.rank = i + 1;
        standing.player = player;
        g_array_append_val(standings, standing);
    }
    return standings;
}
