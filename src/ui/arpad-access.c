#include "arpad-access.h"

#include "arpad-template.h"

/* A relation would come before the name. */
static void
name_outright(gpointer widget, const char *name)
{
    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    arpad_set_name(widget, name);
}

static void
describe_choice(GtkDropDown *drop_down)
{
    GtkStringObject *choice = gtk_drop_down_get_selected_item(drop_down);

    gtk_accessible_update_property(
        GTK_ACCESSIBLE(gtk_widget_get_first_child(GTK_WIDGET(drop_down))),
        GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
        choice != NULL ? gtk_string_object_get_string(choice) : "", -1);
}

/* The items' class is private to GTK, but has the text as a property. */
static void
name_item(GtkWidget *item)
{
    g_autofree char *text = NULL;
    g_autofree char *markup = NULL;
    g_autofree char *name = NULL;

    if (!GTK_IS_ACTIONABLE(item) ||
        g_object_class_find_property(G_OBJECT_GET_CLASS(item), "text") == NULL)
        return;
    g_object_get(item, "text", &text, NULL);
    markup = g_markup_escape_text(text, -1);
    if (pango_parse_markup(markup, -1, '_', NULL, &name, NULL, NULL))
        name_outright(item, name);
}

static void
name_button(GtkWidget *widget)
{
    if (!GTK_IS_BUTTON(widget))
        return;

    GtkWidget *child = gtk_button_get_child(GTK_BUTTON(widget));

    if (GTK_IS_LABEL(child))
        name_outright(widget, gtk_label_get_text(GTK_LABEL(child)));
    else if (gtk_widget_get_tooltip_text(widget) != NULL)
        arpad_set_name(widget, gtk_widget_get_tooltip_text(widget));
}

static void
name_items(GtkWidget *popover)
{
    arpad_for_each_widget(popover, name_item);
}

void
arpad_set_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* The button within it is what takes the focus. */
void
arpad_name_drop_down(gpointer drop_down, const char *name)
{
    name_outright(drop_down, name);
    name_outright(gtk_widget_get_first_child(drop_down), name);
    describe_choice(drop_down);
    g_signal_connect(drop_down, "notify::selected-item", G_CALLBACK(describe_choice), NULL);
}

void
arpad_name_menu_items(GtkPopover *popover)
{
    g_signal_connect_after(popover, "show", G_CALLBACK(name_items), NULL);
}

void
arpad_name_buttons(GtkWidget *top)
{
    arpad_for_each_widget(top, name_button);
}
