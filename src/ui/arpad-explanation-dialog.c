#include "arpad-explanation-dialog.h"

#include "arpad-explanation.h"
#include "arpad-message.h"
#include "arpad-template.h"
#include "arpad-words.h"

struct _ArpadExplanationDialog {
    AdwWindow parent_instance;

    AdwWindowTitle *heading;
    AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE(ArpadExplanationDialog, arpad_explanation_dialog, ADW_TYPE_WINDOW)

static GtkWidget *
make_row(const ArpadStep *step)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    GtkWidget *figure = gtk_label_new(step->figure);

    g_object_set(row, "title", step->title, "subtitle", step->working, NULL);
    gtk_widget_set_css_classes(figure, (const char *[]){ "numeric", "title-4", NULL });
    adw_action_row_add_suffix(row, figure);
    return GTK_WIDGET(row);
}

static void
add_side(ArpadExplanationDialog *self, const ArpadRatings *ratings, guint index, int side)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadSide *who = &arpad_event_get_game(event, index)->sides[side];

    if (who->kind == ARPAD_SIDE_NOBODY)
        return;

    g_autoptr(GArray) steps = arpad_explain(ratings, index, side);
    g_autofree char *name = arpad_words_side(event, who);
    g_autofree char *title = g_markup_escape_text(name, -1);
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

    for (guint i = 0; i < steps->len; i++)
        adw_preferences_group_add(group, make_row(&g_array_index(steps, ArpadStep, i)));
    adw_preferences_page_add(self->page, group);
}

static void
arpad_explanation_dialog_class_init(ArpadExplanationDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    arpad_template_install(klass, "arpad-explanation-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadExplanationDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, ArpadExplanationDialog, page);
}

static void
arpad_explanation_dialog_init(ArpadExplanationDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
arpad_explanation_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadSpot spot)
{
    ArpadExplanationDialog *self = g_object_new(ARPAD_TYPE_EXPLANATION_DIALOG, NULL);
    guint index = 0;
    const ArpadGame *game = arpad_document_find_game(document, spot.game, &index);
    const int first = MAX(arpad_game_side_of(game, spot.player), 0);

    adw_window_title_set_subtitle(self->heading,
                                  arpad_words_method(arpad_document_get_method(document)));
    add_side(self, arpad_document_get_ratings(document), index, first);
    add_side(self, arpad_document_get_ratings(document), index, !first);
    arpad_present_dialog(self, parent);
}
