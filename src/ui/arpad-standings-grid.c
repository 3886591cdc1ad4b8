#include "arpad-standings-grid.h"

#include "arpad-access.h"
#include "arpad-item-row.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

/* What the names get beyond their least, in pixels: with all columns, and once some must go. */
enum {
    TIGHT_NAMES = 30,
    EASY_NAMES = 90,
};

enum {
    MOST_SPACING = 14
};

typedef struct {
    GtkWidget *button;
    GtkLabel *label;
    const char *meaning;
} Column;

struct _ArpadStandingsGrid {
    GtkBox parent_instance;

    GtkBox *heads;
    ArpadRowList *list;

    ArpadStandingsTable *table;
    Column columns[ARPAD_N_STANDINGS_COLUMNS];
    int room;
};

/* The least width of a head in its own small characters: room for any usual figure beneath it. */
static const int widths[ARPAD_N_STANDINGS_COLUMNS] = {
    [ARPAD_STANDINGS_NAME] = 8,   [ARPAD_STANDINGS_RATING] = 6,
    [ARPAD_STANDINGS_K] = 3,      [ARPAD_STANDINGS_EXPECTED] = 8,
    [ARPAD_STANDINGS_CHANGE] = 7, [ARPAD_STANDINGS_NEW_RATING] = 7,
    [ARPAD_STANDINGS_SINCE] = 7,  [ARPAD_STANDINGS_WINS] = 3,
    [ARPAD_STANDINGS_DRAWS] = 3,  [ARPAD_STANDINGS_LOSSES] = 3,
    [ARPAD_STANDINGS_PEAK] = 7,   [ARPAD_STANDINGS_LAST_PLAYED] = 12,
};

#define COLUMN(name) (1U << ARPAD_STANDINGS_##name)

/* The sets of columns that go, in turn. The one that the rows are sorted by stays. */
static const guint tournament_losses[] = {
    COLUMN(K), COLUMN(GAMES), COLUMN(EXPECTED), COLUMN(PERFORMANCE), COLUMN(RATING), COLUMN(CHANGE),
    0,
};
static const guint ladder_losses[] = {
    COLUMN(K),
    COLUMN(EXPECTED),
    COLUMN(PERFORMANCE),
    COLUMN(POINTS),
    COLUMN(RATING) | COLUMN(CHANGE),
    COLUMN(LAST_PLAYED),
    COLUMN(PEAK),
    COLUMN(WINS) | COLUMN(DRAWS) | COLUMN(LOSSES),
    COLUMN(GAMES),
    COLUMN(SINCE),
    0,
};

G_DEFINE_FINAL_TYPE(ArpadStandingsGrid, arpad_standings_grid, GTK_TYPE_BOX)

static GtkWidget *
make_cell(ArpadStandingsColumn column)
{
    const bool name = column == ARPAD_STANDINGS_NAME;
    GtkWidget *cell =
        g_object_new(GTK_TYPE_LABEL, "xalign", name ? 0.0 : 1.0, "hexpand", name, NULL);

    gtk_widget_add_css_class(cell, "numeric");
    if (name)
        g_object_set(cell, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
    return cell;
}

static void
measure_row(GtkWidget *row, GtkOrientation orientation, int for_size, int *minimum, int *natural,
            int *minimum_baseline, int *natural_baseline)
{
    *minimum = 0;
    for (GtkWidget *cell = gtk_widget_get_first_child(row);
         cell != NULL && orientation == GTK_ORIENTATION_VERTICAL;
         cell = gtk_widget_get_next_sibling(cell)) {
        int height = 0;

        gtk_widget_measure(cell, orientation, -1, &height, NULL, NULL, NULL);
        *minimum = MAX(*minimum, height);
    }
    *natural = *minimum;
}

/* A screen reader says each figure with what it means. */
static void
name_row(const ArpadStandingsGrid *self, GtkWidget *row)
{
    g_autoptr(GString) name = g_string_new(NULL);
    ArpadStandingsColumn column = 0;

    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell), column++) {
        const char *text = gtk_label_get_text(GTK_LABEL(cell));

        if (!gtk_widget_get_visible(cell) || *text == '\0')
            continue;
        if (name->len > 0)
            g_string_append(name, ", ");
        if (column != ARPAD_STANDINGS_NAME)
            g_string_append_printf(name, "%s ", self->columns[column].meaning);
        g_string_append(name, text);
    }
    arpad_set_name(gtk_widget_get_parent(row), name->str);
}

