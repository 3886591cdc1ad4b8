#include "arpad-list-change-row.h"

#include "arpad-list-change.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

#define ARPAD_TYPE_LIST_CHANGE_ROW (arpad_list_change_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadListChangeRow, arpad_list_change_row, ARPAD, LIST_CHANGE_ROW, GtkBox)

struct _ArpadListChangeRow {
    GtkBox parent_instance;

    GtkLabel *heading;
    GtkWidget *check;
    GtkLabel *name;
    GtkLabel *figures;
    GtkLabel *note;

    GBinding *binding;
};

G_DEFINE_FINAL_TYPE(ArpadListChangeRow, arpad_list_change_row, GTK_TYPE_BOX)

static void
show_text(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

static void
set_up(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(ARPAD_TYPE_LIST_CHANGE_ROW, NULL));
}

static void
bind(GtkListItemFactory *factory, GtkListItem *item, GListModel *changes)
{
    static const char *const headings[ARPAD_N_CHANGE_KINDS] = {
        [ARPAD_CHANGE_QUESTION] = N_("Matched Only by Name"),
        [ARPAD_CHANGE_DOUBT] = N_("May Be Someone Else"),
        [ARPAD_CHANGE_FIGURES] = N_("Rating and K"),
        [ARPAD_CHANGE_REFUSED] = N_("Left as They Are"),
        [ARPAD_CHANGE_DETAILS] = N_("Details Only"),
    };
    ArpadListChangeRow *self = ARPAD_LIST_CHANGE_ROW(gtk_list_item_get_child(item));
    ArpadListChange *change = gtk_list_item_get_item(item);
    const guint position = gtk_list_item_get_position(item);
    g_autoptr(ArpadListChange) before =
        position > 0 ? g_list_model_get_item(changes, position - 1) : NULL;

    show_text(self->heading,
              before == NULL || before->kind != change->kind ? _(headings[change->kind]) : "");
    show_text(self->name, change->name);
    show_text(self->figures, change->figures);
    show_text(self->note, change->note);
    gtk_list_item_set_activatable(item, change->kind != ARPAD_CHANGE_REFUSED);
    gtk_widget_set_child_visible(self->check, change->kind != ARPAD_CHANGE_REFUSED);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   change->name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, change->note,
                                   -1);
    self->binding = g_object_bind_property(change, "chosen", self->check, "active",
                                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

static void
unbind(GtkListItemFactory *factory, GtkListItem *item)
{
    g_clear_pointer(&ARPAD_LIST_CHANGE_ROW(gtk_list_item_get_child(item))->binding,
                    g_binding_unbind);
}

static void
arpad_list_change_row_class_init(ArpadListChangeRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    arpad_template_install(klass, "arpad-list-change-row");
    gtk_widget_class_bind_template_child(widget_class, ArpadListChangeRow, heading);
    gtk_widget_class_bind_template_child(widget_class, ArpadListChangeRow, check);
    gtk_widget_class_bind_template_child(widget_class, ArpadListChangeRow, name);
    gtk_widget_class_bind_template_child(widget_class, ArpadListChangeRow, figures);
    gtk_widget_class_bind_template_child(widget_class, ArpadListChangeRow, note);
}

static void
arpad_list_change_row_init(ArpadListChangeRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkListItemFactory *
arpad_list_change_row_factory_new(GListModel *changes)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

    g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind), changes);
    g_signal_connect(factory, "unbind", G_CALLBACK(unbind), NULL);
    return factory;
}
