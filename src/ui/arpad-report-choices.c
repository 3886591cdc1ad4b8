#include "arpad-report-choices.h"

#include "arpad-form.h"
#include "arpad-player-picker.h"
#include "arpad-template.h"

struct _ArpadReportChoices {
    GtkBox parent_instance;

    AdwComboRow *report;
    AdwComboRow *order;
    AdwComboRow *paper;
    GtkWidget *games_row;
    GtkSwitch *games;
    GtkWidget *everyone_row;
    GtkSwitch *everyone;
    ArpadPlayerPicker *picker; /* built when it is first needed */

    ArpadDocument *document;
};

G_DEFINE_FINAL_TYPE(ArpadReportChoices, arpad_report_choices, GTK_TYPE_BOX)

static guint changed_signal;

static void
announce(ArpadReportChoices *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void
show_what_applies(ArpadReportChoices *self)
{
    const ArpadReportKind kind = adw_combo_row_get_selected(self->report);
    const bool picking = kind == ARPAD_REPORT_SLIPS && !gtk_switch_get_active(self->everyone);

    gtk_widget_set_visible(self->games_row,
                           kind == ARPAD_REPORT_SUMMARY &&
                               arpad_document_get_method(self->document) == ARPAD_METHOD_LADDER);
    gtk_widget_set_visible(self->everyone_row, kind == ARPAD_REPORT_SLIPS);
    if (picking && self->picker == NULL) {
        self->picker = arpad_player_picker_new(self->document);
        g_signal_connect_swapped(self->picker, "changed", G_CALLBACK(announce), self);
        gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->picker));
    }
    if (self->picker != NULL)
        gtk_widget_set_visible(GTK_WIDGET(self->picker), picking);
}

static void
control_changed(ArpadReportChoices *self, GParamSpec *property, gpointer control)
{
    show_what_applies(self);
    if (control == self->everyone && !gtk_switch_get_active(self->everyone))
        gtk_widget_grab_focus(GTK_WIDGET(self->picker));
    announce(self);
}

static gboolean
arpad_report_choices_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ARPAD_REPORT_CHOICES(widget)->report));
}

static void
arpad_report_choices_dispose(GObject *object)
{
    g_clear_object(&ARPAD_REPORT_CHOICES(object)->document);
    G_OBJECT_CLASS(arpad_report_choices_parent_class)->dispose(object);
}

static void
arpad_report_choices_class_init(ArpadReportChoicesClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = arpad_report_choices_dispose;
    widget_class->grab_focus = arpad_report_choices_grab_focus;
    arpad_template_install(klass, "arpad-report-choices");
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, report);
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, order);
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, paper);
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, games_row);
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, games);
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, everyone_row);
    gtk_widget_class_bind_template_child(widget_class, ArpadReportChoices, everyone);
    changed_signal = g_signal_new("changed", ARPAD_TYPE_REPORT_CHOICES, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
arpad_report_choices_init(ArpadReportChoices *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_form_show_whole_choice(self->report);
    arpad_form_show_whole_choice(self->order);
    for (guint kind = 0; kind < ARPAD_N_REPORTS; kind++)
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->report)),
                               arpad_report_kind_get_name(kind));
    for (guint order = 0; order < ARPAD_N_REPORT_ORDERS; order++)
        gtk_string_list_append(GTK_STRING_LIST(adw_combo_row_get_model(self->order)),
                               arpad_report_order_get_name(order));
}

void
arpad_report_choices_bind(ArpadReportChoices *self, ArpadDocument *document,
                          const ArpadReportOptions *first)
{
    const gpointer controls[] = { self->report, self->order, self->paper, self->games,
                                  self->everyone };

    self->document = g_object_ref(document);
    adw_combo_row_set_selected(self->report, first->kind);
    adw_combo_row_set_selected(self->order, first->order);
    adw_combo_row_set_selected(self->paper, first->paper - ARPAD_PAPER_A4);
    gtk_switch_set_active(self->games, first->ladder_games);
    show_what_applies(self);
    for (guint i = 0; i < G_N_ELEMENTS(controls); i++) {
        g_signal_connect_object(controls[i],
                                GTK_IS_SWITCH(controls[i]) ? "notify::active" : "notify::selected",
                                G_CALLBACK(control_changed), self, G_CONNECT_SWAPPED);
    }
}

void
arpad_report_choices_show_paper(ArpadReportChoices *self, bool shown)
{
    gtk_widget_set_visible(GTK_WIDGET(self->paper), shown);
}

ArpadReportOptions
arpad_report_choices_get(ArpadReportChoices *self)
{
    const bool picked = self->picker != NULL && gtk_widget_get_visible(GTK_WIDGET(self->picker));

    return (ArpadReportOptions){
        .kind = adw_combo_row_get_selected(self->report),
        .order = adw_combo_row_get_selected(self->order),
        .paper = ARPAD_PAPER_A4 + adw_combo_row_get_selected(self->paper),
        .ladder_games = gtk_switch_get_active(self->games),
        .players = picked ? arpad_player_picker_get_players(self->picker) : NULL,
    };
}

bool
arpad_report_choices_is_empty(ArpadReportChoices *self)
{
    const GArray *players = arpad_report_choices_get(self).players;

    return players != NULL && players->len == 0;
}
