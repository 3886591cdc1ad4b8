/* FIDE Standard, Rapid and Blitz. Expected scores are summed in hundredths, where they are exact.
 */
#include "arpad-ratings-private.h"

static void
spread_table(ArpadRatings *ratings)
{
    guint8 *even = &ratings->expected_by_gap[ARPAD_FIDE_CERTAIN_GAP];
    ArpadFideRow row = arpad_fide_row(0);

    for (int gap = 0; gap <= ARPAD_FIDE_CERTAIN_GAP; gap++) {
        if ((guint)gap > row.to)
            row = arpad_fide_row(gap);
        even[gap] = row.higher;
        even[-gap] = 100 - row.higher;
    }
}

static inline void
get_ratings(const ArpadRatings *ratings, const ArpadGame *game, double rating[2])
{
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        rating[side] = arpad_side_rating(ratings, &game->sides[side], false);
        if (game->sides[side].kind == ARPAD_SIDE_OUTSIDE)
            rating[side] = round(rating[side]);
    }
}

/* One pace throughout is rated whatever the method, which the user may have chosen knowingly. */
static guint
find_other_paces(const ArpadEvent *event)
{
    guint paces = 0;

    for (guint i = 0; i < event->games->len; i++)
        paces |= 1U << arpad_event_get_game(event, i)->pace;
    paces &= ~(1U << ARPAD_PACE_UNKNOWN);
    if ((paces & (paces - 1)) == 0)
        return 0;
    return paces & ~(1U << arpad_fide_pace(event->details.rules.method));
}

static inline bool
has_other_pace(const ArpadRatings *ratings, const ArpadGame *game)
{
    return (ratings->other_paces >> game->pace & 1) != 0;
}

static inline ArpadReason
get_outlook(const ArpadRatings *ratings, const ArpadGame *game, int side, const double rating[2])
{
    const ArpadFideEdition *edition = ratings->edition;
    const ArpadReason outlook = arpad_outlook(game, side, rating);

    if (has_other_pace(ratings, game) &&
        (game->kind == ARPAD_GAME_PLAYED || game->kind == ARPAD_GAME_PENDING))
        return ARPAD_REASON_PACE;
    if (edition->void_gap != 0 && outlook == ARPAD_REASON_RATED &&
        MAX(rating[0], rating[1]) > edition->void_above &&
        fabs(rating[0] - rating[1]) >= edition->void_gap)
        return ARPAD_REASON_GAP;
    return outlook;
}

/* For a pending game: whether it would be, if it were the next to be played. */
static bool
is_widest(const ArpadRatings *ratings, const ArpadSide *side, guint index, int gap)
{
    if (side->kind != ARPAD_SIDE_LISTED)
        return true;

    const ArpadWidestGap *widest = &ratings->widest[side->who];

    return gap > widest->gap || index == widest->game;
}

/* 8.3.1 */
static inline int
count_gap(const ArpadRatings *ratings, guint index, int side, const double rating[2])
{
    const ArpadFideEdition *edition = ratings->edition;
    const ArpadGame *game = arpad_event_get_game(ratings->event, index);
    const int gap = (int)(rating[side] - rating[!side]);

    if (edition->no_limit_from != 0 && rating[side] >= edition->no_limit_from)
        return gap;
    if (edition->limit_once && gap > edition->gap_limit &&
        !is_widest(ratings, &game->sides[side], index, gap))
        return gap;
    return CLAMP(gap, -edition->gap_limit, edition->gap_limit);
}

static inline int
look_up(const ArpadRatings *ratings, int gap)
{
    const int within = CLAMP(gap, -ARPAD_FIDE_CERTAIN_GAP, ARPAD_FIDE_CERTAIN_GAP);

    return ratings->expected_by_gap[within + ARPAD_FIDE_CERTAIN_GAP];
}

static void
find_widest_gaps(ArpadRatings *ratings)
{
    const ArpadEvent *event = ratings->event;

    ratings->widest = g_new0(ArpadWidestGap, event->players->len);
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        double rating[2];

        get_ratings(ratings, game, rating);

        const int higher = rating[1] > rating[0];
        const ArpadSide *side = &game->sides[higher];
        const double gap = rating[higher] - rating[!higher];

        if (game->kind == ARPAD_GAME_PLAYED && side->kind == ARPAD_SIDE_LISTED &&
            !has_other_pace(ratings, game) && gap > ratings->widest[side->who].gap)
            ratings->widest[side->who] = (ArpadWidestGap){ gap, i };
    }
}