/* Each cell goes under its head. A figure that is wider reaches left, and is never cut. */
static void
allocate_row(GtkWidget *row, int width, int height, int baseline)
{
    const ArpadStandingsGrid *self =
        ARPAD_STANDINGS_GRID(gtk_widget_get_ancestor(row, ARPAD_TYPE_STANDINGS_GRID));
    const Column *column = self->columns;

    for (GtkWidget *cell = gtk_widget_get_first_child(row); cell != NULL;
         cell = gtk_widget_get_next_sibling(cell), column++) {
        GtkAllocation place;
        int least = 0;

        if (!gtk_widget_get_visible(cell))
            continue;
        gtk_widget_get_allocation(column->button, &place);
        gtk_widget_measure(cell, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
        place = (GtkAllocation){ place.x - MAX(least - place.width, 0), 0, MAX(least, place.width),
                                 height };
        gtk_widget_size_allocate(cell, &place, -1);
    }
    name_row(self, row);
}

static GtkWidget *
make_row(gpointer data)
{
    ArpadStandingsGrid *self = data;
    GtkWidget *row = g_object_new(ARPAD_TYPE_ITEM_ROW, NULL);

    gtk_widget_set_layout_manager(row, gtk_custom_layout_new(NULL, measure_row, allocate_row));
    for (int column = 0; column < ARPAD_N_STANDINGS_COLUMNS; column++) {
        GtkWidget *cell = make_cell(column);

        if (column == ARPAD_STANDINGS_CHANGE || column == ARPAD_STANDINGS_MOVEMENT ||
            column == ARPAD_STANDINGS_SINCE)
            g_signal_connect(cell, "notify::label", G_CALLBACK(arpad_colour_by_sign), NULL);
        if (column == ARPAD_STANDINGS_NEW_RATING)
            gtk_widget_add_css_class(cell, "heading");
        arpad_follow(cell, "visible", self->columns[column].button, "visible");
        arpad_item_row_bind(row, arpad_standings_column_get_id(column), cell, "label");
        gtk_box_append(GTK_BOX(row), cell);
    }
    return row;
}

/* Returns the width that is left over. */
static int
show_columns(ArpadStandingsGrid *self, guint shown)
{
    int least = 0;

    for (int i = 0; i < ARPAD_N_STANDINGS_COLUMNS; i++)
        gtk_widget_set_visible(self->columns[i].button, (shown & 1U << i) != 0);
    gtk_widget_measure(GTK_WIDGET(self->heads), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                       NULL);
    return self->room - least;
}

static void
fit_columns(ArpadStandingsGrid *self, guint shown, const guint *losses)
{
    gtk_box_set_spacing(self->heads, 0);

    int spare = show_columns(self, shown);

    for (int wanted = TIGHT_NAMES; spare < wanted && *losses != 0; wanted = EASY_NAMES) {
        shown &= ~*losses++ | 1U << arpad_standings_table_get_view(self->table).column;
        spare = show_columns(self, shown);
    }
    gtk_box_set_spacing(self->heads,
                        CLAMP((spare - EASY_NAMES) / ARPAD_N_STANDINGS_COLUMNS, 0, MOST_SPACING));
}

static void
show_heads(ArpadStandingsGrid *self)
{
    const ArpadStandingsView view = arpad_standings_table_get_view(self->table);
    int shown = 0;
    int method = 0;

    g_object_get(self->table, "columns", &shown, "method", &method, NULL);
    for (ArpadStandingsColumn i = 0; i <= ARPAD_STANDINGS_LAST_PLAYED; i++) {
        Column *column = &self->columns[i];
        const char *meaning = arpad_standings_column_get_meaning(i, method);
        g_autofree char *tooltip = g_strdup_printf(_("Sort by %s"), meaning);
        const bool rising =
            (i == ARPAD_STANDINGS_RANK || i == ARPAD_STANDINGS_NAME) != view.reversed;
        g_autofree char *head = g_strconcat(arpad_standings_column_get_head(i, method),
                                            view.column != i ? NULL
                                            : rising         ? " ▴"
                                                             : " ▾",
                                            NULL);

        column->meaning = meaning;
        gtk_label_set_text(column->label, head);
        gtk_widget_set_tooltip_text(column->button, tooltip);
        arpad_set_name(column->button, tooltip);
        arpad_set_css_class(column->label, "dim-label", view.column != i);
    }
    fit_columns(self, shown, method == ARPAD_METHOD_LADDER ? ladder_losses : tournament_losses);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->list)); row != NULL;
         row = gtk_widget_get_next_sibling(row))
        gtk_widget_queue_allocate(gtk_widget_get_first_child(row));
}

static void
head_clicked(ArpadStandingsGrid *self, GtkWidget *button)
{
    ArpadStandingsView view = arpad_standings_table_get_view(self->table);
    ArpadStandingsColumn column = 0;

    while (self->columns[column].button != button)
        column++;
    view.reversed = view.column == column && !view.reversed;
    view.column = column;
    arpad_standings_table_set_view(self->table, view);
    arpad_row_list_scroll_to_top(self->list);
    show_heads(self);
}

static void
arpad_standings_grid_class_init(ArpadStandingsGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ARPAD_TYPE_ROW_LIST);
    arpad_template_install(klass, "arpad-standings-grid");
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsGrid, heads);
    gtk_widget_class_bind_template_child(widget_class, ArpadStandingsGrid, list);
}

static void
arpad_standings_grid_init(ArpadStandingsGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->room = G_MAXINT;
    for (int i = 0; i < ARPAD_N_STANDINGS_COLUMNS; i++) {
        Column *column = &self->columns[i];

        column->label = GTK_LABEL(make_cell(i));
        column->button =
            g_object_new(GTK_TYPE_BUTTON, "child", column->label, "has-frame", FALSE, NULL);
        gtk_widget_add_css_class(GTK_WIDGET(column->label), "caption-heading");
        gtk_label_set_width_chars(column->label, widths[i]);
        gtk_box_append(self->heads, column->button);
        g_signal_connect_swapped(column->button, "clicked", G_CALLBACK(head_clicked), self);
    }
}

void
arpad_standings_grid_bind(ArpadStandingsGrid *self, ArpadStandingsTable *table)
{
    self->table = table;
    g_signal_connect_object(table, "notify::columns", G_CALLBACK(show_heads), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(table, "notify::method", G_CALLBACK(show_heads), self,
                            G_CONNECT_SWAPPED);
    show_heads(self);
    arpad_row_list_bind(self->list, arpad_standings_table_get_items(table), make_row, self);
}

ArpadRowList *
arpad_standings_grid_get_list(ArpadStandingsGrid *self)
{
    return self->list;
}

void
arpad_standings_grid_set_room(ArpadStandingsGrid *self, int width)
{
    self->room = width;
    show_heads(self);
}

bool
arpad_standings_grid_has_column(const ArpadStandingsGrid *self, ArpadStandingsColumn column)
{
    return gtk_widget_get_visible(self->columns[column].button);
}
