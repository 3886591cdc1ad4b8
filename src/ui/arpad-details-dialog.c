#include "arpad-details-dialog.h"

#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-settings.h"
#include "arpad-template.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

typedef enum {
    FIELD_NAME,
    FIELD_PLACE,
    FIELD_START,
    FIELD_END,
    FIELD_DIRECTOR,
    FIELD_TIME_CONTROL,
    FIELD_FEDERATION,
    FIELD_K,
    FIELD_START_RATING,
    FIELD_PROVISIONAL_GAMES,
    FIELD_PROVISIONAL_K,
    FIELD_FLOOR,
    N_FIELDS,
} Field;

struct _ArpadDetailsDialog {
    AdwWindow parent_instance;

    AdwPreferencesGroup *event_group;
    AdwPreferencesGroup *method_group;
    AdwPreferencesGroup *elo_group;
    AdwPreferencesGroup *more_group;
    AdwComboRow *method;
    AdwComboRow *period;
    GtkSwitch *limit_gap;
    GtkSwitch *by_month;

    gpointer fields[N_FIELDS];
    ArpadDocument *document;
    ArpadDetails details;
    bool showing;
};

G_DEFINE_FINAL_TYPE(ArpadDetailsDialog, arpad_details_dialog, ADW_TYPE_WINDOW)

static void
show_rules(ArpadDetailsDialog *self)
{
    const ArpadRules *rules = &self->details.rules;
    const bool fide = arpad_method_is_fide(rules->method);
    const char *about = _("Elo’s formula, for any game of two sides");
    const ArpadText default_k = arpad_text_number(ARPAD_DEFAULT_K);

    if (fide)
        about = _("FIDE’s tables, under the rules in force on the start date");
    else if (rules->method == ARPAD_METHOD_LADDER)
        about = _("Elo’s formula, with new ratings after each game");

    self->showing = true;
    adw_combo_row_set_selected(self->method, rules->method);
    adw_combo_row_set_selected(self->period, arpad_rules_get_period(rules));
    gtk_switch_set_active(self->limit_gap, rules->limit_gap);
    self->showing = false;
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->method), about);
    gtk_entry_set_placeholder_text(self->fields[FIELD_K], fide ? _("FIDE’s") : default_k.str);
    gtk_widget_set_visible(GTK_WIDGET(self->elo_group), !fide);
    gtk_widget_set_visible(arpad_form_get_row(self->by_month), fide);
}

static void
apply(ArpadDetailsDialog *self, ArpadEditMode mode)
{
    ArpadEdit *edit = arpad_document_begin(self->document);

    arpad_edit_set_details(edit, &self->details);
    arpad_document_commit(self->document, edit, ARPAD_NOWHERE, mode);
}

static void
choice_changed(ArpadDetailsDialog *self, GParamSpec *pspec, GObject *control)
{
    ArpadRules *rules = &self->details.rules;

    if (self->showing)
        return;
    if (control == G_OBJECT(self->method))
        rules->method = adw_combo_row_get_selected(self->method);
    else if (control == G_OBJECT(self->period))
        arpad_rules_set_period(rules, adw_combo_row_get_selected(self->period));
    else if (control == G_OBJECT(self->by_month))
        rules->by_month = gtk_switch_get_active(self->by_month);
    else
        rules->limit_gap = gtk_switch_get_active(self->limit_gap);
    if (control == G_OBJECT(self->method) || control == G_OBJECT(self->period))
        arpad_remember_method(rules->method);
    apply(self, ARPAD_EDIT_WHOLE);
    show_rules(self);
}

static void
text_changed(ArpadDetailsDialog *self, GtkEditable *field)
{
    char **const texts[N_FIELDS] = {
        [FIELD_NAME] = &self->details.name,
        [FIELD_PLACE] = &self->details.place,
        [FIELD_DIRECTOR] = &self->details.director,
        [FIELD_TIME_CONTROL] = &self->details.time_control,
        [FIELD_FEDERATION] = &self->details.federation,
    };

    for (Field i = 0; i < N_FIELDS; i++) {
        if (texts[i] != NULL && self->fields[i] == field)
            arpad_form_take_text(field, texts[i]);
    }
    apply(self, ARPAD_EDIT_KEYSTROKE);
}

static void
show_date_order(ArpadDetailsDialog *self)
{
    const bool backwards = self->details.end != 0 && self->details.end < self->details.start;
    GtkWidget *row = arpad_form_get_row(self->fields[FIELD_END]);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(row),
                                backwards ? _("This is before the start") : "");
    arpad_set_css_class(row, "warning", backwards);
}

static void
value_edited(ArpadDetailsDialog *self, double value, gpointer field)
{
    ArpadRules *rules = &self->details.rules;

    if (field == self->fields[FIELD_START])
        self->details.start = (ArpadDate)value;
    else if (field == self->fields[FIELD_END])
        self->details.end = (ArpadDate)arpad_or(value, 0);
    else if (field == self->fields[FIELD_K])
        rules->k = value;
    else if (field == self->fields[FIELD_START_RATING])
        rules->start_rating = value;
    else if (field == self->fields[FIELD_PROVISIONAL_GAMES])
        rules->provisional_games = (guint)arpad_or(value, 0);
    else if (field == self->fields[FIELD_PROVISIONAL_K])
        rules->provisional_k = value;
    else
        rules->floor = value;
    apply(self, ARPAD_EDIT_KEYSTROKE);
    show_date_order(self);
}

static void
add_text(ArpadDetailsDialog *self, AdwPreferencesGroup *group, Field field, const char *title,
         const char *text)
{
    self->fields[field] = arpad_form_add_text(group, title, text);
    g_signal_connect_swapped(self->fields[field], "changed", G_CALLBACK(text_changed), self);
}

