/* An event of more than 30 days whose games are dated, which FIDE rates month by month. A rating or
 * K holds until an adjustment gives another; the 700 limit and rounding apply to each month. */
#pragma once

#include "arpad-ratings.h"

/* One player's month. For an unrated player the doubles from `k` on are none. */
typedef struct {
    ArpadPlayerId player;
    ArpadDate month;
    bool rating_given; /* by an adjustment of this month, as for the next */
    bool k_given;
    guint rated_games;
    guint other_games;
    double rated_score;
    double listed_k; /* before the 700 limit */
    ArpadKSource k_source;
    double k;
    double rating;   /* that the month's games count at */
    double forecast; /* the new rating of the month before, or the rating at the start */
    double expected;
    double change;
    double new_rating; /* the rating if it was given, else the forecast, plus the rounded change */
} ArpadMonthFigures;

/* The first day of the event's first month, or 0 unless it is rated month by month. */
ArpadDate arpad_ratings_get_first_month(const ArpadRatings *ratings);

/* Whether the month is after that one, and not after both the last game and the event's end. */
bool arpad_ratings_has_later_month(const ArpadRatings *ratings, ArpadDate month);

/* ArpadMonthFigures, by start number and then by month, of one player or with ARPAD_NO_PLAYER of
 * all. Each has the first month, and any other with a game or an adjustment of theirs. It is empty
 * unless the event is rated month by month, and then takes as long as rating it: so it is not for a
 * loop over the players. */
GArray *arpad_months_new(const ArpadRatings *ratings, ArpadPlayerId player);

/* By ArpadPlayerId, where each player's months begin among those of all; the caller frees it. */
guint *arpad_months_find_players(const GArray *months, const ArpadEvent *event);

/* The player's month at this place, or NULL once they have no more. */
static inline const ArpadMonthFigures *
arpad_months_get(const GArray *months, guint place, ArpadPlayerId player)
{
    const ArpadMonthFigures *month =
        place < months->len ? &g_array_index(months, ArpadMonthFigures, place) : NULL;

    return month != NULL && month->player == player ? month : NULL;
}
