#include "arpad-help-window.h"

#include "arpad-direction.h"
#include "arpad-manual.h"
#include "arpad-template.h"
#include "arpad-width.h"

#define FOLDER "/app/arpad/Arpad/help/"
#define FIRST_PAGE "manual.md"

enum {
    NARROW_BELOW = 600,
    NARROW_COLUMNS = 2,
    LEAST_IN_SIGHT = 24, /* pixels of a block */
};

/* A page that was left by a link. */
typedef struct {
    char *page;
    double scrolled;
} Visit;

struct _ArpadHelpWindow {
    AdwWindow parent_instance;

    GtkScrolledWindow *scrolled;
    GtkBox *blocks;

    GStrv pages;
    char *page;
    GArray *visits;
    bool narrow;

    /* Where to scroll to, once the page is laid out. */
    GtkWidget *heading;
    double offset;
    guint tick;
};

G_DEFINE_FINAL_TYPE(ArpadHelpWindow, arpad_help_window, ADW_TYPE_WINDOW)

static gboolean follow_link(GtkLabel *label, const char *target, ArpadHelpWindow *self);

static void
clear_visit(gpointer visit)
{
    g_free(((Visit *)visit)->page);
}

static GtkWidget *
new_label(ArpadHelpWindow *self, const ArpadBlock *block)
{
    static const char *const styles[][3] = {
        [ARPAD_BLOCK_TITLE] = { "title-1" },
        [ARPAD_BLOCK_HEADING] = { "title-3" },
        [ARPAD_BLOCK_CODE] = { "monospace", "card" },
        [ARPAD_BLOCK_HEAD_CELL] = { "heading" },
        [ARPAD_BLOCK_CELL] = { NULL },
    };
    GtkWidget *label = g_object_new(
        GTK_TYPE_LABEL, "label", block->markup, "use-markup", TRUE, "wrap", TRUE, "wrap-mode",
        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, "selectable",
        block->kind == ARPAD_BLOCK_CODE, "css-classes", styles[block->kind], NULL);

    g_signal_connect(label, "activate-link", G_CALLBACK(follow_link), self);
    return label;
}

static void
add_block(ArpadHelpWindow *self, const ArpadBlock *block, GtkWidget *label)
{
    if (block->kind >= ARPAD_BLOCK_HEAD_CELL) {
        if (block->row == 0 && block->column == 0)
            gtk_box_append(self->blocks, gtk_grid_new());
        gtk_grid_attach(GTK_GRID(gtk_widget_get_last_child(GTK_WIDGET(self->blocks))), label,
                        (int)block->column, (int)block->row, 1, 1);
    } else if (block->kind == ARPAD_BLOCK_ITEM) {
        GtkWidget *item = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
        g_autofree char *mark =
            block->number > 0 ? g_strdup_printf("%u.", block->number) : g_strdup("•");

        gtk_box_append(GTK_BOX(item),
                       g_object_new(GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL));
        gtk_box_append(GTK_BOX(item), label);
        gtk_box_append(self->blocks, item);
    } else {
        gtk_box_append(self->blocks, label);
    }
}

static gboolean
scroll(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ArpadHelpWindow *self = ARPAD_HELP_WINDOW(widget);
    graphene_rect_t bounds;

    if (gtk_widget_get_width(gtk_widget_get_first_child(GTK_WIDGET(self->blocks))) == 0)
        return G_SOURCE_CONTINUE;
    if (self->heading != NULL &&
        gtk_widget_compute_bounds(self->heading, GTK_WIDGET(self->blocks), &bounds))
        self->offset = bounds.origin.y;
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scrolled), self->offset);
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

/* At the heading of that anchor or, if there is none, at the offset. */
static void
show_page(ArpadHelpWindow *self, const char *page, const char *anchor, double offset)
{
    g_autofree char *path = g_strconcat(FOLDER, page, NULL);
    g_autoptr(GBytes) text = g_resources_lookup_data(path, 0, NULL);
    g_autoptr(GArray) blocks =
        arpad_manual_read(g_bytes_get_data(text, NULL), (const char *const *)self->pages);

    if (self->narrow)
        arpad_manual_fold_tables(blocks, NARROW_COLUMNS);
    g_free(self->page);
    self->page = g_path_get_basename(path);
    self->heading = NULL;
    self->offset = offset;
    gtk_widget_grab_focus(GTK_WIDGET(self->scrolled));
    arpad_empty_box(self->blocks);
    for (guint i = 0; i < blocks->len; i++) {
        const ArpadBlock *block = &g_array_index(blocks, ArpadBlock, i);
        GtkWidget *label = new_label(self, block);

        add_block(self, block, label);
        if (g_strcmp0(block->anchor, anchor) == 0)
            self->heading = label;
    }
    /* The manual is in English. */
    arpad_direction_keep(self->blocks);
    if (self->tick == 0)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll, NULL, NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "help.back", self->visits->len > 0);
}

