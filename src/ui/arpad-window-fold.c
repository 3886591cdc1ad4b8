/* The header bar of a narrow window, whose buttons go into the menu and beneath the pages. */
#include "arpad-width.h"
#include "arpad-window-private.h"

enum {
    NARROW_BELOW = 900
};

/* The full header bar must not keep the window from a width at which it folds. */
static void
measure_header(GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
    const ArpadWindow *self = ARPAD_WINDOW(gtk_widget_get_root(bin));

    gtk_widget_measure(self->header_bar, orientation, -1, minimum, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL && !self->narrow)
        *minimum = 0;
}

static int
get_least_width(GtkWidget *widget)
{
    int least = 0;

    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return least;
}

static void
allocate_header(GtkWidget *bin, int width, int height, int baseline)
{
    GtkWidget *header_bar = gtk_widget_get_first_child(bin);

    gtk_widget_allocate(header_bar, MAX(width, get_least_width(header_bar)), height, -1, NULL);
}

static void
fit_width(GtkWidget *widget)
{
    ArpadWindow *self = ARPAD_WINDOW(widget);

    /* With large text the full header may need more. */
    if (!self->narrow)
        self->narrow_below = MAX(NARROW_BELOW, get_least_width(self->header_bar));
    if (self->narrow == (gtk_widget_get_width(widget) < self->narrow_below))
        return;
    self->narrow = !self->narrow;
    if (self->narrow)
        g_menu_prepend_section(self->main_menu, NULL, self->narrow_menu);
    else
        g_menu_remove(self->main_menu, 0);
    gtk_widget_set_visible(self->open_button, !self->narrow);
    gtk_widget_set_visible(self->wide_buttons, !self->narrow);
    gtk_widget_set_visible(self->switcher, !self->narrow);
    adw_view_switcher_bar_set_stack(self->switcher_bar, self->narrow ? self->pages : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->switcher_bar), self->narrow);
}

void
arpad_window_fold_with_width(ArpadWindow *self)
{
    gtk_widget_set_layout_manager(gtk_widget_get_parent(self->header_bar),
                                  gtk_custom_layout_new(NULL, measure_header, allocate_header));
    arpad_watch_width(self, fit_width);
}
