/* Which rows have widgets, and where those go. */
#include "arpad-focus.h"
#include "arpad-item-row.h"
#include "arpad-row-list-private.h"

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
    PROP_MULTIPLE,
    PROP_SINGLE_CLICK_ACTIVATE,
};

typedef struct {
    double top;
    guint first;
    guint end;
} Range;

G_DEFINE_FINAL_TYPE_WITH_CODE(ArpadRowList, arpad_row_list, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static ArpadSlot *
get_slot(ArpadRowList *self, guint i)
{
    return &g_array_index(self->slots, ArpadSlot, i);
}

static ArpadSlot *
find_slot(ArpadRowList *self, guint position)
{
    for (guint i = 0; i < self->slots->len; i++) {
        if (get_slot(self, i)->position == position)
            return get_slot(self, i);
    }
    return NULL;
}

static ArpadSlot *
add_slot(ArpadRowList *self)
{
    const ArpadSlot slot = {
        g_object_new(ADW_TYPE_BIN, "css-name", "row", "accessible-role",
                     GTK_ACCESSIBLE_ROLE_LIST_ITEM, "focusable", TRUE, "child",
                     self->make_row(self->make_row_data), NULL),
    };

    gtk_widget_add_css_class(slot.widget, "activatable");
    gtk_widget_set_parent(slot.widget, GTK_WIDGET(self));
    g_array_append_val(self->slots, slot);
    return get_slot(self, self->slots->len - 1);
}

static void
name_row(GtkWidget *row)
{
    arpad_item_row_name_parent(adw_bin_get_child(ADW_BIN(row)));
}

static void
set_item(GtkWidget *row, gpointer item)
{
    GtkWidget *content = adw_bin_get_child(ADW_BIN(row));
    g_autoptr(GObject) shown = NULL;

    g_object_get(content, "item", &shown, NULL);
    if (shown == item)
        return;
    g_object_set(content, "item", item, NULL);
    name_row(row);
}

static int
compare_slots(gconstpointer a, gconstpointer b)
{
    const guint first = ((const ArpadSlot *)a)->position;
    const guint second = ((const ArpadSlot *)b)->position;

    return (first > second) - (first < second);
}

/* The cursor's row is kept too, as it may have the focus. */
static void
show_range(ArpadRowList *self, guint first, guint end)
{
    GtkWidget *previous = NULL;

    for (guint i = 0; i < self->slots->len; i++) {
        ArpadSlot *slot = get_slot(self, i);

        if ((slot->position < first || slot->position >= end) &&
            slot->position != self->cursor_position)
            slot->position = ARPAD_NO_ROW;
    }
    for (guint position = first; position < end; position++)
        arpad_row_list_show_position(self, position);

    /* Assistive technology reads the rows in the order of their widgets. */
    g_array_sort(self->slots, compare_slots);
    for (guint i = 0; i < self->slots->len; i++) {
        const ArpadSlot *slot = get_slot(self, i);

        gtk_widget_set_visible(slot->widget, slot->position != ARPAD_NO_ROW);
        if (slot->position == ARPAD_NO_ROW)
            continue;
        if (gtk_widget_get_prev_sibling(slot->widget) != previous)
            gtk_widget_insert_after(slot->widget, GTK_WIDGET(self), previous);
        previous = slot->widget;
    }
}

static int
measure_rows(ArpadRowList *self, GtkOrientation orientation, int for_size)
{
    int most = 0;

    for (guint i = 0; i < self->slots->len; i++) {
        int least = 0;
        int natural = 0;

        gtk_widget_measure(get_slot(self, i)->widget, orientation, for_size, &least, &natural, NULL,
                           NULL);
        /* In GTK 4.22, a box's least height leaves no room for its children to wrap. */
        most = MAX(most, orientation == GTK_ORIENTATION_VERTICAL ? natural : least);
    }
    return most;
}

/* The rows in sight at this size: from `first` up to `end`, with the list scrolled to `top`. */
static Range
get_range(ArpadRowList *self, int row_height, int height)
{
    const double row = MAX(row_height, 1);
    const double count = arpad_row_list_count(self);
    double top = round(gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL]) /
                       MAX(self->row_height, 1) * row);

    if (self->reveal_cursor && self->cursor_position != ARPAD_NO_ROW)
        top =
            MIN(MAX(top, (self->cursor_position + 1) * row - height), self->cursor_position * row);
    top = MAX(MIN(top, count * row - height), 0);
    return (Range){ top, (guint)(top / row), (guint)MIN(ceil((top + height) / row), count) };
}

/* Rows change before the frame's layout, as GTK can't take a change of size in the middle of it.
 * Until the first layout, the list is taken to be as tall as the window. */
