#include "arpad-direction.h"

#include "arpad-template.h"

static GtkAlign
mirror(GtkAlign align)
{
    return align == GTK_ALIGN_START ? GTK_ALIGN_END
           : align == GTK_ALIGN_END ? GTK_ALIGN_START
                                    : align;
}

/* A row's subtitle may be a sum, and a menu's item a result. */
static gboolean
may_show_figures(GtkWidget *label)
{
    return gtk_widget_has_css_class(label, "numeric") ||
           gtk_widget_has_css_class(label, "subtitle") ||
           g_regex_match_simple("^\\PL+$", gtk_label_get_text(GTK_LABEL(label)), 0, 0);
}

/* A text without letters takes its label's direction, and “−4.8” would become “4.8−”. */
static gboolean
widget_realized(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);

    if (GTK_IS_LABEL(widget) && may_show_figures(widget) &&
        gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL) {
        gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
        if (gtk_label_get_justify(GTK_LABEL(widget)) == GTK_JUSTIFY_LEFT)
            gtk_label_set_justify(GTK_LABEL(widget), GTK_JUSTIFY_RIGHT);
        g_object_set(widget, "xalign", 1.0 - gtk_label_get_xalign(GTK_LABEL(widget)), "halign",
                     mirror(gtk_widget_get_halign(widget)), "margin-start",
                     gtk_widget_get_margin_end(widget), "margin-end",
                     gtk_widget_get_margin_start(widget), NULL);
    }
    return TRUE;
}

static void
set_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
}

void
arpad_direction_guard_figures(void)
{
    if (gtk_widget_get_default_direction() != GTK_TEXT_DIR_RTL)
        return;

    g_autoptr(GTypeClass) widgets = g_type_class_ref(GTK_TYPE_WIDGET);

    g_signal_add_emission_hook(g_signal_lookup("realize", G_TYPE_FROM_CLASS(widgets)), 0,
                               widget_realized, NULL, NULL);
}

void
arpad_direction_keep(gpointer widget)
{
    if (gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL)
        arpad_for_each_widget(widget, set_left_to_right);
}
