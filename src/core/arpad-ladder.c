#include "arpad-ladder.h"

/* An event as it stood at the end of a day. Its games and adjustments are the first ones of the
 * whole event's, seen through array heads of their own: a copy would cost as much as rating them.
 * Those are no true GArrays, and serve only because nobody changes a rated event. */
typedef struct {
    ArpadEvent event;
    GArray games;
    GArray adjustments;
    ArpadRatings *ratings;
} Past;

struct ArpadLadder {
    const ArpadRatings *shown;
    ArpadDate since;
    Past past; /* at `since`, if there is such a day */
    GArray *standings;
    ArpadLadderLine *lines; /* by ArpadPlayerId */
};

static void
rate_past(Past *past, const ArpadEvent *event, ArpadDate day, bool is_shown)
{
    guint games = 0;
    guint adjustments = 0;

    while (games < event->games->len && arpad_event_get_game(event, games)->date <= day)
        games++;
    while (adjustments < event->adjustments->len &&
           arpad_event_get_adjustment(event, adjustments)->date <= day)
        adjustments++;

    past->games = (GArray){ event->games->data, games };
    past->adjustments = (GArray){ event->adjustments->data, adjustments };
    past->event = *event;
    past->event.games = &past->games;
    past->event.adjustments = &past->adjustments;
    past->ratings = is_shown ? arpad_rate(&past->event) : arpad_rate_players(&past->event);
}

/* A game that is out of order counts to the latest day before it, as it does in rate_past(). */
static ArpadDate
find_last_playing_day_but_one(const ArpadEvent *event)
{
    ArpadDate day = 0;
    ArpadDate last = 0;
    ArpadDate before_last = 0;

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        day = MAX(day, game->date);
        if (day > last && arpad_game_was_played(game)) {
            before_last = last;
            last = day;
        }
    }
    return before_last;
}

static bool
is_active(const ArpadPlayerFigures *figures, ArpadDate start, ArpadDate day, guint inactive_days)
{
    const ArpadDate last = figures->last_played != 0 ? figures->last_played : start;

    return inactive_days == 0 ||
           (figures->games > 0 && arpad_date_days_between(last, day) <= (gint64)inactive_days);
}

/* Returns the listed players, by start number. */
static GArray *
fill_lines(ArpadLadder *ladder, const ArpadRatings *now, ArpadDate day, guint inactive_days)
{
    const ArpadEvent *event = arpad_ratings_get_event(now);
    GArray *players = arpad_event_list_players(event);
    guint n_listed = 0;

    for (guint i = 0; i < players->len; i++) {
        const ArpadPlayerId id = g_array_index(players, ArpadPlayerId, i);
        const ArpadPlayerFigures *figures = arpad_ratings_get_player(ladder->shown, id);
        const double then = ladder->since != 0
                                ? arpad_ratings_get_player(ladder->past.ratings, id)->new_rating
                                : ARPAD_NONE;

        ladder->lines[id] = (ArpadLadderLine){
            .listed = is_active(figures, event->details.start, day, inactive_days),
            .rating_since = arpad_ratings_get_player(now, id)->new_rating - then,
        };
        if (ladder->lines[id].listed)
            g_array_index(players, ArpadPlayerId, n_listed++) = id;
    }
    return g_array_set_size(players, n_listed);
}

static void
fill_movement(ArpadLadder *ladder, const GArray *then, const GArray *now)
{
    for (guint i = 0; i < then->len; i++) {
        const ArpadStanding *old = &g_array_index(then, ArpadStanding, i);
        ArpadLadderLine *line = &ladder->lines[old->player];

        line->has_movement = arpad_ratings_get_player(ladder->past.ratings, old->player)->games > 0;
        line->movement = (int)old->rank;
    }
    for (guint i = 0; i < now->len; i++) {
        const ArpadStanding *latest = &g_array_index(now, ArpadStanding, i);
        ArpadLadderLine *line = &ladder->lines[latest->player];

        line->movement = line->has_movement ? line->movement - (int)latest->rank : 0;
    }
}

ArpadLadder *
arpad_ladder_new(const ArpadRatings *now, ArpadDate as_of, guint inactive_days, ArpadDate today)
{
    const ArpadEvent *event = arpad_ratings_get_event(now);
    const bool looks_back = as_of != 0;
    ArpadLadder *ladder = g_new0(ArpadLadder, 1);

    ladder->since = looks_back ? as_of : find_last_playing_day_but_one(event);
    if (ladder->since != 0)
        rate_past(&ladder->past, event, ladder->since, looks_back);
    ladder->shown = looks_back ? ladder->past.ratings : now;
    ladder->lines = g_new0(ArpadLadderLine, event->players->len);

    g_autoptr(GArray) listed = fill_lines(ladder, now, looks_back ? as_of : today, inactive_days);

    ladder->standings = arpad_standings_new_among(ladder->shown, listed);
    if (ladder->since != 0) {
        g_autoptr(GArray) other =
            arpad_standings_new_among(looks_back ? now : ladder->past.ratings, listed);

        if (looks_back)
            fill_movement(ladder, ladder->standings, other);
        else
            fill_movement(ladder, other, ladder->standings);
    }
    return ladder;
}

void
arpad_ladder_free(ArpadLadder *ladder)
{
    if (ladder == NULL)
        return;
    arpad_ratings_free(ladder->past.ratings);
    g_array_unref(ladder->standings);
    g_free(ladder->lines);
    g_free(ladder);
}

const ArpadRatings *
arpad_ladder_get_ratings(const ArpadLadder *ladder)
{
    return ladder->shown;
}

const GArray *
arpad_ladder_get_standings(const ArpadLadder *ladder)
{
    return ladder->standings;
}

const ArpadLadderLine *
arpad_ladder_get_line(const ArpadLadder *ladder, ArpadPlayerId player)
{
    return &ladder->lines[player];
}

ArpadDate
arpad_ladder_get_since(const ArpadLadder *ladder)
{
    return ladder->since;
}
