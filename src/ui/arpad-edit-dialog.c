#include "arpad-edit-dialog.h"

#include "arpad-confirm-bar.h"
#include "arpad-form.h"
#include "arpad-template.h"

typedef struct {
    AdwPreferencesPage *page;
    ArpadDocument *document;
} ArpadEditDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(ArpadEditDialog, arpad_edit_dialog, ADW_TYPE_WINDOW)

static ArpadEditDialogPrivate *
get_private(gpointer self)
{
    return arpad_edit_dialog_get_instance_private(self);
}

static void
confirm_clicked(ArpadEditDialog *self)
{
    if (ARPAD_EDIT_DIALOG_GET_CLASS(self)->apply(self, get_private(self)->document))
        gtk_window_close(GTK_WINDOW(self));
}

static void
arpad_edit_dialog_finalize(GObject *object)
{
    g_object_unref(get_private(object)->document);
    G_OBJECT_CLASS(arpad_edit_dialog_parent_class)->finalize(object);
}

static void
arpad_edit_dialog_class_init(ArpadEditDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_edit_dialog_finalize;
    g_type_ensure(ARPAD_TYPE_CONFIRM_BAR);
    arpad_template_install(klass, "arpad-edit-dialog");
    gtk_widget_class_bind_template_child_private(widget_class, ArpadEditDialog, page);
    gtk_widget_class_bind_template_callback(widget_class, confirm_clicked);
}

static void
arpad_edit_dialog_init(ArpadEditDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

gpointer
arpad_edit_dialog_new(GType type, ArpadDocument *document, const char *title, int height)
{
    gpointer self = g_object_new(type, "title", title, "default-height", height, NULL);

    get_private(self)->document = g_object_ref(document);
    return self;
}

ArpadDocument *
arpad_edit_dialog_get_document(gpointer self)
{
    return get_private(self)->document;
}

AdwPreferencesGroup *
arpad_edit_dialog_add_group(gpointer self, const char *description)
{
    g_autofree char *markup = g_markup_escape_text(description != NULL ? description : "", -1);
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "description", markup, NULL);

    adw_preferences_page_add(get_private(self)->page, group);
    return group;
}

bool
arpad_edit_dialog_refuse(gpointer field, const char *cause)
{
    adw_action_row_set_subtitle(arpad_form_get_row(field), cause);
    gtk_widget_add_css_class(field, "error");
    gtk_widget_grab_focus(field);
    return false;
}
