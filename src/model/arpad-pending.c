#include "arpad-pending.h"

#include "arpad-multimap.h"

enum {
    /* So many that a queue stays short at the limit on games. */
    N_QUEUES = ARPAD_MAX_GAMES / 32
};

/* Links are places among the waiting plus one, so that 0 is none. */
typedef struct {
    ArpadPlayerId pair[2]; /* the lower first */
    guint place;
    guint16 round;
    guint next;
} Waiting;

typedef struct {
    guint first;
    guint last;
} Queue;

/* One is made for each typed line, so a game costs no allocation of its own. */
struct ArpadPending {
    GArray *waiting;
    bool ladder;
    Queue queues[N_QUEUES]; /* by hash */
};

static Waiting *
follow(ArpadPending *self, guint link)
{
    return &g_array_index(self->waiting, Waiting, link - 1);
}

/* Fills in the pair and the round. NULL unless both sides are listed. */
static Queue *
find_queue(ArpadPending *self, const ArpadGame *game, Waiting *key)
{
    const ArpadSide *sides = game->sides;

    if (sides[0].kind != ARPAD_SIDE_LISTED || sides[1].kind != ARPAD_SIDE_LISTED)
        return NULL;
    key->pair[0] = MIN(sides[0].who, sides[1].who);
    key->pair[1] = MAX(sides[0].who, sides[1].who);
    key->round = game->round;

    const guint64 hash = arpad_hash_mix((guint64)key->pair[0] << 32 | key->pair[1]);

    return &self->queues[(hash + (self->ladder ? 0 : key->round)) % N_QUEUES];
}

ArpadPending *
arpad_pending_new(const ArpadEvent *event)
{
    ArpadPending *self = g_new0(ArpadPending, 1);

    self->waiting = g_array_new(FALSE, FALSE, sizeof(Waiting));
    self->ladder = event->details.rules.method == ARPAD_METHOD_LADDER;
    for (guint i = 0; i < event->games->len; i++)
        arpad_pending_add(self, arpad_event_get_game(event, i), i);
    return self;
}

void
arpad_pending_free(ArpadPending *self)
{
    g_array_unref(self->waiting);
    g_free(self);
}

void
arpad_pending_add(ArpadPending *self, const ArpadGame *game, guint place)
{
    Waiting waiting = { .place = place };
    Queue *queue = game->kind == ARPAD_GAME_PENDING ? find_queue(self, game, &waiting) : NULL;

    if (queue == NULL)
        return;
    g_array_append_val(self->waiting, waiting);
    *(queue->last != 0 ? &follow(self, queue->last)->next : &queue->first) = self->waiting->len;
    queue->last = self->waiting->len;
}

bool
arpad_pending_take(ArpadPending *self, const ArpadGame *game, guint *place)
{
    Waiting key = { 0 };
    Queue *queue = find_queue(self, game, &key);
    guint before = 0;

    if (queue == NULL)
        return false;
    for (guint *link = &queue->first; *link != 0; link = &follow(self, before)->next) {
        const Waiting *waiting = follow(self, *link);

        if (waiting->pair[0] == key.pair[0] && waiting->pair[1] == key.pair[1] &&
            (waiting->round == key.round || (self->ladder && key.round == 0))) {
            *place = waiting->place;
            *link = waiting->next;
            if (waiting->next == 0)
                queue->last = before;
            return true;
        }
        before = *link;
    }
    return false;
}
