#include "arpad-prospects.h"

struct ArpadProspects {
    ArpadEvent *event;
    ArpadPlayerId player;
    double change_so_far; /* that outcomes leave out */
    bool depend_on_order;
    GArray *seats;    /* ArpadSeat, of the pending games */
    GArray *outcomes; /* ArpadOutcome */
};

static GArray *
list_open_seats(const ArpadRatings *ratings, ArpadPlayerId player)
{
    GArray *seats = arpad_event_list_seats(arpad_ratings_get_event(ratings), player);
    guint kept = 0;

    for (guint i = 0; i < seats->len && kept < ARPAD_MAX_PROSPECT_GAMES; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        ArpadSideFigures sides[2];
        const ArpadSideFigures *own = &sides[seat.side];

        arpad_ratings_get_game(ratings, seat.game, sides);
        if (own->reason == ARPAD_REASON_PENDING &&
            (own->outlook == ARPAD_REASON_RATED || own->outlook == ARPAD_REASON_UNRATED_PLAYER))
            g_array_index(seats, ArpadSeat, kept++) = seat;
    }
    return g_array_set_size(seats, kept);
}

static void
fill_in(ArpadProspects *self, guint half_points)
{
    for (guint i = 0; i < self->seats->len; i++) {
        const ArpadSeat seat = g_array_index(self->seats, ArpadSeat, i);
        const ArpadScore score = (ArpadScore)MIN(half_points, ARPAD_SCORE_WIN);

        arpad_game_set_result(&g_array_index(self->event->games, ArpadGame, seat.game), seat.side,
                              ARPAD_GAME_PLAYED, score);
        half_points -= score;
    }
}

/* Only the total counts where the games share a K, and no rating moves between them. */
static bool
find_order_matters(const ArpadProspects *self, const ArpadRatings *filled)
{
    ArpadSideFigures last = { 0 };

    for (guint i = 0; i < self->seats->len; i++) {
        const ArpadSeat seat = g_array_index(self->seats, ArpadSeat, i);
        ArpadSideFigures sides[2];

        arpad_ratings_get_game(filled, seat.game, sides);
        if (i > 0 &&
            (arpad_rules_get_period(&self->event->details.rules) != ARPAD_PERIOD_EVENT ||
             sides[seat.side].month != last.month || !arpad_same(sides[seat.side].k, last.k)))
            return true;
        last = sides[seat.side];
    }
    return false;
}

static bool
avoids_loss(const ArpadProspects *self, const ArpadPlayerFigures *figures)
{
    if (!arpad_has(figures->rating))
        return arpad_has(figures->first_rating);
    if (arpad_method_is_fide(self->event->details.rules.method))
        return figures->new_rating - figures->adjusted >= figures->rating;
    return arpad_round_tenth(figures->change - self->change_so_far) >= 0;
}

ArpadProspects *
arpad_prospects_new(const ArpadRatings *ratings, ArpadPlayerId player)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, player);

    if (arpad_count_open_games(figures) == 0)
        return NULL;

    ArpadProspects *self = g_new(ArpadProspects, 1);

    *self = (ArpadProspects){
        .event = arpad_event_copy(event),
        .player = player,
        .change_so_far = event->details.rules.method == ARPAD_METHOD_LADDER ? figures->change : 0,
        .seats = list_open_seats(ratings, player),
        .outcomes = g_array_new(FALSE, FALSE, sizeof(ArpadOutcome)),
    };
    arpad_prospects_advance(self);
    return self;
}

void
arpad_prospects_free(ArpadProspects *self)
{
    if (self == NULL)
        return;
    arpad_event_free(self->event);
    g_array_unref(self->seats);
    g_array_unref(self->outcomes);
    g_free(self);
}

guint
arpad_prospects_count_games(const ArpadProspects *self)
{
    return self->seats->len;
}

bool
arpad_prospects_depend_on_order(const ArpadProspects *self)
{
    return self->depend_on_order;
}

bool
arpad_prospects_advance(ArpadProspects *self)
{
    const guint half_points = self->outcomes->len;

    if (half_points > ARPAD_SCORE_WIN * self->seats->len)
        return false;
    fill_in(self, half_points);

    g_autoptr(ArpadRatings) ratings = arpad_rate(self->event);
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, self->player);
    const ArpadOutcome outcome = {
        .score = half_points / 2.0,
        .change = figures->change - self->change_so_far,
        .new_rating = arpad_rating_after(figures),
        .performance = figures->performance,
        .avoids_loss = avoids_loss(self, figures),
    };

    if (half_points == 0)
        self->depend_on_order = find_order_matters(self, ratings);
    g_array_append_val(self->outcomes, outcome);
    return true;
}

void
arpad_prospects_complete(ArpadProspects *self)
{
    while (arpad_prospects_advance(self))
        continue;
}

const GArray *
arpad_prospects_get_outcomes(const ArpadProspects *self)
{
    return self->outcomes;
}

double
arpad_prospects_least_without_loss(const ArpadProspects *self)
{
    for (guint i = 0; i < self->outcomes->len; i++) {
        const ArpadOutcome *outcome = &g_array_index(self->outcomes, ArpadOutcome, i);

        if (outcome->avoids_loss)
            return outcome->score;
    }
    return ARPAD_NONE;
}

double
arpad_prospects_least_for(const ArpadProspects *self, double rating)
{
    for (guint i = 0; i < self->outcomes->len; i++) {
        const ArpadOutcome *outcome = &g_array_index(self->outcomes, ArpadOutcome, i);

        if (arpad_round_tenth(outcome->new_rating) >= rating)
            return outcome->score;
    }
    return ARPAD_NONE;
}
