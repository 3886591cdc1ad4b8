#include "arpad-seat-list.h"

enum {
    GAMES_AT_A_TIME = 30,
    LADDER_GAMES_AT_FIRST = 10,
};

struct _ArpadSeatList {
    GObject parent_instance;

    ArpadDocument *document;
    GListStore *items;
    ArpadPlayerId player;
    guint n_earlier;
    ArpadGameId last_game_id; /* of the event as last seen: a later one is new, not brought back */
};

static GParamSpec *n_earlier_property;

G_DEFINE_FINAL_TYPE(ArpadSeatList, arpad_seat_list, G_TYPE_OBJECT)

static guint
count_filled(ArpadSeatList *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->items)) - 1;
}

/* A tournament's games are read together; of a ladder's years, the latest matter. */
static guint
count_first_shown(ArpadSeatList *self)
{
    return arpad_document_get_method(self->document) == ARPAD_METHOD_LADDER ? LADDER_GAMES_AT_FIRST
                                                                            : GAMES_AT_A_TIME;
}

static ArpadItem *
peek_item(ArpadSeatList *self, guint position)
{
    g_autoptr(ArpadItem) item = g_list_model_get_item(G_LIST_MODEL(self->items), position);

    return item;
}

static void
insert_item(ArpadSeatList *self, guint position, ArpadGameId game)
{
    g_autoptr(ArpadSeatItem) item =
        arpad_item_new(ARPAD_TYPE_SEAT_ITEM, self->document, (ArpadSpot){ self->player, game });

    g_list_store_insert(self->items, position, item);
}

static ArpadGameId
get_game_id(ArpadSeatList *self, const GArray *seats, guint i)
{
    return arpad_event_get_game(arpad_document_get_event(self->document),
                                g_array_index(seats, ArpadSeat, i).game)
        ->id;
}

static void
finish_update(ArpadSeatList *self, const GArray *seats)
{
    const guint n_earlier = seats->len - count_filled(self);

    self->last_game_id = arpad_document_get_event(self->document)->last_game_id;
    if (self->n_earlier == n_earlier)
        return;
    self->n_earlier = n_earlier;
    g_object_notify_by_pspec(G_OBJECT(self), n_earlier_property);
}

static void
reload(ArpadSeatList *self, guint most)
{
    g_autoptr(GArray) seats =
        arpad_event_list_seats(arpad_document_get_event(self->document), self->player);
    const guint shown = MIN(seats->len, most);
    const guint had = count_filled(self);

    if (had > shown)
        g_list_store_splice(self->items, shown, had - shown, NULL, 0);
    for (guint i = 0; i < shown; i++) {
        const ArpadGameId game = get_game_id(self, seats, seats->len - shown + i);

        if (i < had)
            arpad_item_move(peek_item(self, i), (ArpadSpot){ self->player, game });
        else
            insert_item(self, i, game);
    }
    arpad_item_move(peek_item(self, shown), (ArpadSpot){ self->player, 0 });
    finish_update(self, seats);
}

/* Returns the set of the games that keep their items. */
static GHashTable *
drop_lost_games(ArpadSeatList *self)
{
    GHashTable *kept = g_hash_table_new(NULL, NULL);

    for (guint i = count_filled(self); i-- > 0;) {
        ArpadItem *item = peek_item(self, i);

        if (arpad_seat_item_get_opponent(ARPAD_SEAT_ITEM(item)) != NULL)
            g_hash_table_add(kept, GUINT_TO_POINTER(arpad_item_get_spot(item).game));
        else
            g_list_store_remove(self->items, i);
    }
    return kept;
}

static void
document_changed(ArpadSeatList *self)
{
    const ArpadEvent *event = arpad_document_get_event(self->document);
    g_autoptr(GArray) seats = arpad_event_list_seats(event, self->player);

    if (seats->len > self->n_earlier + count_filled(self) + GAMES_AT_A_TIME) {
        reload(self, count_first_shown(self));
        return;
    }

    g_autoptr(GHashTable) kept = drop_lost_games(self);
    const bool one_is_new = event->last_game_id == self->last_game_id + 1;

    /* Of the games that are not shown, only a new one matters. */
    for (guint i = one_is_new ? 0 : self->n_earlier; i < seats->len; i++) {
        const ArpadGameId game = get_game_id(self, seats, i);
        const guint filled = count_filled(self);

        if (one_is_new && game == event->last_game_id) {
            arpad_item_set_spot(peek_item(self, filled), (ArpadSpot){ self->player, game });
            insert_item(self, filled + 1, 0);
        } else if (i >= self->n_earlier && !g_hash_table_contains(kept, GUINT_TO_POINTER(game))) {
            insert_item(self, MIN(i - self->n_earlier, filled), game);
        }
    }
    finish_update(self, seats);
}

static void
arpad_seat_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_uint(value, ARPAD_SEAT_LIST(object)->n_earlier);
}

static void
arpad_seat_list_finalize(GObject *object)
{
    ArpadSeatList *self = ARPAD_SEAT_LIST(object);

    g_object_unref(self->items);
    g_object_unref(self->document);
    G_OBJECT_CLASS(arpad_seat_list_parent_class)->finalize(object);
}

static void
arpad_seat_list_class_init(ArpadSeatListClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = arpad_seat_list_get_property;
    object_class->finalize = arpad_seat_list_finalize;
    n_earlier_property = g_param_spec_uint("n-earlier", NULL, NULL, 0, G_MAXUINT, 0,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, n_earlier_property);
}

static void
arpad_seat_list_init(ArpadSeatList *self)
{
    self->items = g_list_store_new(ARPAD_TYPE_SEAT_ITEM);
    self->player = ARPAD_NO_PLAYER;
}

ArpadSeatList *
arpad_seat_list_new(ArpadDocument *document)
{
    ArpadSeatList *self = g_object_new(ARPAD_TYPE_SEAT_LIST, NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED);
    insert_item(self, 0, 0);
    return self;
}

GListModel *
arpad_seat_list_get_items(ArpadSeatList *self)
{
    return G_LIST_MODEL(self->items);
}

void
arpad_seat_list_set_player(ArpadSeatList *self, ArpadPlayerId player)
{
    self->player = player;
    reload(self, count_first_shown(self));
}

guint
arpad_seat_list_get_n_earlier(ArpadSeatList *self)
{
    return self->n_earlier;
}

void
arpad_seat_list_show_earlier(ArpadSeatList *self)
{
    reload(self, count_filled(self) + GAMES_AT_A_TIME);
}