static gboolean
update_rows(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ArpadRowList *self = ARPAD_ROW_LIST(widget);
    int height = gtk_widget_get_height(widget);
    int row_height = self->row_height;

    self->update_tick = 0;
    if (height == 0)
        g_object_get(gtk_widget_get_root(widget), "default-height", &height, NULL);
    if (row_height == 0 && arpad_row_list_count(self) > 0) {
        arpad_row_list_show_position(
            self, self->cursor_position != ARPAD_NO_ROW ? self->cursor_position : 0);
        row_height = measure_rows(self, GTK_ORIENTATION_VERTICAL, -1);
    }

    const Range range = get_range(self, row_height, height);

    show_range(self, range.first, range.end);
    gtk_widget_queue_allocate(widget);
    return G_SOURCE_REMOVE;
}

static void
arpad_row_list_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    ArpadRowList *self = ARPAD_ROW_LIST(widget);
    const int tallest = measure_rows(self, GTK_ORIENTATION_VERTICAL, width);
    const int row_height = MAX(width == self->measured_width ? self->row_height : 0, tallest);
    const Range range = get_range(self, row_height, height);

    for (guint i = 0; i < self->slots->len; i++) {
        const ArpadSlot *slot = get_slot(self, i);
        const double y = (double)slot->position * row_height - range.top;
        const GtkAllocation place = { 0, (int)CLAMP(y, -height - row_height, 2.0 * height), width,
                                      row_height };

        if (!gtk_widget_get_visible(slot->widget))
            continue;
        gtk_widget_size_allocate(slot->widget, &place, -1);
        /* Any new text leads here, once for a frame. */
        name_row(slot->widget);
    }
    if (range.first < range.end &&
        (find_slot(self, range.first) == NULL || find_slot(self, range.end - 1) == NULL))
        arpad_row_list_queue_update(self);
    if (row_height == 0)
        return;

    self->row_height = row_height;
    self->measured_width = width;
    self->reveal_cursor = false;
    self->allocating = true;
    gtk_adjustment_configure(self->adjustments[GTK_ORIENTATION_VERTICAL], range.top, 0,
                             MAX((double)arpad_row_list_count(self) * row_height, height),
                             row_height, 0.9 * height, height);
    self->allocating = false;
}

static void
arpad_row_list_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(arpad_row_list_parent_class)->map(widget);
    arpad_row_list_queue_update(ARPAD_ROW_LIST(widget));
}

static void
arpad_row_list_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? measure_rows(ARPAD_ROW_LIST(widget), orientation, -1)
                              : 0;
}

static void
scrolled(ArpadRowList *self)
{
    if (!self->allocating)
        arpad_row_list_queue_update(self);
}

/* Brings the rows up to date after the items or the selection changed. */
static void
items_changed(ArpadRowList *self)
{
    const bool focused = arpad_holds_focus(self);

    self->cursor_position = arpad_item_list_find(self->items, self->cursor);
    for (guint i = 0; i < self->slots->len; i++) {
        ArpadSlot *slot = get_slot(self, i);

        if (slot->position >= arpad_row_list_count(self))
            slot->position = ARPAD_NO_ROW;
    }
    if (focused)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    arpad_row_list_queue_update(self);
}

static void
set_adjustment(ArpadRowList *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
    if (self->adjustments[orientation] != NULL)
        g_signal_handlers_disconnect_by_func(self->adjustments[orientation], scrolled, self);
    g_clear_object(&self->adjustments[orientation]);
    self->adjustments[orientation] =
        g_object_ref_sink(adjustment != NULL ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->adjustments[orientation], "value-changed", G_CALLBACK(scrolled),
                            self, G_CONNECT_SWAPPED);
}

static void
arpad_row_list_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, ARPAD_ROW_LIST(object)->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void
arpad_row_list_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    ArpadRowList *self = ARPAD_ROW_LIST(object);

    if (id <= PROP_VADJUSTMENT)
        set_adjustment(self, id - PROP_HADJUSTMENT, g_value_get_object(value));
    else if (id == PROP_MULTIPLE)
        self->multiple = g_value_get_boolean(value);
    else if (id == PROP_SINGLE_CLICK_ACTIVATE)
        self->single_click_activate = g_value_get_boolean(value);
}

static void
arpad_row_list_dispose(GObject *object)
{
    ArpadRowList *self = ARPAD_ROW_LIST(object);

    for (guint i = 0; i < self->slots->len; i++)
        gtk_widget_unparent(get_slot(self, i)->widget);
    g_array_set_size(self->slots, 0);
    g_clear_object(&self->items);
    G_OBJECT_CLASS(arpad_row_list_parent_class)->dispose(object);
}

