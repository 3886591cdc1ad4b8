#include "arpad-check-rounds.h"

#include "arpad-checks.h"

enum {
    MOST_USUAL_GAMES = 16,
    /* One pair with two games is a slip, and not yet a format. */
    FEWEST_PLAYERS_FOR_A_FORMAT = 4,
};

static void
sort_by_round(ArpadRounds *rounds)
{
    const ArpadEvent *event = rounds->event;
    guint next[ARPAD_MAX_ROUND + 1] = { 0 };

    for (guint i = 0; i < event->games->len; i++)
        next[arpad_event_get_game(event, i)->round]++;
    for (guint round = 1; round <= ARPAD_MAX_ROUND; round++) {
        if (next[round] > 0)
            rounds->last = round;
        rounds->starts[round + 1] = rounds->starts[round] + next[round];
        next[round] = rounds->starts[round];
    }
    rounds->games = g_new(guint, rounds->starts[ARPAD_MAX_ROUND + 1]);
    for (guint i = 0; rounds->last > 0 && i < event->games->len; i++) {
        const guint16 round = arpad_event_get_game(event, i)->round;

        if (round != 0)
            rounds->games[next[round]++] = i;
    }
}

static void
seat(ArpadRounds *rounds, guint index, const ArpadGame *game, const ArpadSide *side)
{
    ArpadPresence *presence = &rounds->presence[side->who];

    if (presence->games == 0) {
        presence->first = index;
        rounds->present[rounds->n_present++] = side->who;
    }
    if (presence->games++ == rounds->usual)
        presence->surplus = index;
    presence->no_shows += (game->kind == ARPAD_GAME_FORFEIT || game->kind == ARPAD_GAME_BYE) &&
                          side->score == ARPAD_SCORE_LOSS;
}

void
arpad_rounds_init(ArpadRounds *rounds, const ArpadEvent *event)
{
    *rounds = (ArpadRounds){
        .event = event,
        .presence = g_new0(ArpadPresence, event->players->len),
        .present = g_new(ArpadPlayerId, event->players->len),
    };
    sort_by_round(rounds);
    arpad_rounds_count_games(rounds);
}

void
arpad_rounds_clear(ArpadRounds *rounds)
{
    g_free(rounds->games);
    g_free(rounds->presence);
    g_free(rounds->present);
}

/* Over all rounds, so that a forgotten “Round 2” does not pass for a double round. */
void
arpad_rounds_count_games(ArpadRounds *rounds)
{
    guint having[MOST_USUAL_GAMES + 1] = { 0 };
    guint all = 0;

    rounds->most = 0;
    for (guint round = 1; round <= rounds->last; round++) {
        arpad_rounds_open(rounds, round);
        all += rounds->n_present;
        for (guint i = 0; i < rounds->n_present; i++) {
            const guint games = rounds->presence[rounds->present[i]].games;

            rounds->most = MAX(rounds->most, games);
            if (games <= MOST_USUAL_GAMES)
                having[games]++;
        }
    }
    rounds->usual = 1;
    for (guint games = 2; games <= MOST_USUAL_GAMES; games++) {
        if (2 * having[games] > all && having[games] >= FEWEST_PLAYERS_FOR_A_FORMAT)
            rounds->usual = games;
    }
}

void
arpad_rounds_open(ArpadRounds *rounds, guint16 round)
{
    for (guint i = 0; i < rounds->n_present; i++)
        rounds->presence[rounds->present[i]] = (ArpadPresence){ 0 };
    rounds->n_present = rounds->pairings = rounds->byes = 0;

    for (guint at = rounds->starts[round]; at < rounds->starts[round + 1]; at++) {
        const guint index = rounds->games[at];
        const ArpadGame *game = arpad_event_get_game(rounds->event, index);

        if (rounds->left_out != NULL && rounds->left_out[index] != 0)
            continue;
        rounds->byes += game->kind == ARPAD_GAME_BYE;
        rounds->pairings += game->kind != ARPAD_GAME_BYE;
        for (int side = 0; side < 2; side++) {
            if (game->sides[side].kind == ARPAD_SIDE_LISTED)
                seat(rounds, index, game, &game->sides[side]);
        }
    }
}

void
arpad_round_census(const ArpadEvent *event, guint16 round, GArray **idle, GArray **doubled)
{
    *idle = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));
    *doubled = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));
    if (round == 0 || round > ARPAD_MAX_ROUND || !arpad_rounds_are_binding(event))
        return;

    g_autoptr(GArray) players = arpad_event_list_players(event);
    g_auto(ArpadRounds) rounds = { 0 };

    arpad_rounds_init(&rounds, event);
    arpad_rounds_open(&rounds, round);
    for (guint i = 0; i < players->len; i++) {
        const ArpadPlayerId player = g_array_index(players, ArpadPlayerId, i);
        const guint games = rounds.presence[player].games;

        if (games == 0 || games > rounds.usual)
            g_array_append_val(games == 0 ? *idle : *doubled, player);
    }
}
