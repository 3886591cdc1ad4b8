#include "arpad-game-row.h"

#include "arpad-direction.h"
#include "arpad-focus.h"
#include "arpad-game-side.h"
#include "arpad-row-list.h"
#include "arpad-template.h"
#include "arpad-width.h"

struct _ArpadGameRow {
    ArpadItemRow parent_instance;

    GtkLabel *day;
    GtkWidget *margin;
    GtkWidget *buttons;
    GtkStack *middle;
    GtkLabel *result;
    GtkLabel *short_result;
    GtkMenuButton *menu;

    int score;
    bool showing;
};

enum {
    NARROW_BELOW = 520,
    BOARD_CHARS = 5,
};

enum {
    PROP_SCORE = 1,
    PROP_USUAL,
};

static const char *const labels[] = { "when",        "first-name",  "first-note",    "first-change",
                                      "second-name", "second-note", "second-change", NULL };
static const char *const spoken[] = { "when", "first-name", "result", "second-name", NULL };

G_DEFINE_FINAL_TYPE(ArpadGameRow, arpad_game_row, ARPAD_TYPE_ITEM_ROW)

/* The buttons run from a win to a loss. */
static void
show_score(ArpadGameRow *self)
{
    int score = ARPAD_SCORE_WIN;

    self->showing = true;
    for (GtkWidget *button = gtk_widget_get_first_child(self->buttons); button != NULL;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), score-- == self->score);
    self->showing = false;
}

/* A narrow row has no room for a date beside the players, so it goes above them. */
static void
place_day(GtkWidget *widget)
{
    const ArpadGameRow *self = ARPAD_GAME_ROW(widget);
    const int width = gtk_widget_get_width(widget);
    const bool above =
        width > 0 && width < NARROW_BELOW && strlen(gtk_label_get_text(self->day)) > BOARD_CHARS;

    gtk_widget_set_visible(GTK_WIDGET(self->day), above);
    gtk_widget_set_visible(self->margin, !above);
}

static void
toggled(ArpadGameRow *self, GtkToggleButton *button)
{
    if (self->showing)
        return;
    gtk_widget_activate_action(
        GTK_WIDGET(self), "games.result-of", "(us)", arpad_item_row_get_spot(self).game,
        gtk_toggle_button_get_active(button) ? gtk_widget_get_name(GTK_WIDGET(button)) : "");
    show_score(self);
}

static gboolean
refocus(gpointer data)
{
    ArpadGameRow *self = data;

    if (arpad_is_in_open_window(self) && arpad_holds_focus(self->menu))
        gtk_widget_grab_focus(gtk_widget_get_ancestor(data, ARPAD_TYPE_ROW_LIST));
    return G_SOURCE_REMOVE;
}

/* The button takes the focus as its menu closes, and would keep Enter from the list. */
static void
menu_closed(ArpadGameRow *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, refocus, g_object_ref(self), g_object_unref);
}

static void
menu_built(ArpadGameRow *self)
{
    g_signal_connect_object(gtk_menu_button_get_popover(self->menu), "closed",
                            G_CALLBACK(menu_closed), self, G_CONNECT_SWAPPED);
}

static void
arpad_game_row_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    ArpadGameRow *self = ARPAD_GAME_ROW(object);

    if (id == PROP_USUAL) {
        gtk_stack_set_visible_child(
            self->middle, g_value_get_boolean(value) ? self->buttons : GTK_WIDGET(self->result));
    } else {
        self->score = g_value_get_int(value);
        show_score(self);
    }
}

static void
arpad_game_row_class_init(ArpadGameRowClass *klass)
{
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    ARPAD_ITEM_ROW_CLASS(klass)->spoken = spoken;
    object_class->set_property = arpad_game_row_set_property;
    g_object_class_install_property(
        object_class, PROP_SCORE,
        g_param_spec_int("score", NULL, NULL, -1, ARPAD_SCORE_WIN, -1, flags));
    g_object_class_install_property(object_class, PROP_USUAL,
                                    g_param_spec_boolean("usual", NULL, NULL, TRUE, flags));
    g_type_ensure(ARPAD_TYPE_GAME_SIDE);
    arpad_template_install(klass, "arpad-game-row");
    arpad_item_row_class_bind_labels(klass, labels);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, day);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, margin);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, buttons);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, middle);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, result);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, short_result);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameRow, menu);
    gtk_widget_class_bind_template_callback(widget_class, toggled);
}

static void
arpad_game_row_init(ArpadGameRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* “1–0” has the first player on its left in any language. */
    arpad_direction_keep(self);
    arpad_item_row_bind_labels(self, labels);
    arpad_watch_width(self, place_day);
    g_signal_connect_swapped(self->day, "notify::label", G_CALLBACK(place_day), self);
    arpad_item_row_bind(self, "when", self->day, "label");
    arpad_item_row_bind(self, "result", self->result, "label");
    arpad_item_row_bind(self, "result", self->short_result, "label");
    arpad_item_row_bind(self, "score", self, "score");
    arpad_item_row_bind(self, "usual", self, "usual");
}

GtkWidget *
arpad_game_row_new(GMenuModel *menu)
{
    ArpadGameRow *self = g_object_new(ARPAD_TYPE_GAME_ROW, NULL);

    arpad_set_menu(self->menu, menu);
    g_signal_connect_swapped(self->menu, "notify::menu-model", G_CALLBACK(menu_built), self);
    return GTK_WIDGET(self);
}

void
arpad_game_row_show_menu(ArpadGameRow *self)
{
    gtk_menu_button_popup(self->menu);
}
