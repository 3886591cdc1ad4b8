#include "arpad-banner.h"

#include "arpad-template.h"

struct _ArpadBanner {
    GtkBox parent_instance;

    GtkLabel *label;
    GtkButton *button;
};

G_DEFINE_FINAL_TYPE(ArpadBanner, arpad_banner, GTK_TYPE_BOX)

static void
arpad_banner_class_init(ArpadBannerClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    arpad_template_install(klass, "arpad-banner");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_bind_template_child(widget_class, ArpadBanner, label);
    gtk_widget_class_bind_template_child(widget_class, ArpadBanner, button);
}

static void
arpad_banner_init(ArpadBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
arpad_banner_show(ArpadBanner *self, const char *text, const char *button, const char *action)
{
    gtk_label_set_label(self->label, text);
    gtk_widget_set_visible(GTK_WIDGET(self->button), action != NULL);
    gtk_button_set_label(self->button, button);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->button), action);
    gtk_widget_show(GTK_WIDGET(self));
}
