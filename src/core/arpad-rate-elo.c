/* Classic Elo and the ladder: one method, whose ratings move after the event, a round or a game. */
#include "arpad-ratings-private.h"

enum {
    GAP_LIMIT = 400,
    PERFORMANCE_REACH = 800,
    LOOK_AHEAD = 6,
};

static const ArpadDate NEVER = G_MAXUINT32;

/* The changes of the period so far, which ratings do not show yet. */
typedef struct {
    double change;
    bool played;
} Owed;

typedef struct {
    double change;
    double new_rating;
    bool floored;
} Move;

typedef struct {
    ArpadRatings *ratings;
    const ArpadRules *rules;
    Owed *owed;            /* by ArpadPlayerId */
    ArpadPlayerId *played; /* who is owed something, so that a short period costs little */
    guint n_played;
    guint n_adjusted; /* the adjustments that have taken effect */
} Replay;

static inline double
count_gap(const ArpadRules *rules, double gap)
{
    return rules->limit_gap ? CLAMP(gap, -GAP_LIMIT, GAP_LIMIT) : gap;
}

/* The lower-rated side gets the rest of the point, so that with one K the changes cancel, and
 * colours make no difference even in the last bit, where it would break a tie in a ladder. */
static inline void
get_expected(const ArpadRules *rules, const ArpadStakes *stakes, double expected[2])
{
    const double gap = count_gap(rules, stakes->rating[0] - stakes->rating[1]);
    const int higher = gap < 0;

    expected[higher] = 1 / (1 + exp(fabs(gap) * (-G_LN10 / 400)));
    expected[!higher] = 1 - expected[higher];
}

/* The new rating is taken from the floor itself, since adding the cut change can just miss it.
 * The comparisons are false when there is no floor. */
static inline Move
apply_floor(double lowest_rating, double rating, double change)
{
    const double lowest = rating < lowest_rating ? rating : lowest_rating;

    if (rating + change < lowest)
        return (Move){ lowest - rating, lowest, true };
    return (Move){ change, rating + change, false };
}

/* The K of the player's next game, which is at this place. */
static inline double
take_k(Replay *replay, ArpadPlayerId id, guint index)
{
    const ArpadPlayerFigures *player = &replay->ratings->players[id];

    if (player->k_source != ARPAD_K_PROVISIONAL ||
        player->rated_games >= replay->rules->provisional_games)
        return player->listed_k;
    replay->ratings->provisional_until[id] = index + 1;
    return replay->rules->provisional_k;
}

static double
get_usual_k(const ArpadRules *rules, const ArpadPlayer *player)
{
    return arpad_or(player->k, arpad_or(rules->k, ARPAD_DEFAULT_K));
}

static int
compare_players(gconstpointer a, gconstpointer b)
{
    const ArpadPlayerId first = ((const ArpadKChange *)a)->player;
    const ArpadPlayerId second = ((const ArpadKChange *)b)->player;

    return (first > second) - (first < second);
}

