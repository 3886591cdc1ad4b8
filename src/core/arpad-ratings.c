#include "arpad-ratings-private.h"

ArpadRatings *
arpad_ratings_new(const ArpadEvent *event)
{
    ArpadRatings *ratings = g_new0(ArpadRatings, 1);

    ratings->event = event;
    ratings->players = g_new0(ArpadPlayerFigures, event->players->len);
    return ratings;
}

static ArpadRatings *
rate(const ArpadEvent *event, bool keeps_games)
{
    ArpadRatings *ratings = arpad_ratings_new(event);

    if (arpad_method_is_fide(event->details.rules.method)) {
        arpad_rate_fide(ratings, NULL);
    } else {
        ratings->stakes = keeps_games ? g_new(ArpadStakes, event->games->len) : NULL;
        arpad_rate_elo(ratings);
    }
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        ArpadPlayerFigures *player = &ratings->players[id];

        player->losses = player->games - player->wins - player->draws;
    }
    return ratings;
}

ArpadRatings *
arpad_rate(const ArpadEvent *event)
{
    return rate(event, true);
}

ArpadRatings *
arpad_rate_players(const ArpadEvent *event)
{
    return rate(event, false);
}

void
arpad_ratings_free(ArpadRatings *ratings)
{
    if (ratings == NULL)
        return;
    g_free(ratings->players);
    g_free(ratings->stakes);
    g_free(ratings->provisional_until);
    g_clear_pointer(&ratings->k_changes, g_array_unref);
    g_free(ratings->games_before);
    arpad_overview_clear(&ratings->overview);
    g_clear_pointer(&ratings->terms, g_ptr_array_unref);
    g_free(ratings);
}

const ArpadEvent *
arpad_ratings_get_event(const ArpadRatings *ratings)
{
    return ratings->event;
}

const ArpadPlayerFigures *
arpad_ratings_get_player(const ArpadRatings *ratings, ArpadPlayerId player)
{
    return &ratings->players[player];
}

void
arpad_ratings_get_side(const ArpadRatings *ratings, guint index, int side,
                       ArpadSideFigures *figures)
{
    const ArpadGame *game = arpad_event_get_game(ratings->event, index);

    *figures = (ArpadSideFigures){
        .k = ARPAD_NONE,
        .listed_k = ARPAD_NONE,
        .gap = ARPAD_NONE,
        .expected = ARPAD_NONE,
        .change_by_score = { ARPAD_NONE, ARPAD_NONE, ARPAD_NONE },
        .new_rating = ARPAD_NONE,
    };
    if (arpad_method_is_fide(ratings->event->details.rules.method))
        arpad_rate_fide_side(ratings, index, side, figures);
    else
        arpad_rate_elo_side(ratings, index, side, figures);

    if (game->kind == ARPAD_GAME_PENDING) {
        figures->reason = ARPAD_REASON_PENDING;
        figures->change = ARPAD_NONE;
        figures->new_rating = ARPAD_NONE;
        figures->floored = false;
    } else {
        figures->reason = figures->outlook;
        figures->change = figures->change_by_score[game->sides[side].score];
    }
}

void
arpad_ratings_get_game(const ArpadRatings *ratings, guint index, ArpadSideFigures sides[2])
{
    for (int side = 0; side < 2; side++)
        arpad_ratings_get_side(ratings, index, side, &sides[side]);
}
