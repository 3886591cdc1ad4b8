#include "arpad-fold-box.h"

enum {
    SPACING = 8,
    USUAL_TEXT = 15 * PANGO_SCALE, /* 11 points, rounded up to pixels */
};

struct _ArpadFoldBox {
    GtkWidget parent_instance;

    int threshold;
};

typedef struct {
    GtkWidget *child[2];
    int width[2];
    int height[2];
    gboolean folded;
} Plan;

G_DEFINE_FINAL_TYPE(ArpadFoldBox, arpad_fold_box, GTK_TYPE_WIDGET)

static int
get_threshold(GtkWidget *widget)
{
    const int text = pango_font_description_get_size(
        pango_context_get_font_description(gtk_widget_get_pango_context(widget)));

    return ARPAD_FOLD_BOX(widget)->threshold * MAX(text, USUAL_TEXT) / USUAL_TEXT;
}

static Plan
make_plan(GtkWidget *widget, int width)
{
    Plan plan = { { gtk_widget_get_first_child(widget), gtk_widget_get_last_child(widget) } };
    int least[2];

    for (int i = 0; i < 2; i++)
        gtk_widget_measure(plan.child[i], GTK_ORIENTATION_HORIZONTAL, -1, &least[i], NULL, NULL,
                           NULL);

    const int room = width - SPACING;

    /* A second child that is hidden leaves its half empty, and takes no line of its own. */
    plan.folded = width < get_threshold(widget) || room < least[0] + least[1];
    plan.width[1] = plan.folded ? width : CLAMP(room / 2, least[1], room - least[0]);
    plan.width[0] = plan.folded ? width : room - plan.width[1];
    for (int i = 0; i < 2; i++)
        gtk_widget_measure(plan.child[i], GTK_ORIENTATION_VERTICAL, MAX(plan.width[i], least[i]),
                           &plan.height[i], NULL, NULL, NULL);
    return plan;
}

static void
arpad_fold_box_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        const Plan plan = make_plan(widget, for_size < 0 ? G_MAXINT16 : for_size);

        *minimum = *natural = plan.folded && plan.height[1] > 0
                                  ? plan.height[0] + SPACING + plan.height[1]
                                  : MAX(plan.height[0], plan.height[1]);
        return;
    }

    *minimum = 0;
    *natural = -SPACING;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0;
        int wanted = 0;

        gtk_widget_measure(child, orientation, -1, &least, &wanted, NULL, NULL);
        *minimum = MAX(*minimum, least);
        *natural += SPACING + wanted;
    }
}

static void
arpad_fold_box_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const Plan plan = make_plan(widget, width);
    const gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;

    for (int i = 0; i < 2; i++) {
        const GtkAllocation place = {
            .x = i != mirrored ? width - plan.width[i] : 0,
            .y = plan.folded ? i * (plan.height[0] + SPACING) : 0,
            .width = plan.width[i],
            .height = plan.folded ? plan.height[i] : height,
        };

        gtk_widget_size_allocate(plan.child[i], &place, -1);
    }
}

static GtkSizeRequestMode
arpad_fold_box_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
arpad_fold_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    ARPAD_FOLD_BOX(object)->threshold = g_value_get_int(value);
}

static void
arpad_fold_box_dispose(GObject *object)
{
    GtkWidget *child = NULL;

    while ((child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(arpad_fold_box_parent_class)->dispose(object);
}

static void
arpad_fold_box_class_init(ArpadFoldBoxClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = arpad_fold_box_set_property;
    object_class->dispose = arpad_fold_box_dispose;
    widget_class->measure = arpad_fold_box_measure;
    widget_class->size_allocate = arpad_fold_box_size_allocate;
    widget_class->get_request_mode = arpad_fold_box_get_request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_int("threshold", NULL, NULL, 0, G_MAXINT, 0,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
arpad_fold_box_init(ArpadFoldBox *self)
{
}
