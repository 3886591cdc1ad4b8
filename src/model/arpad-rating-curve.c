#include "arpad-rating-curve.h"

enum {
    LEAST_SPAN = 40, /* in rating points */
    MOST_STEPS = 4,
};

/* In days from the first date, never going back. */
static void
place_by_day(ArpadRatingCurve *curve)
{
    ArpadDate first = 0;
    int days = 0;

    for (guint i = 0; i < curve->points->len; i++) {
        const ArpadDate date = arpad_rating_curve_get_point(curve, i)->date;

        first = first != 0 ? first : date;
        if (date != 0)
            days = MAX(days, arpad_date_days_between(first, date));
        curve->places[i] = days;
    }
}

/* A day's games spread into the days after it, far enough to be told apart. */
static void
spread(double *places, guint last)
{
    const double widest = places[last] > 0 ? places[last] / 20 : 1;

    for (guint start = 0, end = 0; start <= last; start = end) {
        while (end <= last && places[end] == places[start])
            end++;

        const double room = end <= last ? MIN(places[end] - places[start], widest) : widest;

        for (guint i = start + 1; i < end; i++)
            places[i] += room * (i - start) / (end - start);
    }
    for (guint i = 0; i <= last; i++)
        places[i] /= places[last];
}

static void
choose_scale(ArpadRatingCurve *curve)
{
    double low = INFINITY;
    double high = -INFINITY;

    for (guint i = 0; i < curve->points->len; i++) {
        low = MIN(low, arpad_rating_curve_get_point(curve, i)->rating);
        high = MAX(high, arpad_rating_curve_get_point(curve, i)->rating);
    }

    const double spare = MAX(LEAST_SPAN - (high - low), 0) / 2;

    curve->low = low - spare;
    curve->high = high + spare;
    /* 10, 20, 50, 100, 200... */
    curve->step = 10;
    for (int i = 0; (curve->high - curve->low) / curve->step > MOST_STEPS; i++)
        curve->step *= i % 3 == 1 ? 2.5 : 2;
}

ArpadRatingCurve *
arpad_rating_curve_new(const ArpadRatings *ratings, ArpadPlayerId player)
{
    ArpadRatingCurve *curve = g_new0(ArpadRatingCurve, 1);

    curve->points = arpad_history_new(ratings, player);
    curve->places = g_new0(double, curve->points->len);
    place_by_day(curve);
    spread(curve->places, curve->points->len - 1);
    choose_scale(curve);
    return curve;
}

void
arpad_rating_curve_free(ArpadRatingCurve *curve)
{
    g_array_unref(curve->points);
    g_free(curve->places);
    g_free(curve);
}

guint
arpad_rating_curve_find(const ArpadRatingCurve *curve, double place)
{
    guint nearest = 0;

    for (guint i = 1; i < curve->points->len; i++) {
        if (fabs(curve->places[i] - place) < fabs(curve->places[nearest] - place))
            nearest = i;
    }
    return nearest;
}
