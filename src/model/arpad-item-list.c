#include "arpad-item-list.h"

struct _ArpadItemList {
    GObject parent_instance;

    ArpadDocument *document;
    ArpadListKind kind;
    GType item_type;
    gpointer context;
    GArray *ids;
    GHashTable *items; /* weak, by id */
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(ArpadItemList, arpad_item_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
forget_item(gpointer data, GObject *item)
{
    ArpadItemList *self = data;
    const ArpadSpot spot = arpad_item_get_spot(item);
    const guint32 id = self->kind == ARPAD_LIST_OF_PLAYERS ? spot.player : spot.game;

    g_hash_table_remove(self->items, GUINT_TO_POINTER(id));
}

static void
release_item(gpointer id, gpointer item, gpointer self)
{
    g_object_weak_unref(item, forget_item, self);
}

static GType
get_item_type(GListModel *model)
{
    return ARPAD_ITEM_LIST(model)->item_type;
}

static guint
get_n_items(GListModel *model)
{
    return ARPAD_ITEM_LIST(model)->ids->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
    ArpadItemList *self = ARPAD_ITEM_LIST(model);

    if (position >= self->ids->len)
        return NULL;

    const guint32 id = g_array_index(self->ids, guint32, position);
    GObject *item = g_hash_table_lookup(self->items, GUINT_TO_POINTER(id));

    if (item != NULL)
        return g_object_ref(item);
    item = arpad_item_new_in_context(self->item_type, self->document,
                                     self->kind == ARPAD_LIST_OF_PLAYERS
                                         ? (ArpadSpot){ id, 0 }
                                         : (ArpadSpot){ ARPAD_NO_PLAYER, id },
                                     self->context);
    g_hash_table_insert(self->items, GUINT_TO_POINTER(id), item);
    g_object_weak_ref(item, forget_item, self);
    return item;
}

static void
list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void
arpad_item_list_finalize(GObject *object)
{
    ArpadItemList *self = ARPAD_ITEM_LIST(object);

    g_hash_table_foreach(self->items, release_item, self);
    g_hash_table_unref(self->items);
    g_array_unref(self->ids);
    g_object_unref(self->document);
    G_OBJECT_CLASS(arpad_item_list_parent_class)->finalize(object);
}

static void
arpad_item_list_class_init(ArpadItemListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_item_list_finalize;
}

static void
arpad_item_list_init(ArpadItemList *self)
{
    self->ids = g_array_new(FALSE, FALSE, sizeof(guint32));
    self->items = g_hash_table_new(NULL, NULL);
}

ArpadItemList *
arpad_item_list_new(ArpadDocument *document, ArpadListKind kind, GType item_type, gpointer context)
{
    ArpadItemList *self = g_object_new(ARPAD_TYPE_ITEM_LIST, NULL);

    self->document = g_object_ref(document);
    self->kind = kind;
    self->item_type = item_type;
    self->context = context;
    return self;
}

void
arpad_item_list_refresh(ArpadItemList *self)
{
    g_autoptr(GList) items = g_hash_table_get_values(self->items);

    for (const GList *link = items; link != NULL; link = link->next)
        arpad_item_refresh(link->data);
}

void
arpad_item_list_set_ids(ArpadItemList *self, GArray *ids)
{
    g_autoptr(GArray) old = self->ids;
    const guint shorter = MIN(old->len, ids->len);
    guint head = 0;
    guint tail = 0;

    while (head < shorter && g_array_index(old, guint32, head) == g_array_index(ids, guint32, head))
        head++;
    while (head + tail < shorter && g_array_index(old, guint32, old->len - 1 - tail) ==
                                        g_array_index(ids, guint32, ids->len - 1 - tail))
        tail++;

    self->ids = ids;
    if (head + tail < MAX(old->len, ids->len))
        g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                                   ids->len - head - tail);
}

const GArray *
arpad_item_list_get_ids(ArpadItemList *self)
{
    return self->ids;
}

guint
arpad_item_list_find(ArpadItemList *self, guint32 id)
{
    for (guint i = 0; i < self->ids->len; i++) {
        if (g_array_index(self->ids, guint32, i) == id)
            return i;
    }
    return G_MAXUINT;
}