static void
start_player(const ArpadRatings *ratings, const ArpadPlayer *player, ArpadPlayerFigures *figures)
{
    const ArpadDetails *details = &ratings->event->details;

    /* A fraction can be left from another method. */
    figures->rating = round(player->rating);
    figures->k_source = arpad_has(player->k) ? ARPAD_K_OWN : ARPAD_K_EVENT;
    figures->listed_k = arpad_or(player->k, details->rules.k);
    if (!arpad_has(figures->listed_k))
        figures->listed_k = arpad_fide_suggest_k(ratings->edition, details->start, figures->rating,
                                                 player->birth, &figures->k_source);
}

static void
finish_player(ArpadPlayerFigures *figures, ArpadDate start)
{
    figures->average_opponent = arpad_fide_average(&figures->record);
    figures->performance = arpad_fide_performance(&figures->record);

    if (!arpad_has(figures->rating)) {
        figures->k = figures->expected = figures->change = figures->new_rating = ARPAD_NONE;
        figures->peak = ARPAD_NONE;
        figures->first_rating =
            arpad_fide_first_rating(&figures->record, start, &figures->first_rating_state);
        return;
    }

    figures->k = arpad_fide_limit_k(figures->listed_k, figures->rated_games);
    figures->change = arpad_fide_change(figures->k, 100 * figures->rated_score - figures->expected);
    figures->new_rating = figures->rating + arpad_fide_round(figures->change, start);
    figures->peak = MAX(figures->rating, figures->new_rating);
    figures->expected /= 100;
    figures->pending_expected /= 100;
    figures->first_rating = ARPAD_NONE;
}

void
arpad_rate_fide(ArpadRatings *ratings)
{
    const ArpadEvent *event = ratings->event;
    ArpadDate day = 0;

    ratings->edition = arpad_fide_edition(event->details.rules.method, event->details.start);
    ratings->other_paces = find_other_paces(event);
    spread_table(ratings);
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL)
            start_player(ratings, player, &ratings->players[id]);
    }
    if (ratings->edition->limit_once)
        find_widest_gaps(ratings);

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        double rating[2];

        day = arpad_game_day(game, day);
        get_ratings(ratings, game, rating);
#pragma GCC unroll 2
        for (int side = 0; side < 2; side++) {
            if (game->sides[side].kind != ARPAD_SIDE_LISTED)
                continue;

            const ArpadReason outlook = get_outlook(ratings, game, side, rating);
            const int expected = outlook == ARPAD_REASON_RATED
                                     ? look_up(ratings, count_gap(ratings, i, side, rating))
                                     : 0;

            arpad_tally(&ratings->players[game->sides[side].who], game, day, side, outlook,
                        rating[!side], expected);
        }
    }

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        finish_player(&ratings->players[id], event->details.start);
}

void
arpad_rate_fide_side(const ArpadRatings *ratings, guint index, int side, ArpadSideFigures *figures)
{
    const ArpadGame *game = arpad_event_get_game(ratings->event, index);
    double rating[2];

    get_ratings(ratings, game, rating);
    figures->rating = rating[side];
    figures->outlook = get_outlook(ratings, game, side, rating);
    if (figures->outlook != ARPAD_REASON_RATED)
        return;

    /* An outside opponent is given the player's K. A pending game would add to the month's. */
    const bool listed = game->sides[side].kind == ARPAD_SIDE_LISTED;
    const ArpadPlayerFigures *player = &ratings->players[game->sides[listed ? side : !side].who];
    const guint games = player->rated_games + (game->kind == ARPAD_GAME_PENDING);
    const int gap = count_gap(ratings, index, side, rating);
    const int expected = look_up(ratings, gap);

    figures->k = arpad_fide_limit_k(player->listed_k, games);
    figures->k_source = player->k_source;
    figures->gap = gap;
    figures->expected = expected / 100.0;
    for (int score = 0; score < ARPAD_N_SCORES; score++)
        figures->change_by_score[score] = arpad_fide_change(figures->k, 50 * score - expected);

    const double change = figures->change_by_score[game->sides[side].score];

    figures->new_rating =
        listed ? player->new_rating
               : rating[side] + arpad_fide_round(change, ratings->event->details.start);
}
