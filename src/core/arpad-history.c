#include "arpad-history.h"

#include "arpad-name.h"
#include "arpad-ratings-private.h"

enum {
    LOOK_AHEAD = 8
};

typedef struct {
    GArray *points;
    const ArpadRatings *ratings;
    ArpadPlayerId player;
    guint next_adjustment;
} History;

/* Each table has a rival's place in the list, plus one. */
typedef struct {
    GArray *list;
    guint *listed;       /* by ArpadPlayerId */
    GHashTable *outside; /* by name key */
} Rivals;

/* Adds those that took effect before the game at this place. */
static void
add_adjustments(History *history, guint game)
{
    const ArpadEvent *event = history->ratings->event;

    while (history->next_adjustment < event->adjustments->len &&
           history->ratings->games_before[history->next_adjustment] <= game) {
        const ArpadAdjustment *next = arpad_event_get_adjustment(event, history->next_adjustment++);
        const ArpadHistoryPoint point = {
            .kind = ARPAD_HISTORY_ADJUSTMENT,
            .date = next->date,
            .rating = next->rating,
        };

        if (next->player == history->player && arpad_has(next->rating))
            g_array_append_val(history->points, point);
    }
}

static void
add_ladder_points(History *history)
{
    const ArpadEvent *event = history->ratings->event;
    ArpadDate day = 0;

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        const int side = arpad_game_side_of(game, history->player);
        ArpadSideFigures own;

        day = arpad_game_day(game, day);
        if (side < 0)
            continue;
        add_adjustments(history, i);
        arpad_ratings_get_side(history->ratings, i, side, &own);

        const ArpadHistoryPoint point = { ARPAD_HISTORY_GAME, i, side, day, own.new_rating };

        if (own.reason == ARPAD_REASON_RATED)
            g_array_append_val(history->points, point);
    }
    add_adjustments(history, event->games->len);
}

/* Adds the rival if this is their first game. */
static ArpadRival *
find_rival(Rivals *rivals, const ArpadEvent *event, const ArpadSide *opponent)
{
    const guint next = rivals->list->len + 1;
    guint number = 0;

    if (opponent->kind == ARPAD_SIDE_LISTED) {
        if (rivals->listed[opponent->who] == 0)
            rivals->listed[opponent->who] = next;
        number = rivals->listed[opponent->who];
    } else {
        g_autofree char *key = arpad_name_key(arpad_event_get_outsider(event, opponent)->name);

        number = GPOINTER_TO_UINT(g_hash_table_lookup(rivals->outside, key));
        if (number == 0) {
            number = next;
            g_hash_table_insert(rivals->outside, g_steal_pointer(&key), GUINT_TO_POINTER(next));
        }
    }
    if (number == next)
        g_array_set_size(rivals->list, next);
    return &g_array_index(rivals->list, ArpadRival, number - 1);
}

/* One player's games lie far apart in memory. */
G_ALWAYS_INLINE static inline void
prefetch_game(const ArpadRatings *ratings, guint index)
{
    __builtin_prefetch(arpad_event_get_game(ratings->event, index));
    if (ratings->stakes != NULL)
        __builtin_prefetch(&ratings->stakes[index]);
}

static guint
count_games(const ArpadRival *rival)
{
    return rival->wins + rival->draws + rival->losses;
}

static int
compare_rivals(gconstpointer a, gconstpointer b)
{
    return (int)count_games(b) - (int)count_games(a);
}

GArray *
arpad_history_new(const ArpadRatings *ratings, ArpadPlayerId player)
{
    const ArpadDetails *details = &ratings->event->details;
    History history = { g_array_new(FALSE, FALSE, sizeof(ArpadHistoryPoint)), ratings, player };
    const ArpadHistoryPoint start = {
        .kind = ARPAD_HISTORY_START,
        .date = details->start,
        .rating = ratings->players[player].rating,
    };

    g_array_append_val(history.points, start);
    if (details->rules.method == ARPAD_METHOD_LADDER)
        add_ladder_points(&history);

    ArpadHistoryPoint *points = &g_array_index(history.points, ArpadHistoryPoint, 0);

    if (history.points->len > 1 && points[1].date != 0)
        points[0].date = MIN(points[0].date, points[1].date);
    return history.points;
}

GArray *
arpad_rivals_new(const ArpadRatings *ratings, ArpadPlayerId player)
{
    const ArpadEvent *event = ratings->event;
    g_autoptr(GArray) seats = arpad_event_list_seats(event, player);
    g_autofree guint *listed = g_new0(guint, event->players->len);
    g_autoptr(GHashTable) outside = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Rivals rivals = { g_array_new(FALSE, TRUE, sizeof(ArpadRival)), listed, outside };

    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        const ArpadGame *game = arpad_event_get_game(event, seat.game);
        const ArpadSide *opponent = &game->sides[!seat.side];
        const ArpadScore score = game->sides[seat.side].score;
        ArpadSideFigures own;

        if (i + LOOK_AHEAD < seats->len)
            prefetch_game(ratings, g_array_index(seats, ArpadSeat, i + LOOK_AHEAD).game);
        if (!arpad_game_was_played(game) || opponent->kind == ARPAD_SIDE_NOBODY)
            continue;

        ArpadRival *rival = find_rival(&rivals, event, opponent);

        arpad_ratings_get_side(ratings, seat.game, seat.side, &own);
        rival->opponent = (ArpadSide){ .who = opponent->who, .kind = opponent->kind };
        rival->wins += score == ARPAD_SCORE_WIN;
        rival->draws += score == ARPAD_SCORE_DRAW;
        rival->losses += score == ARPAD_SCORE_LOSS;
        rival->change += arpad_or(own.change, 0);
    }
    /* The sort is stable. */
    g_array_sort(rivals.list, compare_rivals);
    return rivals.list;
}
