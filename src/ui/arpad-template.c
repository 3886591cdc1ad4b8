#include "arpad-template.h"

#include "arpad-access.h"
#include "arpad-item.h"

#include <adwaita.h>

static void
hide_if_empty(GtkLabel *label)
{
    gtk_widget_set_visible(GTK_WIDGET(label), *gtk_label_get_text(label) != '\0');
}

/* “1600 · expected 0.64” is wrapped at its dot. */
static void
keep_figures_with_words(GtkLabel *label)
{
    const char *text = gtk_label_get_text(label);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    for (const char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        const char *before = g_utf8_find_prev_char(text, space);

        if (before == NULL || g_str_has_prefix(before, "·") ||
            !(g_ascii_isdigit(space[1]) || g_str_has_prefix(space, " →")))
            continue;

        PangoAttribute *joined = pango_attr_allow_breaks_new(FALSE);

        joined->start_index = before - text;
        joined->end_index = g_utf8_next_char(space + 1) - text;
        pango_attr_list_change(attributes, joined);
    }
    gtk_label_set_attributes(label, attributes);
}

static void
build_menu(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_menu_model(button) != NULL)
        return;
    gtk_menu_button_set_menu_model(button, menu);
    arpad_name_menu_items(gtk_menu_button_get_popover(button));
}

void
arpad_template_install(gpointer klass, const char *name)
{
    g_autofree char *path = g_strdup_printf("/app/arpad/Arpad/%s.ui", name);

    gtk_widget_class_set_template_from_resource(klass, path);
    gtk_widget_class_bind_template_callback(klass, arpad_colour_by_sign);
    gtk_widget_class_bind_template_callback(klass, hide_if_empty);
    gtk_widget_class_bind_template_callback(klass, keep_figures_with_words);
}

void
arpad_follow(gpointer target, const char *target_property, gpointer source,
             const char *source_property)
{
    g_object_bind_property(source, source_property, target, target_property, G_BINDING_SYNC_CREATE);
}

void
arpad_follow_or_hide(GtkLabel *label, gpointer source, const char *source_property)
{
    arpad_follow(label, "label", source, source_property);
    g_signal_connect(label, "notify::label", G_CALLBACK(hide_if_empty), NULL);
    hide_if_empty(label);
}

void
arpad_colour_by_sign(GtkLabel *label)
{
    const char *text = gtk_label_get_text(label);

    arpad_set_css_class(label, "success", g_str_has_prefix(text, "+"));
    arpad_set_css_class(label, "error", g_str_has_prefix(text, "−"));
}

void
arpad_for_each_widget(GtkWidget *top, void (*visit)(GtkWidget *))
{
    g_auto(GQueue) queue = G_QUEUE_INIT;

    for (GtkWidget *widget = top; widget != NULL; widget = g_queue_pop_head(&queue)) {
        visit(widget);
        for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
             child = gtk_widget_get_next_sibling(child))
            g_queue_push_tail(&queue, child);
    }
}

void
arpad_empty_box(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box))) != NULL;)
        gtk_box_remove(box, child);
}

void
arpad_trim_list_box(GtkListBox *list, guint kept)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, (int)kept)) != NULL;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

void
arpad_add_arrow(gpointer row)
{
    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}

void
arpad_set_css_class(gpointer widget, const char *name, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void
arpad_set_action_enabled(gpointer map, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

void
arpad_show_with_item(gpointer widget, gpointer item, GCallback show)
{
    g_signal_connect_object(item, "moved", show, widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(arpad_item_get_document(item), "changed", show, widget,
                            G_CONNECT_SWAPPED);
    ((void (*)(gpointer))show)(widget);
}

bool
arpad_needs_filling(gpointer widget, gpointer item, ArpadFilling *last)
{
    const ArpadFilling now = { arpad_document_get_revision(arpad_item_get_document(item)),
                               arpad_item_get_spot(item).player };

    if (!gtk_widget_get_mapped(widget) ||
        (now.revision == last->revision && now.player == last->player))
        return false;
    *last = now;
    return true;
}

void
arpad_set_menu(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, build_menu, g_object_ref(menu), g_object_unref);
}
