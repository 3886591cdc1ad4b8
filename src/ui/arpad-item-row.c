#include "arpad-item-row.h"

#include "arpad-access.h"
#include "arpad-words.h"

typedef struct {
    ArpadItem *item;
    GBindingGroup *bindings;
} ArpadItemRowPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(ArpadItemRow, arpad_item_row, GTK_TYPE_BOX)

static void
arpad_item_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    const ArpadItemRowPrivate *priv = arpad_item_row_get_instance_private(ARPAD_ITEM_ROW(object));

    g_value_set_object(value, priv->item);
}

static void
arpad_item_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    ArpadItemRowPrivate *priv = arpad_item_row_get_instance_private(ARPAD_ITEM_ROW(object));

    g_binding_group_set_source(priv->bindings, g_value_get_object(value));
    g_set_object(&priv->item, g_value_get_object(value));
}

static void
arpad_item_row_dispose(GObject *object)
{
    ArpadItemRowPrivate *priv = arpad_item_row_get_instance_private(ARPAD_ITEM_ROW(object));

    g_clear_object(&priv->bindings);
    g_clear_object(&priv->item);
    G_OBJECT_CLASS(arpad_item_row_parent_class)->dispose(object);
}

static void
arpad_item_row_class_init(ArpadItemRowClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = arpad_item_row_get_property;
    object_class->set_property = arpad_item_row_set_property;
    object_class->dispose = arpad_item_row_dispose;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_object("item", NULL, NULL, ARPAD_TYPE_ITEM,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
arpad_item_row_init(ArpadItemRow *self)
{
    ArpadItemRowPrivate *priv = arpad_item_row_get_instance_private(self);

    priv->bindings = g_binding_group_new();
}

ArpadSpot
arpad_item_row_get_spot(gpointer self)
{
    const ArpadItemRowPrivate *priv = arpad_item_row_get_instance_private(self);

    return arpad_item_get_spot(priv->item);
}

void
arpad_item_row_name_parent(gpointer self)
{
    const char *const *ids = ARPAD_ITEM_ROW_GET_CLASS(self)->spoken;
    g_autoptr(GString) name = g_string_new(NULL);

    if (ids == NULL)
        return;
    for (; *ids != NULL; ids++) {
        const char *text = gtk_label_get_text(
            GTK_LABEL(gtk_widget_get_template_child(self, G_OBJECT_TYPE(self), *ids)));

        if (*text != '\0')
            arpad_words_add(name, ", ", text);
    }
    arpad_set_name(gtk_widget_get_parent(self), name->str);
}

void
arpad_item_row_bind(gpointer self, const char *property, gpointer target,
                    const char *target_property)
{
    const ArpadItemRowPrivate *priv = arpad_item_row_get_instance_private(self);

    g_binding_group_bind(priv->bindings, property, target, target_property, G_BINDING_SYNC_CREATE);
}

void
arpad_item_row_class_bind_labels(gpointer klass, const char *const *ids)
{
    for (; *ids != NULL; ids++)
        gtk_widget_class_bind_template_child_full(klass, *ids, FALSE, 0);
}

void
arpad_item_row_bind_labels(gpointer self, const char *const *ids)
{
    for (; *ids != NULL; ids++)
        arpad_item_row_bind(
            self, *ids, gtk_widget_get_template_child(self, G_OBJECT_TYPE(self), *ids), "label");
}
