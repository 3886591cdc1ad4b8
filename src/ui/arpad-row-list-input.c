/* The keyboard and the pointer, and what they select. */
#include "arpad-focus.h"
#include "arpad-row-list-private.h"

static guint picked_signal;
static guint activated_signal;

static void
select_range(ArpadRowList *self, guint from, guint to)
{
    gtk_bitset_remove_all(self->selection);
    for (guint position = MIN(from, to); position <= MAX(from, to); position++)
        gtk_bitset_add(self->selection, arpad_row_list_id_at(self, position));
    arpad_row_list_queue_update(self);
}

static void
toggle(ArpadRowList *self, guint32 id)
{
    if (!gtk_bitset_remove(self->selection, id))
        gtk_bitset_add(self->selection, id);
    arpad_row_list_queue_update(self);
}

/* Shift selects the range from the anchor, and Ctrl leaves the selection as it is. */
static void
pick(ArpadRowList *self, guint position, GdkModifierType state)
{
    g_autoptr(GtkBitset) selection = gtk_bitset_copy(self->selection);
    const guint32 anchor = self->anchor;
    const guint anchor_position = arpad_item_list_find(self->items, anchor);

    arpad_row_list_set_cursor(self, arpad_row_list_id_at(self, position));
    if (self->multiple && (state & GDK_SHIFT_MASK) != 0 && anchor_position != ARPAD_NO_ROW) {
        self->anchor = anchor;
        select_range(self, anchor_position, position);
    } else if (self->multiple && (state & GDK_CONTROL_MASK) != 0) {
        gtk_bitset_remove_all(self->selection);
        gtk_bitset_union(self->selection, selection);
    }
    gtk_widget_grab_focus(GTK_WIDGET(self));
    g_signal_emit(self, picked_signal, 0, self->cursor);
}

/* Where the key takes the cursor, which may be past either end. */
static bool
get_target(ArpadRowList *self, guint key, gint64 *target)
{
    const gint64 cursor =
        self->cursor_position != ARPAD_NO_ROW ? (gint64)self->cursor_position : -1;
    const int page = MAX(gtk_widget_get_height(GTK_WIDGET(self)) / MAX(self->row_height, 1) - 1, 1);

    if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        *target = cursor + (key == GDK_KEY_Up ? -1 : 1);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        *target = cursor + (key == GDK_KEY_Page_Up ? -page : page);
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        *target = key == GDK_KEY_Home ? 0 : G_MAXUINT32;
    else
        return false;
    /* Up from the first row leaves the list. */
    return key != GDK_KEY_Up || *target >= 0;
}

static gboolean
key_pressed(ArpadRowList *self, guint key, guint code, GdkModifierType state)
{
    const guint count = arpad_row_list_count(self);
    const bool control = (state & GDK_CONTROL_MASK) != 0;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gint64 target = 0;

    /* Keys in a row's menu pass by here too. */
    if (count == 0 || (state & GDK_ALT_MASK) != 0 || (control && !self->multiple) ||
        focus == NULL || gtk_widget_get_parent(focus) != GTK_WIDGET(self))
        return GDK_EVENT_PROPAGATE;

    if (get_target(self, key, &target))
        pick(self, CLAMP(target, 0, count - 1), state);
    else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) &&
             self->cursor_position != ARPAD_NO_ROW)
        g_signal_emit(self, activated_signal, 0, self->cursor);
    else if (control && key == GDK_KEY_a)
        select_range(self, 0, count - 1);
    else if (self->multiple && key == GDK_KEY_space && self->cursor_position != ARPAD_NO_ROW)
        toggle(self, self->cursor);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* `on_button` says whether a button within the row is there. */
static guint
get_position_at(ArpadRowList *self, GtkGesture *gesture, double x, double y, bool *on_button)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    GtkWidget *widget = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    const double top = gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL]);
    const guint position = (guint)(MAX(top + y, 0) / MAX(self->row_height, 1));

    if (widget == NULL || position >= arpad_row_list_count(self) ||
        gdk_event_get_surface(event) !=
            gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self))))
        return ARPAD_NO_ROW;
    *on_button = gtk_widget_get_ancestor(widget, GTK_TYPE_BUTTON) != NULL;
    return position;
}

/* It comes before a row's own buttons, which can then act on the cursor. */
static void
pressed(ArpadRowList *self, int presses, double x, double y, GtkGesture *gesture)
{
    const GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    bool on_button = false;
    const guint position = get_position_at(self, gesture, x, y, &on_button);

    if (position == ARPAD_NO_ROW)
        return;
    pick(self, position, state);
    self->reveal_cursor = false;
    if (self->multiple && (state & GDK_CONTROL_MASK) != 0)
        toggle(self, self->cursor);
}

static void
released(ArpadRowList *self, int presses, double x, double y, GtkGesture *gesture)
{
    bool on_button = false;
    const guint position = get_position_at(self, gesture, x, y, &on_button);

    if (position != ARPAD_NO_ROW && position == self->cursor_position && !on_button &&
        (presses == 2 || self->single_click_activate))
        g_signal_emit(self, activated_signal, 0, self->cursor);
}

static gboolean
arpad_row_list_grab_focus(GtkWidget *widget)
{
    ArpadRowList *self = ARPAD_ROW_LIST(widget);

    if (arpad_row_list_count(self) == 0)
        return FALSE;
    if (self->cursor_position != ARPAD_NO_ROW)
        return gtk_widget_grab_focus(arpad_row_list_show_position(self, self->cursor_position));
    if (!arpad_holds_focus(self))
        pick(self, 0, 0);
    return TRUE;
}

/* The whole list is one stop for Tab. */
static gboolean
arpad_row_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));

    if (!arpad_holds_focus(widget))
        return arpad_row_list_grab_focus(widget);
    if (gtk_widget_get_native(focus) != gtk_widget_get_native(widget))
        return gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_native(focus)), direction);
    return FALSE;
}

void
arpad_row_list_class_add_input(GtkWidgetClass *widget_class)
{
    widget_class->grab_focus = arpad_row_list_grab_focus;
    widget_class->focus = arpad_row_list_focus;
    picked_signal = g_signal_new("picked", ARPAD_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    activated_signal = g_signal_new("activated", ARPAD_TYPE_ROW_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

void
arpad_row_list_add_input(ArpadRowList *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
}

GArray *
arpad_row_list_get_selection(ArpadRowList *self)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint32));

    for (guint position = 0; position < arpad_row_list_count(self); position++) {
        const guint32 id = arpad_row_list_id_at(self, position);

        if (gtk_bitset_contains(self->selection, id))
            g_array_append_val(ids, id);
    }
    return ids;
}
