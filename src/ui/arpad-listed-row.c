#include "arpad-listed-row.h"

#include "arpad-list-words.h"
#include "arpad-template.h"

struct _ArpadListedRow {
    GtkBox parent_instance;

    GtkLabel *name;
    GtkLabel *facts;
    GtkLabel *rating;

    ArpadListed *listed;
};

G_DEFINE_FINAL_TYPE(ArpadListedRow, arpad_listed_row, GTK_TYPE_BOX)

static void
arpad_listed_row_finalize(GObject *object)
{
    arpad_listed_free(ARPAD_LISTED_ROW(object)->listed);
    G_OBJECT_CLASS(arpad_listed_row_parent_class)->finalize(object);
}

static void
arpad_listed_row_class_init(ArpadListedRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_listed_row_finalize;
    arpad_template_install(klass, "arpad-listed-row");
    gtk_widget_class_bind_template_child(widget_class, ArpadListedRow, name);
    gtk_widget_class_bind_template_child(widget_class, ArpadListedRow, facts);
    gtk_widget_class_bind_template_child(widget_class, ArpadListedRow, rating);
}

static void
arpad_listed_row_init(ArpadListedRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *
arpad_listed_row_new(const ArpadListed *listed, ArpadDocument *document)
{
    ArpadListedRow *self = g_object_new(ARPAD_TYPE_LISTED_ROW, NULL);
    g_autofree char *name = arpad_list_words_name(listed);
    g_autofree char *facts = arpad_list_words_facts(listed);
    g_autofree char *rating =
        arpad_list_words_rating(listed, &arpad_document_get_event(document)->details);

    self->listed = arpad_listed_copy(listed);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->facts, facts);
    gtk_label_set_text(self->rating, rating);
    return GTK_WIDGET(self);
}

const ArpadListed *
arpad_listed_row_get_listed(ArpadListedRow *self)
{
    return self->listed;
}