/* The one that holds for the player's game at this place, or NULL. */
static const ArpadKChange *
find_k_change(const GArray *changes, ArpadPlayerId id, guint index)
{
    const ArpadKChange *found = NULL;

    for (guint low = 0, high = changes->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        const ArpadKChange *change = &g_array_index(changes, ArpadKChange, middle);

        if (change->player < id || (change->player == id && change->from <= index)) {
            found = change;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found != NULL && found->player == id ? found : NULL;
}

/* What take_k() gave the player at this place, and why. */
static void
recall_k(const ArpadRatings *ratings, ArpadPlayerId id, guint index, ArpadSideFigures *figures)
{
    const ArpadRules *rules = &ratings->event->details.rules;
    const ArpadPlayer *player = arpad_event_get_player(ratings->event, id);
    const ArpadKChange *change = find_k_change(ratings->k_changes, id, index);

    if (change != NULL) {
        figures->k = change->k;
        figures->k_source = ARPAD_K_ADJUSTED;
    } else if (index < ratings->provisional_until[id]) {
        figures->k = rules->provisional_k;
        figures->k_source = ARPAD_K_PROVISIONAL;
    } else {
        figures->k = get_usual_k(rules, player);
        figures->k_source = arpad_has(player->k) ? ARPAD_K_OWN : ARPAD_K_EVENT;
    }
    figures->listed_k = figures->k;
}

/* An outside opponent is given the player's K. */
static inline ArpadPlayerId
whose_k(const ArpadGame *game, int side)
{
    return game->sides[game->sides[side].kind == ARPAD_SIDE_LISTED ? side : !side].who;
}

static inline void
set_rating(ArpadPlayerFigures *player, double rating)
{
    player->new_rating = rating;
    player->peak = MAX(player->peak, rating);
}

static inline void
move_rating(const ArpadRules *rules, ArpadPlayerFigures *player, double change)
{
    const Move move = apply_floor(rules->floor, player->new_rating, change);

    player->floored |= move.floored;
    player->change += move.change;
    set_rating(player, move.new_rating);
}

static void
adjust_player(ArpadRatings *ratings, const ArpadAdjustment *adjustment, guint games)
{
    ArpadPlayerFigures *player = &ratings->players[adjustment->player];

    if (arpad_has(adjustment->rating)) {
        player->adjusted += adjustment->rating - player->new_rating;
        set_rating(player, adjustment->rating);
    }
    if (arpad_has(adjustment->k)) {
        const ArpadKChange change = { adjustment->player, games, adjustment->k };

        g_array_append_val(ratings->k_changes, change);
        player->listed_k = adjustment->k;
        player->k_source = ARPAD_K_ADJUSTED;
    }
}

/* Applies the adjustments up to `date`, after so many games. Returns the date of the next one. */
static ArpadDate
adjust(Replay *replay, ArpadDate date, guint games)
{
    ArpadRatings *ratings = replay->ratings;

    if (replay->rules->method != ARPAD_METHOD_LADDER)
        return NEVER;
    for (; replay->n_adjusted < ratings->event->adjustments->len; replay->n_adjusted++) {
        const ArpadAdjustment *next =
            arpad_event_get_adjustment(ratings->event, replay->n_adjusted);

        if (next->date > date)
            return next->date;
        adjust_player(ratings, next, games);
        ratings->games_before[replay->n_adjusted] = games;
    }
    return NEVER;
}

static void
end_period(Replay *replay)
{
    for (guint i = 0; i < replay->n_played; i++) {
        const ArpadPlayerId id = replay->played[i];

        move_rating(replay->rules, &replay->ratings->players[id], replay->owed[id].change);
        replay->owed[id] = (Owed){ 0 };
    }
    replay->n_played = 0;
}

static inline void
add_change(Replay *replay, ArpadPlayerId id, double change)
{
    if (replay->rules->method == ARPAD_METHOD_LADDER) {
        move_rating(replay->rules, &replay->ratings->players[id], change);
        return;
    }
    if (!replay->owed[id].played)
        replay->played[replay->n_played++] = id;
    replay->owed[id].played = true;
    replay->owed[id].change += change;
}

static inline void
replay_game(Replay *replay, const ArpadGame *game, guint index, ArpadDate day)
{
    ArpadPlayerFigures *players = replay->ratings->players;
    ArpadStakes unkept;
    ArpadStakes *stakes =
        replay->ratings->stakes != NULL ? &replay->ratings->stakes[index] : &unkept;
    double k[2];
    double expected[2];

    /* -O2 leaves such short loops rolled, which slows the replay. */
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        const ArpadSide *own = &game->sides[side];

        stakes->rating[side] = own->kind == ARPAD_SIDE_LISTED
                                   ? players[own->who].new_rating
                                   : arpad_outside_rating(replay->ratings->event, own);
        k[side] = take_k(replay, whose_k(game, side), index);
    }
    get_expected(replay->rules, stakes, expected);

#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        const ArpadSide *own = &game->sides[side];

        if (own->kind != ARPAD_SIDE_LISTED)
            continue;

        const ArpadReason outlook = arpad_outlook(game, side, stakes->rating);

        arpad_tally(&players[own->who], game, day, side, outlook, stakes->rating[!side],
                    expected[side]);
        if (outlook == ARPAD_REASON_RATED && game->kind == ARPAD_GAME_PLAYED)
            add_change(replay, own->who,
                       k[side] * (arpad_score_points(own->score) - expected[side]));
    }
}

/* Among very many players, each game's are far from the last one's in memory. GCC drops the
 * call to a function that only prefetches, unless it has to inline it. */
G_ALWAYS_INLINE static inline void
prefetch_players(const ArpadRatings *ratings, const ArpadGame *game)
{
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        const ArpadSide *own = &game->sides[side];
        const ArpadPlayerFigures *player =
            &ratings->players[own->kind == ARPAD_SIDE_LISTED ? own->who : 0];

        __builtin_prefetch(player);
        __builtin_prefetch(&player->change);
        __builtin_prefetch(&player->floored);
    }
}

