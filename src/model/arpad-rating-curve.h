/* A ladder player's rating over time, laid out for a chart of any size. */
#pragma once

#include "arpad-history.h"

typedef struct {
    GArray *points; /* of ArpadHistoryPoint */
    double *places; /* each point's across the chart, rising from 0 to 1 */
    double low;     /* the ratings at the bottom and at the top */
    double high;
    double step; /* between the scale's lines, which are at its multiples */
} ArpadRatingCurve;

/* For a player with a rated game, so that there are at least two points. */
ArpadRatingCurve *arpad_rating_curve_new(const ArpadRatings *ratings, ArpadPlayerId player);
void arpad_rating_curve_free(ArpadRatingCurve *curve);

static inline const ArpadHistoryPoint *
arpad_rating_curve_get_point(const ArpadRatingCurve *curve, guint index)
{
    return &g_array_index(curve->points, ArpadHistoryPoint, index);
}

/* The point nearest to this place across the chart. */
guint arpad_rating_curve_find(const ArpadRatingCurve *curve, double place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadRatingCurve, arpad_rating_curve_free)
