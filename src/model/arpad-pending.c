#include "arpad-pending.h"

typedef struct {
    guint place;
    guint16 round;
} Waiting;

struct ArpadPending {
    GHashTable *pairs; /* a GArray of Waiting, by pair */
    bool ladder;
};

static bool
get_pair(const ArpadGame *game, gint64 *pair)
{
    const guint32 a = game->sides[0].who;
    const guint32 b = game->sides[1].who;

    /* Mixed, because GLib hashes only the lower half. */
    *pair = (gint64)((((guint64)MIN(a, b) << 32) | (MAX(a, b) ^ (MIN(a, b) * 2654435761U))));
    return game->sides[0].kind == ARPAD_SIDE_LISTED && game->sides[1].kind == ARPAD_SIDE_LISTED;
}

ArpadPending *
arpad_pending_new(const ArpadEvent *event)
{
    ArpadPending *self = g_new0(ArpadPending, 1);

    self->pairs =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_array_unref);
    self->ladder = event->details.rules.method == ARPAD_METHOD_LADDER;
    for (guint i = 0; i < event->games->len; i++)
        arpad_pending_add(self, arpad_event_get_game(event, i), i);
    return self;
}

void
arpad_pending_free(ArpadPending *self)
{
    g_hash_table_unref(self->pairs);
    g_free(self);
}

void
arpad_pending_add(ArpadPending *self, const ArpadGame *game, guint place)
{
    const Waiting waiting = { place, game->round };
    gint64 pair = 0;

    if (game->kind != ARPAD_GAME_PENDING || !get_pair(game, &pair))
        return;

    GArray *games = g_hash_table_lookup(self->pairs, &pair);

    if (games == NULL) {
        games = g_array_new(FALSE, FALSE, sizeof waiting);
        g_hash_table_insert(self->pairs, g_memdup2(&pair, sizeof pair), games);
    }
    g_array_append_val(games, waiting);
}

bool
arpad_pending_take(ArpadPending *self, const ArpadGame *game, guint *place)
{
    gint64 pair = 0;
    GArray *games = get_pair(game, &pair) ? g_hash_table_lookup(self->pairs, &pair) : NULL;

    for (guint i = 0; games != NULL && i < games->len; i++) {
        const Waiting waiting = g_array_index(games, Waiting, i);

        if (waiting.round == game->round || (self->ladder && game->round == 0)) {
            *place = waiting.place;
            g_array_remove_index(games, i);
            return true;
        }
    }
    return false;
}