static void
start_player(const ArpadRules *rules, const ArpadPlayer *player, ArpadPlayerFigures *figures)
{
    figures->rating = figures->new_rating = figures->peak =
        arpad_or(player->rating, rules->start_rating);
    figures->listed_k = get_usual_k(rules, player);
    if (arpad_has(player->k))
        figures->k_source = ARPAD_K_OWN;
    else if (!arpad_has(player->rating) && rules->provisional_games > 0 &&
             arpad_has(rules->provisional_k))
        figures->k_source = ARPAD_K_PROVISIONAL;
    else
        figures->k_source = ARPAD_K_EVENT;
}

static void
finish_player(const ArpadRules *rules, ArpadPlayerFigures *figures)
{
    const ArpadRecord *record = &figures->record;

    /* From here on the source is that of the last rated game's K. */
    if (figures->k_source == ARPAD_K_PROVISIONAL) {
        if (figures->rated_games <= rules->provisional_games)
            figures->listed_k = rules->provisional_k;
        else
            figures->k_source = ARPAD_K_EVENT;
    }
    figures->k = figures->listed_k;

    figures->first_rating = figures->average_opponent = figures->performance = ARPAD_NONE;
    if (record->games > 0) {
        const double won = record->half_points;
        const double lost = 2.0 * record->games - won;
        const double lead = 400 * (log10(won) - log10(lost));

        figures->average_opponent = record->opponents / record->games;
        figures->performance =
            figures->average_opponent + CLAMP(lead, -PERFORMANCE_REACH, PERFORMANCE_REACH);
    }
}

void
arpad_rate_elo(ArpadRatings *ratings)
{
    const ArpadEvent *event = ratings->event;
    const ArpadRules rules = event->details.rules;
    const bool by_round = arpad_rules_get_period(&rules) == ARPAD_PERIOD_ROUND;
    g_autofree Owed *owed = g_new0(Owed, event->players->len);
    g_autofree ArpadPlayerId *played = g_new(ArpadPlayerId, event->players->len);
    Replay replay = { ratings, &rules, owed, played };
    ArpadDate next_adjustment = 0;
    ArpadDate day = 0;

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL)
            start_player(&rules, player, &ratings->players[id]);
    }

    ratings->provisional_until = g_new0(guint, event->players->len);
    ratings->k_changes = g_array_new(FALSE, FALSE, sizeof(ArpadKChange));
    ratings->games_before = g_new(guint, event->adjustments->len);
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (i + LOOK_AHEAD < event->games->len)
            prefetch_players(ratings, game + LOOK_AHEAD);
        if (by_round && i > 0 && (game->round != game[-1].round || game->date != game[-1].date))
            end_period(&replay);
        day = arpad_game_day(game, day);
        if (day >= next_adjustment)
            next_adjustment = adjust(&replay, day, i);
        replay_game(&replay, game, i, day);
    }
    end_period(&replay);
    adjust(&replay, NEVER, event->games->len);
    g_array_sort(ratings->k_changes, compare_players);

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        finish_player(&rules, &ratings->players[id]);
}

void
arpad_rate_elo_side(const ArpadRatings *ratings, guint index, int side, ArpadSideFigures *figures)
{
    const ArpadRules *rules = &ratings->event->details.rules;
    const ArpadGame *game = arpad_event_get_game(ratings->event, index);
    const ArpadStakes *stakes = &ratings->stakes[index];
    const ArpadSide *own = &game->sides[side];
    const bool listed = own->kind == ARPAD_SIDE_LISTED;
    const bool ladder = rules->method == ARPAD_METHOD_LADDER;
    double expected[2];

    figures->rating = stakes->rating[side];
    figures->outlook = arpad_outlook(game, side, stakes->rating);
    if (figures->outlook != ARPAD_REASON_RATED)
        return;

    get_expected(rules, stakes, expected);
    recall_k(ratings, whose_k(game, side), index, figures);
    figures->gap = count_gap(rules, stakes->rating[side] - stakes->rating[!side]);
    figures->expected = expected[side];
    for (int score = 0; score < ARPAD_N_SCORES; score++) {
        const double change = figures->k * (arpad_score_points(score) - figures->expected);
        const Move move =
            apply_floor(listed && ladder ? rules->floor : ARPAD_NONE, figures->rating, change);

        figures->change_by_score[score] = move.change;
        if (score == own->score) {
            figures->floored = move.floored;
            figures->new_rating = move.new_rating;
        }
    }
    if (listed && !ladder)
        figures->new_rating = ratings->players[own->who].new_rating;
}
