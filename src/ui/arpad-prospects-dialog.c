#include "arpad-prospects-dialog.h"

#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-prospect-words.h"
#include "arpad-template.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    COLUMN_SCORE,
    COLUMN_CHANGE,
    COLUMN_NEW_RATING,
    COLUMN_PERFORMANCE,
    N_COLUMNS,
};

enum {
    MICROSECONDS_AT_A_TIME = 10000
};

struct _ArpadProspectsDialog {
    AdwWindow parent_instance;

    AdwWindowTitle *heading;
    AdwPreferencesGroup *goals;
    AdwPreferencesGroup *scores;
    GtkGrid *grid;
    GtkLabel *without_loss;
    GtkLabel *for_target;

    ArpadProspects *prospects;
    ArpadMethod method;
    double target;
    guint shown; /* outcomes */
    guint idle;  /* while some are still to be worked out */
};

G_DEFINE_FINAL_TYPE(ArpadProspectsDialog, arpad_prospects_dialog, ADW_TYPE_WINDOW)

static void
add_row(ArpadProspectsDialog *self, guint row, const char *const texts[N_COLUMNS])
{
    for (int column = 0; column < N_COLUMNS; column++) {
        GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", texts[column], "hexpand", TRUE,
                                       "xalign", column == COLUMN_SCORE ? 0.0 : 1.0, NULL);

        if (row == 0)
            gtk_widget_set_css_classes(cell,
                                       (const char *[]){ "caption-heading", "dim-label", NULL });
        else if (column == COLUMN_CHANGE)
            arpad_colour_by_sign(GTK_LABEL(cell));
        gtk_grid_attach(self->grid, cell, column, (int)row, 1, 1);
    }
}

/* A score that is not found may be among those still to come. */
static void
show_least(ArpadProspectsDialog *self, GtkLabel *label, double score)
{
    g_autofree char *text = arpad_words_least_score(self->prospects, score);

    gtk_label_set_label(label, arpad_has(score) || self->idle == 0 ? text : "…");
}

static void
show_goals(ArpadProspectsDialog *self)
{
    show_least(self, self->without_loss, arpad_prospects_least_without_loss(self->prospects));
    if (arpad_has(self->target))
        show_least(self, self->for_target,
                   arpad_prospects_least_for(self->prospects, self->target));
    else
        gtk_label_set_label(self->for_target, "–");
}

/* Each outcome rates the whole event, so a large one's come in between frames. */
static gboolean
work(gpointer data)
{
    ArpadProspectsDialog *self = data;
    const GArray *outcomes = arpad_prospects_get_outcomes(self->prospects);
    const gint64 deadline = g_get_monotonic_time() + MICROSECONDS_AT_A_TIME;

    while (self->idle != 0 && g_get_monotonic_time() < deadline) {
        if (!arpad_prospects_advance(self->prospects))
            self->idle = 0;
    }
    while (self->shown < outcomes->len) {
        const ArpadOutcome *outcome = &g_array_index(outcomes, ArpadOutcome, self->shown++);

        add_row(self, self->shown,
                (const char *[]){ arpad_text_points(outcome->score).str,
                                  arpad_text_change(self->method, outcome->change).str,
                                  arpad_text_new_rating(self->method, outcome->new_rating).str,
                                  arpad_text_whole(outcome->performance).str });
    }
    show_goals(self);
    return self->idle != 0;
}

static void
target_edited(ArpadProspectsDialog *self, double target)
{
    self->target = target;
    show_goals(self);
}

static GtkLabel *
add_goal(ArpadProspectsDialog *self, const char *title)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    GtkWidget *score = gtk_label_new(NULL);

    gtk_widget_set_css_classes(score, (const char *[]){ "numeric", "title-4", NULL });
    adw_action_row_add_suffix(row, score);
    adw_preferences_group_add(self->goals, GTK_WIDGET(row));
    return GTK_LABEL(score);
}

static void
arpad_prospects_dialog_dispose(GObject *object)
{
    ArpadProspectsDialog *self = ARPAD_PROSPECTS_DIALOG(object);

    g_clear_handle_id(&self->idle, g_source_remove);
    G_OBJECT_CLASS(arpad_prospects_dialog_parent_class)->dispose(object);
}

static void
arpad_prospects_dialog_finalize(GObject *object)
{
    arpad_prospects_free(ARPAD_PROSPECTS_DIALOG(object)->prospects);
    G_OBJECT_CLASS(arpad_prospects_dialog_parent_class)->finalize(object);
}

static void
arpad_prospects_dialog_class_init(ArpadProspectsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_prospects_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = arpad_prospects_dialog_finalize;
    arpad_template_install(klass, "arpad-prospects-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadProspectsDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, ArpadProspectsDialog, goals);
    gtk_widget_class_bind_template_child(widget_class, ArpadProspectsDialog, scores);
    gtk_widget_class_bind_template_child(widget_class, ArpadProspectsDialog, grid);
}

static void
arpad_prospects_dialog_init(ArpadProspectsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->target = ARPAD_NONE;
    add_row(self, 0,
            (const char *[]){ _("Score"), _("Change"), _("New Rating"), _("Performance") });
}

void
arpad_prospects_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player)
{
    const ArpadRatings *ratings = arpad_document_get_ratings(document);
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, player);
    ArpadProspects *prospects = arpad_prospects_new(ratings, player);

    if (prospects == NULL) {
        arpad_message_show(parent, _("No Games to Play"),
                           _("Enter the rated opponents who are still to come, without a result."));
        return;
    }

    ArpadProspectsDialog *self = g_object_new(ARPAD_TYPE_PROSPECTS_DIALOG, NULL);
    g_autofree char *name =
        arpad_words_player(arpad_event_get_player(arpad_document_get_event(document), player));
    g_autofree char *note = arpad_words_prospects(prospects, figures);

    self->prospects = prospects;
    self->method = arpad_document_get_method(document);
    self->without_loss = add_goal(self, arpad_words_goal(figures));

    ArpadValueEntry *target = arpad_form_add_value(
        self->goals, _("Rating to Reach"), NULL, arpad_input_for_rating(self->method), ARPAD_NONE);

    self->for_target = add_goal(self, _("To Reach It"));
    g_signal_connect_swapped(target, "edited", G_CALLBACK(target_edited), self);
    adw_window_title_set_subtitle(self->heading, name);
    adw_preferences_group_set_description(self->scores, note);
    self->idle = g_idle_add(work, self);
    gtk_widget_grab_focus(GTK_WIDGET(target));
    arpad_present_dialog(self, parent);
}
