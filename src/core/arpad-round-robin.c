/* The tables count seats from 0. With an odd number of players the last seat is empty, and to meet
 * it is a bye. */
#include "arpad-round-robin.h"

/* What the event has already of one pair's games. */
typedef struct {
    bool met[2];       /* by cycle */
    bool had_white[2]; /* the earlier seat, and the later one */
} Pair;

typedef struct {
    const GArray *players; /* ArpadPlayerId, by seat */
    guint seats;
    guint rounds; /* of one cycle */
    bool twice;
    Pair *pairs;
    GArray *games;
} Tables;

static Pair *
get_pair(const Tables *tables, const guint seats[2])
{
    return &tables->pairs[MIN(seats[0], seats[1]) * tables->seats + MAX(seats[0], seats[1])];
}

static void
note_game(Tables *tables, const ArpadGame *game, const guint *seat_of)
{
    const bool bye = game->kind == ARPAD_GAME_BYE && tables->seats > tables->players->len;

    if (game->sides[0].kind != ARPAD_SIDE_LISTED ||
        (game->sides[1].kind != ARPAD_SIDE_LISTED && !bye))
        return;

    const guint seats[2] = {
        seat_of[game->sides[0].who],
        bye ? tables->seats - 1 : seat_of[game->sides[1].who],
    };
    Pair *pair = get_pair(tables, seats);
    const int cycle = tables->twice && game->round > tables->rounds;

    pair->met[pair->met[cycle] ? !cycle : cycle] = true;
    pair->had_white[seats[0] > seats[1]] |= game->colours_known && !bye;
}

static void
note_games(Tables *tables, const ArpadEvent *event)
{
    g_autofree guint *seat_of = g_new0(guint, event->players->len);

    for (guint seat = 0; seat < tables->players->len; seat++)
        seat_of[g_array_index(tables->players, ArpadPlayerId, seat)] = seat;
    for (guint i = 0; i < event->games->len; i++)
        note_game(tables, arpad_event_get_game(event, i), seat_of);
}

/* White's seat and Black's in one row of the table, at a place in it; both count from 0. All but
 * the last seat form a ring. One of them meets the last, and the others pair off around that one,
 * who is half of the ring further on in each row. */
static void
look_up(const Tables *tables, guint row, guint place, guint seats[2])
{
    const guint ring = tables->rounds;
    const guint middle = row * (tables->seats / 2) % ring;

    if (place == 0) {
        seats[row % 2] = middle;
        seats[1 - row % 2] = ring;
    } else {
        seats[0] = (middle + place) % ring;
        seats[1] = (middle + ring - place) % ring;
    }
}

/* `game` has its round and board. */
static void
add_pairing(Tables *tables, ArpadGame game, const guint seats[2], int cycle)
{
    const Pair *pair = get_pair(tables, seats);
    const GArray *players = tables->players;

    if (pair->met[cycle])
        return;
    if (MAX(seats[0], seats[1]) == players->len) {
        game.kind = ARPAD_GAME_BYE;
        game.board = 0;
        game.sides[0] =
            arpad_side_listed(g_array_index(players, ArpadPlayerId, MIN(seats[0], seats[1])), 0);
    } else {
        /* A return game reverses the colours that were played, whatever the table had for them. */
        const bool has_colours = pair->had_white[0] || pair->had_white[1];
        const int white = has_colours ? pair->had_white[seats[0] > seats[1]] : cycle;

        game.colours_known = true;
        game.sides[0] = arpad_side_listed(g_array_index(players, ArpadPlayerId, seats[white]), 0);
        game.sides[1] = arpad_side_listed(g_array_index(players, ArpadPlayerId, seats[!white]), 0);
    }
    g_array_append_val(tables->games, game);
}

static void
add_round(Tables *tables, int cycle, guint row)
{
    const guint round = cycle * tables->rounds + row + 1;
    const guint places = tables->seats / 2;
    const guint first_place = tables->seats - tables->players->len; /* so that a bye comes last */

    /* Annex 1 recommends this, or two players would have one colour three times running. */
    if (tables->twice && cycle == 0 && tables->rounds > 1 && row + 2 >= tables->rounds)
        row = row + 1 == tables->rounds ? row - 1 : row + 1;

    for (guint i = 0; i < places; i++) {
        guint seats[2];

        look_up(tables, row, (first_place + i) % places, seats);
        add_pairing(tables, (ArpadGame){ .round = round, .board = i + 1 }, seats, cycle);
    }
}

GArray *
arpad_round_robin_new(const ArpadEvent *event, bool twice)
{
    const guint count = arpad_event_count_players(event);
    g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(ArpadGame));

    if (count < 2)
        return g_steal_pointer(&games);

    const guint seats = count + count % 2;
    const int cycles = twice ? 2 : 1;

    if (cycles * (seats - 1) > ARPAD_MAX_ROUND)
        return NULL;

    g_autoptr(GArray) players = arpad_event_list_players(event);
    g_autofree Pair *pairs = g_new0(Pair, (gsize)seats * seats);
    Tables tables = { players, seats, seats - 1, twice, pairs, games };

    note_games(&tables, event);
    for (int cycle = 0; cycle < cycles; cycle++) {
        for (guint row = 0; row < tables.rounds; row++)
            add_round(&tables, cycle, row);
    }
    return event->games->len + games->len <= ARPAD_MAX_GAMES ? g_steal_pointer(&games) : NULL;
}
