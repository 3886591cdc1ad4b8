#include "arpad-months.h"

#include "arpad-ratings-private.h"

static int
compare_numbers(gconstpointer a, gconstpointer b, gpointer event)
{
    return (int)arpad_event_get_player(event, ((const ArpadMonthFigures *)a)->player)->number -
           (int)arpad_event_get_player(event, ((const ArpadMonthFigures *)b)->player)->number;
}

ArpadDate
arpad_ratings_get_first_month(const ArpadRatings *ratings)
{
    return ratings->overview.first_month;
}

bool
arpad_ratings_has_later_month(const ArpadRatings *ratings, ArpadDate month)
{
    const ArpadOverview *overview = &ratings->overview;

    return overview->first_month != 0 && month > overview->first_month &&
           month <= MAX(overview->last_month, ratings->event->details.end);
}

/* Players times months can be many times the games, so rating keeps none and this rates again. */
GArray *
arpad_months_new(const ArpadRatings *ratings, ArpadPlayerId player)
{
    const ArpadMonthSink sink = { player, g_array_new(FALSE, FALSE, sizeof(ArpadMonthFigures)) };

    if (arpad_ratings_get_first_month(ratings) == 0)
        return sink.months;

    g_autoptr(ArpadRatings) again = arpad_ratings_new(ratings->event);

    arpad_rate_fide(again, &sink);
    /* The sort is stable. */
    g_array_sort_with_data(sink.months, compare_numbers, (gpointer)ratings->event);
    return sink.months;
}

guint *
arpad_months_find_players(const GArray *months, const ArpadEvent *event)
{
    guint *places = g_new0(guint, event->players->len);

    for (guint i = months->len; i-- > 0;)
        places[g_array_index(months, ArpadMonthFigures, i).player] = i;
    return places;
}
