#include "arpad-accounts.h"

#include "arpad-career.h"
#include "arpad-months.h"

static ArpadTerms
get_first_terms(const ArpadEvent *event, const ArpadPlayer *player)
{
    /* A fraction can be left from another method. */
    ArpadTerms terms = { .rating = round(player->rating) };

    terms.listed_k =
        arpad_career_k_in_force(&event->details, player, terms.rating, &terms.k_source);
    return terms;
}

static void
free_kept(gpointer kept)
{
    if (kept != NULL)
        g_array_unref(kept);
}

/* Only a month that the one before it does not tell is kept, which few are. */
static void
keep_terms(ArpadRatings *ratings, ArpadPlayerId id, const ArpadAccount *account)
{
    const ArpadTerms *terms = &account->terms;

    if (!account->rating_given && !account->k_given &&
        terms->listed_k * (terms->games + 1) <= ARPAD_FIDE_MONTHLY_LIMIT &&
        terms->widest.gap <= ratings->edition->gap_limit)
        return;

    GArray **kept = (GArray **)&ratings->terms->pdata[id];

    if (*kept == NULL)
        *kept = g_array_new(FALSE, FALSE, sizeof(ArpadTerms));
    g_array_append_vals(*kept, terms, 1);
}

static void
give_rating(ArpadAccount *account, ArpadPlayerFigures *figures, double rating)
{
    /* The games towards a first rating are in that rating now. */
    if (!arpad_has(figures->rating)) {
        figures->rating = figures->new_rating = rating;
        figures->rated_games = account->games_before = 0;
        figures->rated_score = account->score_before = 0;
    }
    figures->adjusted += rating - figures->new_rating;
    figures->new_rating = account->terms.rating = rating;
    figures->peak = fmax(figures->peak, rating);
    account->highest = fmax(account->highest, rating);
    account->rating_given = true;
}

static void
adjust(ArpadAccounts *self, const ArpadAdjustment *adjustment, ArpadDate month)
{
    const ArpadEvent *event = self->ratings->event;
    const ArpadPlayer *player = arpad_event_get_player(event, adjustment->player);
    ArpadAccount *account = &self->accounts[adjustment->player];

    if (player == NULL)
        return;

    ArpadTerms *terms = arpad_accounts_open(self, adjustment->player);

    if (arpad_has(adjustment->rating))
        give_rating(account, &self->ratings->players[adjustment->player],
                    round(adjustment->rating));
    if (arpad_has(adjustment->k)) {
        terms->listed_k = adjustment->k;
        terms->k_source = ARPAD_K_ADJUSTED;
        account->k_given = true;
    } else if (terms->k_source != ARPAD_K_ADJUSTED) {
        terms->listed_k =
            arpad_career_k_in_force(&event->details, player, account->highest, &terms->k_source);
    }
    if (adjustment->other_games != 0 && adjustment->date >= month)
        terms->other_games = adjustment->other_games;
}

static void
report_month(const ArpadAccounts *self, ArpadPlayerId id, double change)
{
    const ArpadAccount *account = &self->accounts[id];
    const ArpadPlayerFigures *figures = &self->ratings->players[id];
    const ArpadMonthFigures month = {
        .player = id,
        .month = figures->month,
        .rating_given = account->rating_given,
        .k_given = account->k_given,
        .rated_games = figures->month_games - figures->other_games,
        .other_games = figures->other_games,
        .rated_score = figures->rated_score - account->score_before,
        .listed_k = figures->listed_k,
        .k_source = figures->k_source,
        .k = figures->k,
        .rating = figures->listed_rating,
        .forecast = account->forecast,
        .expected =
            arpad_has(change) ? (figures->expected - account->expected_before) / 100 : ARPAD_NONE,
        .change = change,
        .new_rating = figures->new_rating,
    };

    g_array_append_val(self->sink->months, month);
}

/* 8.3.2 to 8.3.4. Returns the month's change. */
static double
settle(const ArpadAccount *account, ArpadPlayerFigures *figures, ArpadDate start)
{
    const ArpadTerms *terms = &account->terms;

    figures->month = terms->month;
    figures->listed_rating = terms->rating;
    figures->listed_k = terms->listed_k;
    figures->k_source = terms->k_source;
    figures->month_games = terms->games;
    figures->other_games = terms->other_games;
    if (!arpad_has(terms->rating))
        return ARPAD_NONE;

    const double k = arpad_fide_limit_k(terms->listed_k, terms->games);
    const double change =
        arpad_fide_change(k, 100 * (figures->rated_score - account->score_before) -
                                 (figures->expected - account->expected_before));

    figures->k = k;
    figures->change += change;
    figures->new_rating += arpad_fide_round(change, start);
    figures->peak = MAX(figures->peak, figures->new_rating);
    return change;
}

