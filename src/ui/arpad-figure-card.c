#include "arpad-figure-card.h"

#include "arpad-access.h"
#include "arpad-template.h"

struct _ArpadFigureCard {
    GtkBox parent_instance;

    GtkLabel *title;
    GtkLabel *figure;
    GtkLabel *note;
};

G_DEFINE_FINAL_TYPE(ArpadFigureCard, arpad_figure_card, GTK_TYPE_BOX)

static void
arpad_figure_card_class_init(ArpadFigureCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    arpad_template_install(klass, "arpad-figure-card");
    gtk_widget_class_bind_template_child(widget_class, ArpadFigureCard, title);
    gtk_widget_class_bind_template_child(widget_class, ArpadFigureCard, figure);
    gtk_widget_class_bind_template_child(widget_class, ArpadFigureCard, note);
}

static void
arpad_figure_card_init(ArpadFigureCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
arpad_figure_card_bind(ArpadFigureCard *self, const char *title, gpointer source,
                       const char *property)
{
    g_autofree char *note_property = g_strconcat(property, "-note", NULL);

    gtk_label_set_text(self->title, title);
    arpad_set_name(self, title);
    arpad_follow(self->figure, "label", source, property);
    arpad_follow(self->note, "label", source, note_property);
}