static void
add_value(ArpadDetailsDialog *self, AdwPreferencesGroup *group, Field field, const char *title,
          const char *subtitle, ArpadInput input, double value)
{
    self->fields[field] = arpad_form_add_value(group, title, subtitle, input, value);
    g_signal_connect_swapped(self->fields[field], "edited", G_CALLBACK(value_edited), self);
}

static void
add_fields(ArpadDetailsDialog *self)
{
    const ArpadDetails *details = &self->details;
    const ArpadRules *rules = &details->rules;

    add_text(self, self->event_group, FIELD_NAME, _("Name"), details->name);
    add_text(self, self->event_group, FIELD_PLACE, _("Place"), details->place);
    add_value(self, self->event_group, FIELD_START, _("Start Date"), NULL, ARPAD_INPUT_DATE,
              details->start);
    add_value(self, self->event_group, FIELD_END, _("End Date"), NULL, ARPAD_INPUT_DATE,
              arpad_form_from_zero(details->end));
    add_text(self, self->event_group, FIELD_DIRECTOR, _("Director"), details->director);
    add_value(self, self->method_group, FIELD_K, _("K-Factor"), _("For players without their own"),
              ARPAD_INPUT_K, rules->k);
    self->by_month = arpad_form_add_switch(
        self->method_group, _("Month by Month"),
        _("If the event lasts more than 30 days and its games are dated"), rules->by_month);
    g_signal_connect_swapped(self->by_month, "notify::active", G_CALLBACK(choice_changed), self);
    add_value(self, self->elo_group, FIELD_START_RATING, _("Start Rating"),
              _("For players who come without one"), ARPAD_INPUT_RATING, rules->start_rating);
    add_value(self, self->elo_group, FIELD_PROVISIONAL_GAMES, _("Provisional Games"),
              _("How many of such a player’s first games have another K"), ARPAD_INPUT_GAMES,
              arpad_form_from_zero(rules->provisional_games));
    add_value(self, self->elo_group, FIELD_PROVISIONAL_K, _("Provisional K-Factor"), NULL,
              ARPAD_INPUT_K, rules->provisional_k);
    add_value(self, self->elo_group, FIELD_FLOOR, _("Rating Floor"),
              _("A loss can’t take a player below it"), ARPAD_INPUT_RATING, rules->floor);
    add_text(self, self->more_group, FIELD_TIME_CONTROL, _("Time Control"), details->time_control);
    add_text(self, self->more_group, FIELD_FEDERATION, _("Federation"), details->federation);

    g_object_set(self->fields[FIELD_START], "required", TRUE, NULL);
    g_object_set(self->fields[FIELD_START_RATING], "required", TRUE, NULL);
}

static void
focus_moved(ArpadDetailsDialog *self)
{
    arpad_document_end_typing(self->document);
}

/* Enter closes the dialog, unless a field has something to say. */
static void
finish(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadDetailsDialog *self = ARPAD_DETAILS_DIALOG(widget);

    for (Field i = 0; i < N_FIELDS; i++) {
        if (ARPAD_IS_VALUE_ENTRY(self->fields[i]) &&
            !arpad_value_entry_finish(self->fields[i], NULL))
            return;
    }
    gtk_window_close(GTK_WINDOW(self));
}

/* Leaving the field takes back a date that was valid only half way through. */
static gboolean
arpad_details_dialog_close_request(GtkWindow *window)
{
    gtk_window_set_focus(window, NULL);
    return GTK_WINDOW_CLASS(arpad_details_dialog_parent_class)->close_request(window);
}

static void
arpad_details_dialog_finalize(GObject *object)
{
    ArpadDetailsDialog *self = ARPAD_DETAILS_DIALOG(object);

    g_object_unref(self->document);
    arpad_details_clear(&self->details);
    G_OBJECT_CLASS(arpad_details_dialog_parent_class)->finalize(object);
}

static void
arpad_details_dialog_class_init(ArpadDetailsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_details_dialog_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = arpad_details_dialog_close_request;
    arpad_template_install(klass, "arpad-details-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, event_group);
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, method_group);
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, elo_group);
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, more_group);
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, method);
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, period);
    gtk_widget_class_bind_template_child(widget_class, ArpadDetailsDialog, limit_gap);
    gtk_widget_class_bind_template_callback(widget_class, choice_changed);
    gtk_widget_class_install_action(widget_class, "default.activate", NULL, finish);
}

static void
arpad_details_dialog_init(ArpadDetailsDialog *self)
{
    g_autoptr(GtkStringList) methods = gtk_string_list_new(NULL);

    self->showing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int method = 0; method < ARPAD_N_METHODS; method++)
        gtk_string_list_append(methods, arpad_words_method(method));
    arpad_form_show_whole_choice(self->method);
    arpad_form_show_whole_choice(self->period);
    adw_combo_row_set_model(self->method, G_LIST_MODEL(methods));
}

void
arpad_details_dialog_show(GtkWidget *parent, ArpadDocument *document)
{
    ArpadDetailsDialog *self = g_object_new(ARPAD_TYPE_DETAILS_DIALOG, NULL);

    self->document = g_object_ref(document);
    self->details = arpad_details_copy(&arpad_document_get_event(document)->details);
    add_fields(self);
    show_rules(self);
    show_date_order(self);
    g_signal_connect(self, "notify::focus-widget", G_CALLBACK(focus_moved), NULL);
    gtk_widget_grab_focus(self->fields[FIELD_NAME]);
    arpad_present_dialog(self, parent);
}
