#include "arpad-item.h"

typedef struct {
    ArpadDocument *document;
    GObject *context;
    gulong changed_id;
    ArpadSpot spot;
    GValue *values; /* by field */
} ArpadItemPrivate;

static guint moved_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(ArpadItem, arpad_item, G_TYPE_OBJECT)

void
arpad_item_refresh(gpointer self)
{
    const ArpadItemPrivate *priv = arpad_item_get_instance_private(self);

    /* Whoever hears of one field finds the others up to date too. */
    g_object_freeze_notify(G_OBJECT(self));
    ARPAD_ITEM_GET_CLASS(self)->describe(self, priv->document, priv->spot);
    g_object_thaw_notify(G_OBJECT(self));
}

static GValue *
get_value(ArpadItem *self, guint field)
{
    const ArpadItemPrivate *priv = arpad_item_get_instance_private(self);

    return &priv->values[field];
}

static void
notify(ArpadItem *self, guint field)
{
    g_object_notify_by_pspec(G_OBJECT(self), ARPAD_ITEM_GET_CLASS(self)->fields[field]);
}

static void
arpad_item_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_copy(get_value(ARPAD_ITEM(object), id - 1), value);
}

static void
arpad_item_finalize(GObject *object)
{
    ArpadItemPrivate *priv = arpad_item_get_instance_private(ARPAD_ITEM(object));

    for (guint i = 0; i < ARPAD_ITEM_GET_CLASS(object)->n_fields; i++)
        g_value_unset(&priv->values[i]);
    g_free(priv->values);
    g_signal_handler_disconnect(priv->document, priv->changed_id);
    g_object_unref(priv->document);
    g_clear_object(&priv->context);
    G_OBJECT_CLASS(arpad_item_parent_class)->finalize(object);
}

static void
arpad_item_class_init(ArpadItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_item_finalize;
    moved_signal = g_signal_new("moved", ARPAD_TYPE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
arpad_item_init(ArpadItem *self)
{
}

gpointer
arpad_item_new(GType type, ArpadDocument *document, ArpadSpot spot)
{
    return arpad_item_new_in_context(type, document, spot, NULL);
}

gpointer
arpad_item_new_in_context(GType type, ArpadDocument *document, ArpadSpot spot, gpointer context)
{
    ArpadItem *self = g_object_new(type, NULL);
    ArpadItemPrivate *priv = arpad_item_get_instance_private(self);
    const ArpadItemClass *klass = ARPAD_ITEM_GET_CLASS(self);

    priv->values = g_new0(GValue, klass->n_fields);
    for (guint i = 0; i < klass->n_fields; i++) {
        g_value_init(&priv->values[i], klass->fields[i]->value_type);
        g_param_value_set_default(klass->fields[i], &priv->values[i]);
    }
    priv->document = g_object_ref(document);
    g_set_object(&priv->context, context);
    priv->changed_id =
        g_signal_connect_swapped(document, "changed", G_CALLBACK(arpad_item_refresh), self);
    priv->spot = spot;
    arpad_item_refresh(self);
    return self;
}

gpointer
arpad_item_get_context(gpointer self)
{
    const ArpadItemPrivate *priv = arpad_item_get_instance_private(self);

    return priv->context;
}

ArpadDocument *
arpad_item_get_document(gpointer self)
{
    const ArpadItemPrivate *priv = arpad_item_get_instance_private(self);

    return priv->document;
}

ArpadSpot
arpad_item_get_spot(gpointer self)
{
    const ArpadItemPrivate *priv = arpad_item_get_instance_private(self);

    return priv->spot;
}

void
arpad_item_move(gpointer self, ArpadSpot spot)
{
    arpad_item_set_spot(self, spot);
    g_signal_emit(self, moved_signal, 0);
}

void
arpad_item_class_install(ArpadItemClass *klass, const ArpadItemField *fields, guint n_fields)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

    G_OBJECT_CLASS(klass)->get_property = arpad_item_get_property;
    klass->fields = g_new(GParamSpec *, n_fields);
    klass->n_fields = n_fields;
    for (guint i = 0; i < n_fields; i++) {
        const char *name = fields[i].name;

        if (fields[i].type == G_TYPE_STRING)
            klass->fields[i] = g_param_spec_string(name, NULL, NULL, "", flags);
        else if (fields[i].type == G_TYPE_INT)
            klass->fields[i] = g_param_spec_int(name, NULL, NULL, G_MININT, G_MAXINT, 0, flags);
        else
            klass->fields[i] = g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
        g_object_class_install_property(G_OBJECT_CLASS(klass), i + 1, klass->fields[i]);
    }
}

void
arpad_item_set_spot(ArpadItem *self, ArpadSpot spot)
{
    ArpadItemPrivate *priv = arpad_item_get_instance_private(self);

    priv->spot = spot;
    arpad_item_refresh(self);
}

void
arpad_item_set_text(ArpadItem *self, guint field, const char *text)
{
    GValue *value = get_value(self, field);

    if (text == NULL)
        text = "";
    if (g_str_equal(g_value_get_string(value), text))
        return;
    g_value_set_string(value, text);
    notify(self, field);
}

void
arpad_item_take_text(ArpadItem *self, guint field, char *text)
{
    arpad_item_set_text(self, field, text);
    g_free(text);
}

void
arpad_item_set_int(ArpadItem *self, guint field, int number)
{
    GValue *value = get_value(self, field);

    if (g_value_get_int(value) == number)
        return;
    g_value_set_int(value, number);
    notify(self, field);
}

void
arpad_item_set_flag(ArpadItem *self, guint field, bool flag)
{
    GValue *value = get_value(self, field);

    if (g_value_get_boolean(value) == flag)
        return;
    g_value_set_boolean(value, flag);
    notify(self, field);
}