static void
arpad_row_list_finalize(GObject *object)
{
    ArpadRowList *self = ARPAD_ROW_LIST(object);

    g_array_unref(self->slots);
    gtk_bitset_unref(self->selection);
    g_object_unref(self->adjustments[0]);
    g_object_unref(self->adjustments[1]);
    G_OBJECT_CLASS(arpad_row_list_parent_class)->finalize(object);
}

static void
arpad_row_list_class_init(ArpadRowListClass *klass)
{
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = arpad_row_list_get_property;
    object_class->set_property = arpad_row_list_set_property;
    object_class->dispose = arpad_row_list_dispose;
    object_class->finalize = arpad_row_list_finalize;
    widget_class->map = arpad_row_list_map;
    widget_class->measure = arpad_row_list_measure;
    widget_class->size_allocate = arpad_row_list_size_allocate;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_object_class_install_property(object_class, PROP_MULTIPLE,
                                    g_param_spec_boolean("multiple", NULL, NULL, FALSE, flags));
    g_object_class_install_property(
        object_class, PROP_SINGLE_CLICK_ACTIVATE,
        g_param_spec_boolean("single-click-activate", NULL, NULL, FALSE, flags));
    gtk_widget_class_set_css_name(widget_class, "listview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LIST);
    arpad_row_list_class_add_input(widget_class);
}

static void
arpad_row_list_init(ArpadRowList *self)
{
    self->slots = g_array_new(FALSE, FALSE, sizeof(ArpadSlot));
    self->selection = gtk_bitset_new_empty();
    self->cursor = self->anchor = self->cursor_position = ARPAD_NO_ROW;
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    arpad_row_list_add_input(self);
}

void
arpad_row_list_queue_update(ArpadRowList *self)
{
    if (self->update_tick == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->update_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), update_rows, NULL, NULL);
}

GtkWidget *
arpad_row_list_show_position(ArpadRowList *self, guint position)
{
    g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(self->items), position);
    const bool selected =
        gtk_bitset_contains(self->selection, arpad_row_list_id_at(self, position));
    ArpadSlot *slot = find_slot(self, position);

    if (slot == NULL)
        slot = find_slot(self, ARPAD_NO_ROW);
    if (slot == NULL)
        slot = add_slot(self);
    slot->position = position;
    set_item(slot->widget, item);
    gtk_widget_show(slot->widget);
    if (selected != ((gtk_widget_get_state_flags(slot->widget) & GTK_STATE_FLAG_SELECTED) != 0)) {
        if (selected)
            gtk_widget_set_state_flags(slot->widget, GTK_STATE_FLAG_SELECTED, FALSE);
        else
            gtk_widget_unset_state_flags(slot->widget, GTK_STATE_FLAG_SELECTED);
        gtk_accessible_update_state(GTK_ACCESSIBLE(slot->widget), GTK_ACCESSIBLE_STATE_SELECTED,
                                    selected, -1);
    }
    return slot->widget;
}

void
arpad_row_list_bind(ArpadRowList *self, ArpadItemList *items, ArpadMakeRow make_row, gpointer data)
{
    self->items = g_object_ref(items);
    self->make_row = make_row;
    self->make_row_data = data;
    g_signal_connect_object(items, "items-changed", G_CALLBACK(items_changed), self,
                            G_CONNECT_SWAPPED);
    items_changed(self);
}

void
arpad_row_list_set_cursor(ArpadRowList *self, guint32 id)
{
    self->cursor = self->anchor = id;
    self->reveal_cursor = true;
    gtk_bitset_remove_all(self->selection);
    if (id != ARPAD_NO_ROW)
        gtk_bitset_add(self->selection, id);
    items_changed(self);
}

guint32
arpad_row_list_get_neighbour(ArpadRowList *self, int rows)
{
    if (self->cursor_position == ARPAD_NO_ROW)
        return rows != 0 ? arpad_row_list_id_at(self, 0) : ARPAD_NO_ROW;
    return arpad_row_list_id_at(self, self->cursor_position + rows);
}

GtkWidget *
arpad_row_list_get_cursor_row(ArpadRowList *self)
{
    if (self->cursor_position == ARPAD_NO_ROW)
        return NULL;
    return adw_bin_get_child(ADW_BIN(arpad_row_list_show_position(self, self->cursor_position)));
}

void
arpad_row_list_scroll_to_top(ArpadRowList *self)
{
    self->reveal_cursor = false;
    gtk_adjustment_set_value(self->adjustments[GTK_ORIENTATION_VERTICAL], 0);
}