static void
close_account(ArpadAccounts *self, ArpadPlayerId id, ArpadDate month)
{
    ArpadAccount *account = &self->accounts[id];
    ArpadTerms *terms = &account->terms;
    ArpadPlayerFigures *figures = &self->ratings->players[id];

    terms->month = month;
    terms->games = figures->rated_games - account->games_before + terms->other_games;

    const double change = settle(account, figures, self->ratings->event->details.start);

    keep_terms(self->ratings, id, account);
    if (self->sink != NULL && (self->sink->player == id || self->sink->player == ARPAD_NO_PLAYER))
        report_month(self, id, change);

    terms->other_games = 0;
    terms->widest.gap = 0;
    account->open = account->rating_given = account->k_given = false;
    account->games_before = figures->rated_games;
    account->score_before = figures->rated_score;
    account->expected_before = figures->expected;
    account->forecast = figures->new_rating;
}

static void
finish_player(ArpadPlayerFigures *figures, const ArpadPlayer *player, ArpadDate start)
{
    figures->average_opponent = arpad_fide_average(&figures->record);
    figures->performance = arpad_fide_performance(&figures->record);

    if (!arpad_has(figures->rating)) {
        const ArpadRecord pool = arpad_fide_pool(&figures->record, &player->earlier);

        figures->expected = figures->change = ARPAD_NONE;
        figures->first_rating_pool = pool;
        figures->first_rating = arpad_fide_first_rating(&pool, start, &figures->first_rating_state);
        return;
    }

    /* The months' changes are whole millionths, and so is their sum. */
    figures->change = arpad_plain_zero(round(figures->change * 1e6) / 1e6);
    figures->expected /= 100;
    figures->pending_expected /= 100;
    figures->first_rating = ARPAD_NONE;
}

void
arpad_accounts_init(ArpadAccounts *self, ArpadRatings *ratings, const ArpadMonthSink *sink)
{
    const guint players = ratings->event->players->len;

    *self = (ArpadAccounts){ ratings, sink, g_new0(ArpadAccount, players),
                             g_new(ArpadPlayerId, players) };
    ratings->terms = g_ptr_array_new_full(players, free_kept);
    g_ptr_array_set_size(ratings->terms, (gint)players);
    for (ArpadPlayerId id = 0; id < players; id++) {
        const ArpadPlayer *player = arpad_event_get_player(ratings->event, id);
        ArpadPlayerFigures *figures = &ratings->players[id];

        if (player == NULL)
            continue;

        ArpadTerms *terms = arpad_accounts_open(self, id);

        *terms = get_first_terms(ratings->event, player);
        terms->other_games = player->other_games;
        self->accounts[id].highest = self->accounts[id].forecast = terms->rating;
        figures->rating = figures->new_rating = figures->peak = terms->rating;
        figures->k = ARPAD_NONE;
    }
}

void
arpad_accounts_begin_month(ArpadAccounts *self, ArpadDate month)
{
    const ArpadEvent *event = self->ratings->event;

    for (; self->n_adjusted < event->adjustments->len; self->n_adjusted++) {
        const ArpadAdjustment *next = arpad_event_get_adjustment(event, self->n_adjusted);

        if (arpad_date_month_start(next->date) > month)
            break;
        adjust(self, next, month);
    }
}

void
arpad_accounts_end_month(ArpadAccounts *self, ArpadDate month)
{
    for (guint i = 0; i < self->n_opened; i++)
        close_account(self, self->opened[i], month);
    self->n_opened = 0;
}

void
arpad_accounts_finish(ArpadAccounts *self)
{
    const ArpadEvent *event = self->ratings->event;

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL)
            finish_player(&self->ratings->players[id], player, event->details.start);
    }
    g_free(self->accounts);
    g_free(self->opened);
}

ArpadTerms
arpad_ratings_get_terms(const ArpadRatings *ratings, ArpadPlayerId player, ArpadDate month)
{
    const GArray *kept = g_ptr_array_index(ratings->terms, player);
    guint later = 0; /* the place of the first that is of a later month */

    for (guint end = kept != NULL ? kept->len : 0; later < end;) {
        const guint middle = (later + end) / 2;

        if (g_array_index(kept, ArpadTerms, middle).month <= month)
            later = middle + 1;
        else
            end = middle;
    }
    if (later == 0)
        return get_first_terms(ratings->event, arpad_event_get_player(ratings->event, player));

    const ArpadTerms *terms = &g_array_index(kept, ArpadTerms, later - 1);

    return terms->month == month ? *terms
                                 : (ArpadTerms){ terms->rating, terms->listed_k, terms->k_source };
}
