#include "arpad-confirm-bar.h"

#include "arpad-template.h"

enum {
    GAP = 6,
    TITLE_GAP = 12,
};

typedef enum {
    PART_CANCEL,
    PART_TITLE,
    PART_OTHER,
    PART_CONFIRM,
    N_PARTS
} Part;

struct _ArpadConfirmBar {
    AdwBin parent_instance;

    GtkBox *lines;
    GtkWidget *parts[N_PARTS];
};

typedef struct {
    GtkAllocation places[N_PARTS];
    int height;
    int least_width;
    int line_width; /* of all on one line */
} Plan;

G_DEFINE_FINAL_TYPE(ArpadConfirmBar, arpad_confirm_bar, ADW_TYPE_BIN)

static ArpadConfirmBar *
get_bar(GtkWidget *lines)
{
    return ARPAD_CONFIRM_BAR(gtk_widget_get_ancestor(lines, ARPAD_TYPE_CONFIRM_BAR));
}

static int
get_height(GtkWidget *part, int width)
{
    int height = 0;

    gtk_widget_measure(part, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    return height;
}

static Plan
make_plan(const ArpadConfirmBar *self, int width)
{
    int least[N_PARTS] = { 0 };
    int wanted[N_PARTS] = { 0 };
    int line = 0;

    for (Part part = 0; part < N_PARTS; part++) {
        if (self->parts[part] == NULL)
            continue;
        gtk_widget_measure(self->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, &least[part],
                           &wanted[part], NULL, NULL);
        line = MAX(line, get_height(self->parts[part], wanted[part]));
    }

    const int other = self->parts[PART_OTHER] != NULL ? wanted[PART_OTHER] + GAP : 0;
    const int ends = wanted[PART_CANCEL] + wanted[PART_CONFIRM];
    Plan plan = {
        .least_width = MAX(ends + GAP, least[PART_TITLE] + other),
        .line_width = ends + other + wanted[PART_TITLE] + 2 * TITLE_GAP,
        .height = line,
    };
    GtkAllocation *title = &plan.places[PART_TITLE];

    width = MAX(width, plan.least_width);
    for (Part part = 0; part < N_PARTS; part++)
        plan.places[part] = (GtkAllocation){ 0, 0, wanted[part], line };
    plan.places[PART_CONFIRM].x = width - wanted[PART_CONFIRM];
    plan.places[PART_OTHER].x = plan.places[PART_CONFIRM].x - other;
    if (width >= plan.line_width) {
        title->x = CLAMP((width - title->width) / 2, wanted[PART_CANCEL] + TITLE_GAP,
                         plan.places[PART_OTHER].x - TITLE_GAP - title->width);
        return plan;
    }

    const bool other_below = width < ends + GAP + other;

    title->y = line + GAP;
    title->width = other_below ? width - other : width;
    title->height = MAX(get_height(self->parts[PART_TITLE], title->width), other_below ? line : 0);
    if (other_below)
        plan.places[PART_OTHER] =
            (GtkAllocation){ width - wanted[PART_OTHER], title->y, wanted[PART_OTHER], line };
    plan.height = title->y + title->height;
    return plan;
}

static GtkSizeRequestMode
get_request_mode(GtkWidget *lines)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *lines, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
    const bool across = orientation == GTK_ORIENTATION_HORIZONTAL;
    const Plan plan = make_plan(get_bar(lines), across || for_size < 0 ? G_MAXINT16 : for_size);

    *minimum = across ? plan.least_width : plan.height;
    *natural = across ? plan.line_width : plan.height;
}

static void
allocate(GtkWidget *lines, int width, int height, int baseline)
{
    const ArpadConfirmBar *self = get_bar(lines);
    Plan plan = make_plan(self, width);

    for (Part part = 0; part < N_PARTS; part++) {
        GtkAllocation *place = &plan.places[part];

        if (gtk_widget_get_direction(lines) == GTK_TEXT_DIR_RTL)
            place->x = width - place->x - place->width;
        if (self->parts[part] != NULL)
            gtk_widget_size_allocate(self->parts[part], place, -1);
    }
}

/* A property's id is its part. */
static void
arpad_confirm_bar_set_property(GObject *object, guint part, const GValue *value, GParamSpec *pspec)
{
    ArpadConfirmBar *self = ARPAD_CONFIRM_BAR(object);

    self->parts[part] = g_value_get_object(value);
    gtk_box_append(self->lines, self->parts[part]);
}

static void
arpad_confirm_bar_class_init(ArpadConfirmBarClass *klass)
{
    const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = arpad_confirm_bar_set_property;
    g_object_class_install_property(
        object_class, PART_OTHER, g_param_spec_object("other", NULL, NULL, GTK_TYPE_WIDGET, flags));
    g_object_class_install_property(
        object_class, PART_CONFIRM,
        g_param_spec_object("confirm", NULL, NULL, GTK_TYPE_WIDGET, flags));
    /* It is styled as one, but an AdwHeaderBar's height does not follow its width. */
    gtk_widget_class_set_css_name(widget_class, "headerbar");
    arpad_template_install(klass, "arpad-confirm-bar");
    gtk_widget_class_bind_template_child(widget_class, ArpadConfirmBar, lines);
}

static void
arpad_confirm_bar_init(ArpadConfirmBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->parts[PART_CANCEL] = gtk_widget_get_first_child(GTK_WIDGET(self->lines));
    self->parts[PART_TITLE] = gtk_widget_get_last_child(GTK_WIDGET(self->lines));
    gtk_widget_set_layout_manager(GTK_WIDGET(self->lines),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}
