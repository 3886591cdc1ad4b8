#include "arpad-game-side.h"

enum {
    SPACING = 6
};

struct _ArpadGameSide {
    GtkBox parent_instance;
};

typedef struct {
    GtkWidget *widget;
    GtkAllocation place;
} Part;

typedef struct {
    Part name;
    Part note;
    Part change;
} Plan;

G_DEFINE_FINAL_TYPE(ArpadGameSide, arpad_game_side, GTK_TYPE_BOX)

static int
natural_width(GtkWidget *widget)
{
    int width = 0;

    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    return width;
}

static Part
make_part(GtkWidget *widget, int x, int y, int width)
{
    Part part = { widget, { x, y, width } };

    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &part.place.height, NULL, NULL,
                       NULL);
    return part;
}

static int
bottom(const Part *part)
{
    return part->place.y + part->place.height;
}

static Plan
make_plan(GtkWidget *side, int width)
{
    GtkWidget *name = gtk_widget_get_first_child(side);
    GtkWidget *second = gtk_widget_get_next_sibling(name);
    GtkWidget *third = gtk_widget_get_last_child(side);
    const bool note_first = gtk_widget_get_hexpand(second);
    GtkWidget *note = note_first ? second : third;
    GtkWidget *change = note_first ? third : second;
    const int own = natural_width(change);
    const int rest = own > 0 ? width - own - SPACING : width;
    Plan plan = { make_part(name, 0, 0, width) };

    if (natural_width(note) > rest) {
        plan.change = make_part(change, 0, bottom(&plan.name), MAX(width, own));
        plan.note = make_part(note, 0, bottom(&plan.change), width);
    } else {
        const bool note_left = note_first != (gtk_widget_get_direction(side) == GTK_TEXT_DIR_RTL);

        plan.change = make_part(change, note_left ? width - own : 0, bottom(&plan.name), own);
        plan.note = make_part(note, note_left ? 0 : width - rest, bottom(&plan.name), rest);
    }
    return plan;
}

static GtkSizeRequestMode
get_request_mode(GtkWidget *side)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *side, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        gtk_widget_measure(gtk_widget_get_first_child(side), orientation, -1, minimum, NULL, NULL,
                           NULL);
    } else {
        const Plan plan = make_plan(side, for_size < 0 ? G_MAXINT16 : for_size);

        *minimum = MAX(bottom(&plan.note), bottom(&plan.change));
    }
    *natural = *minimum;
}

static void
allocate(GtkWidget *side, int width, int height, int baseline)
{
    const Plan plan = make_plan(side, width);

    gtk_widget_size_allocate(plan.name.widget, &plan.name.place, -1);
    gtk_widget_size_allocate(plan.note.widget, &plan.note.place, -1);
    gtk_widget_size_allocate(plan.change.widget, &plan.change.place, -1);
}

static void
arpad_game_side_class_init(ArpadGameSideClass *klass)
{
}

static void
arpad_game_side_init(ArpadGameSide *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}
