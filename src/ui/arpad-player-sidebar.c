#include "arpad-player-sidebar.h"

#include "arpad-player-list.h"
#include "arpad-player-row.h"
#include "arpad-row-list.h"
#include "arpad-template.h"

struct _ArpadPlayerSidebar {
    GtkBox parent_instance;

    GtkMenuButton *menu_button;
    GMenuModel *order_menu;
    GtkEditable *search;
    GtkWidget *nothing_found;
    ArpadRowList *list;

    ArpadPlayerList *players;
    ArpadPlayerId player;
};

enum {
    SIGNAL_SELECTED,
    SIGNAL_ACTIVATED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(ArpadPlayerSidebar, arpad_player_sidebar, GTK_TYPE_BOX)

static void
pick(ArpadPlayerSidebar *self, ArpadPlayerId player)
{
    if (player != ARPAD_NO_PLAYER && player != self->player)
        g_signal_emit(self, signals[SIGNAL_SELECTED], 0, player);
}

static void
activate(ArpadPlayerSidebar *self)
{
    if (arpad_row_list_get_neighbour(self->list, 0) != ARPAD_NO_ROW)
        g_signal_emit(self, signals[SIGNAL_ACTIVATED], 0);
}

static void
search_changed(ArpadPlayerSidebar *self)
{
    const char *text = gtk_editable_get_text(self->search);

    arpad_player_list_set_search(self->players, text);

    const GArray *found = arpad_item_list_get_ids(arpad_player_list_get_items(self->players));

    if (*text != '\0' && found->len > 0)
        pick(self, g_array_index(found, ArpadPlayerId, 0));
    arpad_row_list_set_cursor(self->list, self->player);
    gtk_widget_set_visible(self->nothing_found, *text != '\0' && found->len == 0);
}

static gboolean
search_key_pressed(ArpadPlayerSidebar *self, guint key)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;
    pick(self, arpad_row_list_get_neighbour(self->list, key == GDK_KEY_Down ? 1 : -1));
    return GDK_EVENT_STOP;
}

static GtkWidget *
make_row(gpointer data)
{
    return g_object_new(ARPAD_TYPE_PLAYER_ROW, NULL);
}

static void
set_order(GSimpleAction *action, GVariant *name, gpointer data)
{
    static const char *const names[] = {
        [ARPAD_ORDER_NUMBER] = "number", [ARPAD_ORDER_NAME] = "name",
        [ARPAD_ORDER_RATING] = "rating", [ARPAD_ORDER_NEW_RATING] = "new-rating",
        [ARPAD_ORDER_CHANGE] = "change", [ARPAD_ORDER_POINTS] = "points",
    };
    ArpadPlayerSidebar *self = data;

    for (ArpadOrder order = 0; order < G_N_ELEMENTS(names); order++) {
        if (g_str_equal(names[order], g_variant_get_string(name, NULL)))
            arpad_player_list_set_order(self->players, order);
    }
    g_simple_action_set_state(action, name);
    arpad_row_list_scroll_to_top(self->list);
}

static void
arpad_player_sidebar_finalize(GObject *object)
{
    g_object_unref(ARPAD_PLAYER_SIDEBAR(object)->players);
    G_OBJECT_CLASS(arpad_player_sidebar_parent_class)->finalize(object);
}

static void
arpad_player_sidebar_class_init(ArpadPlayerSidebarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_player_sidebar_finalize;
    signals[SIGNAL_SELECTED] =
        g_signal_new("selected", ARPAD_TYPE_PLAYER_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[SIGNAL_ACTIVATED] =
        g_signal_new("activated", ARPAD_TYPE_PLAYER_SIDEBAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    g_type_ensure(ARPAD_TYPE_ROW_LIST);
    arpad_template_install(klass, "arpad-player-sidebar");
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerSidebar, menu_button);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerSidebar, order_menu);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerSidebar, search);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerSidebar, nothing_found);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerSidebar, list);
    gtk_widget_class_bind_template_callback(widget_class, pick);
    gtk_widget_class_bind_template_callback(widget_class, activate);
    gtk_widget_class_bind_template_callback(widget_class, search_changed);
    gtk_widget_class_bind_template_callback(widget_class, search_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, arpad_player_sidebar_clear_search);
}

static void
arpad_player_sidebar_init(ArpadPlayerSidebar *self)
{
    static const GActionEntry entries[] = { { "order", NULL, "s", "'number'", set_order } };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    self->player = ARPAD_NO_PLAYER;
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "sidebar", G_ACTION_GROUP(actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_set_menu(self->menu_button, self->order_menu);
}

void
arpad_player_sidebar_bind(ArpadPlayerSidebar *self, ArpadDocument *document, AdwLeaflet *leaflet)
{
    self->players = arpad_player_list_new(document);
    arpad_row_list_bind(self->list, arpad_player_list_get_items(self->players), make_row, NULL);
    arpad_follow(self->list, "single-click-activate", leaflet, "folded");
}

void
arpad_player_sidebar_select(ArpadPlayerSidebar *self, ArpadPlayerId player)
{
    self->player = player;
    arpad_row_list_set_cursor(self->list, player);
}

ArpadPlayerId
arpad_player_sidebar_get_neighbour(ArpadPlayerSidebar *self, int rows)
{
    return arpad_row_list_get_neighbour(self->list, rows);
}

void
arpad_player_sidebar_set_held(ArpadPlayerSidebar *self, bool held)
{
    arpad_player_list_set_held(self->players, held);
}

void
arpad_player_sidebar_focus_search(ArpadPlayerSidebar *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

void
arpad_player_sidebar_clear_search(ArpadPlayerSidebar *self)
{
    gtk_editable_set_text(self->search, "");
}
