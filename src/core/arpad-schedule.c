#include "arpad-schedule.h"

typedef struct {
    guint game;     /* among the new ones */
    guint when;     /* the round or the date that it goes by, or 0 to go last */
    guint position; /* among the games that are there already */
} Placing;

static bool
share_a_player(const ArpadGame *a, const ArpadGame *b)
{
    for (int side = 0; side < 2; side++) {
        if (a->sides[side].kind == ARPAD_SIDE_LISTED &&
            arpad_game_side_of(b, a->sides[side].who) >= 0)
            return true;
    }
    return false;
}

static int
compare_whens(gconstpointer a, gconstpointer b)
{
    const Placing *first = a;
    const Placing *second = b;

    return (first->when > second->when) - (first->when < second->when);
}

static int
compare_positions(gconstpointer a, gconstpointer b)
{
    const Placing *first = a;
    const Placing *second = b;

    return (first->position > second->position) - (first->position < second->position);
}

static bool
is_date(guint when)
{
    return when > ARPAD_MAX_ROUND;
}

/* The place after the last game of this round or date, among those before `end`. */
static guint
find_position(const ArpadEvent *event, guint when, guint end)
{
    guint position = end;

    /* A game without a date or round stays behind the one before it. */
    for (guint i = end; when != 0 && i-- > 0;) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        const guint own = is_date(when) ? game->date : game->round;

        if (own > when)
            position = i;
        else if (own != 0)
            break;
    }
    return position;
}

/* The placings are sorted by `when`, which puts rounds before dates. An earlier round or date never
 * goes after a later one, so each search starts where the last one ended, and all of them together
 * are one pass. */
static void
find_positions(const ArpadEvent *event, GArray *placings)
{
    guint position = event->games->len;
    guint last = G_MAXUINT;

    for (guint i = placings->len; i-- > 0;) {
        Placing *placing = &g_array_index(placings, Placing, i);

        if (placing->when == 0 || is_date(placing->when) != is_date(last))
            position = event->games->len;
        if (placing->when != last)
            position = find_position(event, placing->when, position);
        placing->position = position;
        last = placing->when;
    }
}

/* The Placing of each game, in the order that they will have. */
static GArray *
place(const ArpadEvent *event, const ArpadGame *games, guint n_games)
{
    GArray *placings = g_array_sized_new(FALSE, FALSE, sizeof(Placing), n_games);
    Placing placing = { 0 };

    for (; placing.game < n_games; placing.game++) {
        const ArpadGame *game = &games[placing.game];

        /* A game with neither a round nor a date stays behind the one before it. */
        placing.when = arpad_schedule_goes_by_round(event, game)
                           ? game->round
                           : arpad_game_day(game, placing.when);
        g_array_append_val(placings, placing);
    }
    g_array_sort(placings, compare_whens);
    find_positions(event, placings);
    g_array_sort(placings, compare_positions);
    return placings;
}

/* Ratings that move by round also move wherever the date changes. */
static void
take_date_of_round(const ArpadEvent *event, ArpadGame *game, guint position)
{
    const ArpadGame *before = position > 0 ? arpad_event_get_game(event, position - 1) : NULL;

    if (arpad_schedule_goes_by_round(event, game) && game->date == 0 && before != NULL &&
        before->round == game->round)
        game->date = before->date;
}

bool
arpad_schedule_goes_by_round(const ArpadEvent *event, const ArpadGame *game)
{
    return game->round != 0 && event->details.rules.method != ARPAD_METHOD_LADDER;
}

guint16
arpad_schedule_free_round(const ArpadEvent *event, const ArpadGame *game)
{
    bool taken[ARPAD_MAX_ROUND + 1] = { false };

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *other = arpad_event_get_game(event, i);

        if (other->id != game->id && share_a_player(game, other))
            taken[other->round] = true;
    }
    for (guint round = 1; round <= ARPAD_MAX_ROUND; round++) {
        if (!taken[round])
            return round;
    }
    return 0;
}

ArpadSplice
arpad_schedule_insert(const ArpadEvent *event, const ArpadGame *games, guint n_games)
{
    g_autoptr(GArray) placings = place(event, games, n_games);
    ArpadSplice splice = {
        .position = g_array_index(placings, Placing, 0).position,
        .games = g_array_sized_new(FALSE, FALSE, sizeof(ArpadGame), n_games),
    };
    guint next = splice.position;

    for (guint i = 0; i < n_games; i++) {
        const Placing *placing = &g_array_index(placings, Placing, i);
        ArpadGame game = games[placing->game];

        for (; next < placing->position; next++)
            g_array_append_vals(splice.games, arpad_event_get_game(event, next), 1);
        if (placing->game == n_games - 1)
            splice.last = splice.position + splice.games->len;
        take_date_of_round(event, &game, placing->position);
        g_array_append_val(splice.games, game);
    }
    splice.n_removed = next - splice.position;
    return splice;
}

void
arpad_splice_clear(ArpadSplice *splice)
{
    g_array_unref(splice->games);
}