static gboolean
follow_link(GtkLabel *label, const char *target, ArpadHelpWindow *self)
{
    /* The label goes with the page, but GTK is not done with it. */
    g_idle_add_once(g_object_unref, g_object_ref(label));

    g_auto(GStrv) parts = g_strsplit(target, "#", 2);
    const Visit visit = {
        g_strdup(self->page),
        gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scrolled)),
    };

    g_array_append_val(self->visits, visit);
    show_page(self, *parts[0] != '\0' ? parts[0] : visit.page, parts[1] != NULL ? parts[1] : "", 0);
    return GDK_EVENT_STOP;
}

static void
go_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadHelpWindow *self = ARPAD_HELP_WINDOW(widget);
    const Visit *last = &g_array_index(self->visits, Visit, self->visits->len - 1);
    g_autofree char *page = g_strdup(last->page);
    const double scrolled = last->scrolled;

    g_array_set_size(self->visits, self->visits->len - 1);
    show_page(self, page, "", scrolled);
}

/* From the page itself, Tab goes to the first link in sight, and not back to the page's top. */
static gboolean
key_pressed(ArpadHelpWindow *self, guint key)
{
    if (key != GDK_KEY_Tab || !gtk_widget_is_focus(GTK_WIDGET(self->scrolled)))
        return GDK_EVENT_PROPAGATE;
    for (GtkWidget *block = gtk_widget_get_first_child(GTK_WIDGET(self->blocks)); block != NULL;
         block = gtk_widget_get_next_sibling(block)) {
        graphene_rect_t bounds;

        if (gtk_widget_compute_bounds(block, GTK_WIDGET(self->scrolled), &bounds) &&
            bounds.origin.y + bounds.size.height > LEAST_IN_SIGHT &&
            gtk_widget_child_focus(block, GTK_DIR_TAB_FORWARD))
            return GDK_EVENT_STOP;
    }
    return GDK_EVENT_PROPAGATE;
}

static void
fit_width(GtkWidget *widget)
{
    ArpadHelpWindow *self = ARPAD_HELP_WINDOW(widget);

    if (self->narrow == (gtk_widget_get_width(widget) < NARROW_BELOW))
        return;
    self->narrow = !self->narrow;
    show_page(self, self->page, "",
              gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(self->scrolled)));
}

static void
arpad_help_window_finalize(GObject *object)
{
    ArpadHelpWindow *self = ARPAD_HELP_WINDOW(object);

    g_strfreev(self->pages);
    g_free(self->page);
    g_array_unref(self->visits);
    G_OBJECT_CLASS(arpad_help_window_parent_class)->finalize(object);
}

static void
arpad_help_window_class_init(ArpadHelpWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_help_window_finalize;
    arpad_template_install(klass, "arpad-help-window");
    gtk_widget_class_bind_template_child(widget_class, ArpadHelpWindow, scrolled);
    gtk_widget_class_bind_template_child(widget_class, ArpadHelpWindow, blocks);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_install_action(widget_class, "help.back", NULL, go_back);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "help.back",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
arpad_help_window_init(ArpadHelpWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pages = g_resources_enumerate_children(FOLDER, 0, NULL);
    self->visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    g_array_set_clear_func(self->visits, clear_visit);
    arpad_watch_width(self, fit_width);
    show_page(self, FIRST_PAGE, "", 0);
}

void
arpad_help_window_show(GtkApplication *application)
{
    const GList *link = gtk_application_get_windows(application);

    while (link != NULL && !ARPAD_IS_HELP_WINDOW(link->data))
        link = link->next;
    gtk_window_present(
        link != NULL ? link->data
                     : g_object_new(ARPAD_TYPE_HELP_WINDOW, "application", application, NULL));
}
