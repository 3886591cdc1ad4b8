#include "arpad-player-list.h"

#include "arpad-player-item.h"

struct _ArpadPlayerList {
    GObject parent_instance;

    ArpadDocument *document;
    ArpadItemList *items;
    char *search;
    ArpadOrder order;
    bool held;
};

G_DEFINE_FINAL_TYPE(ArpadPlayerList, arpad_player_list, G_TYPE_OBJECT)

static double
get_figure(ArpadPlayerList *self, ArpadPlayerId id)
{
    const ArpadPlayerFigures *figures =
        arpad_ratings_get_player(arpad_document_get_ratings(self->document), id);

    switch (self->order) {
    case ARPAD_ORDER_RATING:
        return figures->rating;
    case ARPAD_ORDER_NEW_RATING:
        return arpad_rating_after(figures);
    case ARPAD_ORDER_CHANGE:
        return figures->change;
    case ARPAD_ORDER_POINTS:
        return figures->points;
    case ARPAD_ORDER_NUMBER:
    case ARPAD_ORDER_NAME:
        break;
    }
    g_return_val_if_reached(ARPAD_NONE);
}

static int
compare_players(gconstpointer a, gconstpointer b, gpointer data)
{
    ArpadPlayerList *self = data;
    const ArpadPlayerId first = *(const ArpadPlayerId *)a;
    const ArpadPlayerId second = *(const ArpadPlayerId *)b;

    if (self->order == ARPAD_ORDER_NAME)
        return arpad_names_compare(arpad_document_get_names(self->document), first, second);

    const double x = arpad_or(get_figure(self, first), -INFINITY);
    const double y = arpad_or(get_figure(self, second), -INFINITY);

    return (x < y) - (x > y);
}

static bool
has_same_players(ArpadPlayerList *self, const GArray *ids)
{
    const GArray *shown = arpad_item_list_get_ids(self->items);
    const guint slots = arpad_document_get_event(self->document)->players->len;
    g_autofree bool *found = g_new0(bool, slots + 1);

    if (shown->len != ids->len)
        return false;
    for (guint i = 0; i < ids->len; i++)
        found[g_array_index(ids, ArpadPlayerId, i)] = true;
    for (guint i = 0; i < shown->len; i++) {
        if (!found[MIN(g_array_index(shown, ArpadPlayerId, i), slots)])
            return false;
    }
    return true;
}

static void
fill(ArpadPlayerList *self, bool held)
{
    g_autoptr(GArray) ids =
        arpad_names_search(arpad_document_get_names(self->document), self->search);

    if (held && has_same_players(self, ids))
        return;
    /* The search gives them by start number, and the sort is stable. */
    if (self->order != ARPAD_ORDER_NUMBER)
        g_array_sort_with_data(ids, compare_players, self);
    arpad_item_list_set_ids(self->items, g_steal_pointer(&ids));
}

static void
document_changed(ArpadPlayerList *self)
{
    fill(self, self->held);
}

static void
document_replaced(ArpadPlayerList *self)
{
    fill(self, false);
}

static void
arpad_player_list_finalize(GObject *object)
{
    ArpadPlayerList *self = ARPAD_PLAYER_LIST(object);

    g_object_unref(self->items);
    g_object_unref(self->document);
    g_free(self->search);
    G_OBJECT_CLASS(arpad_player_list_parent_class)->finalize(object);
}

static void
arpad_player_list_class_init(ArpadPlayerListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_player_list_finalize;
}

static void
arpad_player_list_init(ArpadPlayerList *self)
{
}

ArpadPlayerList *
arpad_player_list_new(ArpadDocument *document)
{
    ArpadPlayerList *self = g_object_new(ARPAD_TYPE_PLAYER_LIST, NULL);

    self->document = g_object_ref(document);
    self->items =
        arpad_item_list_new(document, ARPAD_LIST_OF_PLAYERS, ARPAD_TYPE_PLAYER_ITEM, NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(document_replaced), self,
                            G_CONNECT_SWAPPED);
    fill(self, false);
    return self;
}

ArpadItemList *
arpad_player_list_get_items(ArpadPlayerList *self)
{
    return self->items;
}

void
arpad_player_list_set_search(ArpadPlayerList *self, const char *text)
{
    g_free(self->search);
    self->search = g_strdup(text);
    fill(self, false);
}

void
arpad_player_list_set_order(ArpadPlayerList *self, ArpadOrder order)
{
    self->order = order;
    fill(self, false);
}

void
arpad_player_list_set_held(ArpadPlayerList *self, bool held)
{
    self->held = held;
    if (!held)
        fill(self, false);
}
