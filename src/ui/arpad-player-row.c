#include "arpad-player-row.h"

#include "arpad-player-item.h"
#include "arpad-template.h"

struct _ArpadPlayerRow {
    GtkBox parent_instance;

    ArpadPlayerItem *item;
};

G_DEFINE_FINAL_TYPE(ArpadPlayerRow, arpad_player_row, GTK_TYPE_BOX)

static void
arpad_player_row_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_object(value, ARPAD_PLAYER_ROW(object)->item);
}

static void
arpad_player_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    g_set_object(&ARPAD_PLAYER_ROW(object)->item, g_value_get_object(value));
}

static void
arpad_player_row_finalize(GObject *object)
{
    g_clear_object(&ARPAD_PLAYER_ROW(object)->item);
    G_OBJECT_CLASS(arpad_player_row_parent_class)->finalize(object);
}

static void
arpad_player_row_class_init(ArpadPlayerRowClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = arpad_player_row_get_property;
    object_class->set_property = arpad_player_row_set_property;
    object_class->finalize = arpad_player_row_finalize;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_object("item", NULL, NULL, ARPAD_TYPE_PLAYER_ITEM,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    arpad_template_install(klass, "arpad-player-row");
}

static void
arpad_player_row_init(ArpadPlayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

ArpadPlayerId
arpad_player_row_get_player(ArpadPlayerRow *self)
{
    return arpad_item_get_spot(self->item).player;
}
