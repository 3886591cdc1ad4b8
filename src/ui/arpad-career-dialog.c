#include "arpad-career-dialog.h"

#include "arpad-career.h"
#include "arpad-form.h"
#include "arpad-k-words.h"
#include "arpad-message.h"
#include "arpad-month-edits.h"

#include <glib/gi18n.h>

struct _ArpadCareerDialog {
    ArpadEditDialog parent_instance;

    GtkSwitch *reached_2400;
    GtkSwitch *reached_2300;
    ArpadValueEntry *birth;
    GtkSwitch *settled;
    AdwActionRow *answer;

    ArpadPlayerId id;
    ArpadPlayer player; /* as answered so far, without any text */
    double kept_k;      /* their own, if no answers give it, until one is changed; else none */
};

G_DEFINE_FINAL_TYPE(ArpadCareerDialog, arpad_career_dialog, ARPAD_TYPE_EDIT_DIALOG)

static void
set_asked(gpointer field, bool asked)
{
    gtk_widget_set_sensitive(arpad_form_get_row(field), asked);
}

/* A question is not asked once the rating or an answer above it settles the matter. */
static void
show_answer(ArpadCareerDialog *self)
{
    const ArpadEvent *event = arpad_document_get_event(arpad_edit_dialog_get_document(self));
    ArpadPlayer *player = &self->player;
    const double rating = round(player->rating);
    const ArpadPeak evident = arpad_career_peak((ArpadCareer){ 0 }, rating);
    ArpadPeak peak =
        gtk_switch_get_active(self->reached_2300) ? ARPAD_PEAK_2300 : ARPAD_PEAK_UNDER_2300;
    ArpadPlayerFigures figures = { 0 };

    if (gtk_switch_get_active(self->reached_2400))
        peak = ARPAD_PEAK_2400;
    player->career = (ArpadCareer){ peak, !gtk_switch_get_active(self->settled) };
    figures.k = figures.listed_k =
        arpad_career_k(&event->details, player, rating, &figures.k_source);
    if (figures.k == self->kept_k)
        self->kept_k = ARPAD_NONE;
    if (arpad_has(self->kept_k))
        figures = (ArpadPlayerFigures){ .k = self->kept_k,
                                        .listed_k = self->kept_k,
                                        .k_source = ARPAD_K_OWN };

    g_autofree char *title = g_strdup_printf(_("K-Factor %s"), arpad_text_number(figures.k).str);
    g_autofree char *reason = arpad_words_k(event->details.rules.method, &figures);

    g_object_set(self->answer, "title", title, "subtitle", reason, NULL);
    set_asked(self->reached_2400, evident < ARPAD_PEAK_2400);
    set_asked(self->reached_2300, evident < ARPAD_PEAK_2300 && peak < ARPAD_PEAK_2400);
    set_asked(self->birth, peak < ARPAD_PEAK_2300);
    set_asked(self->settled, peak < ARPAD_PEAK_2400);
}

static void
answer_changed(ArpadCareerDialog *self)
{
    self->kept_k = ARPAD_NONE;
    show_answer(self);
}

static void
birth_edited(ArpadCareerDialog *self, double birth)
{
    self->player.birth = (ArpadDate)arpad_or(birth, 0);
    answer_changed(self);
}

static bool
apply(ArpadEditDialog *dialog, ArpadDocument *document)
{
    ArpadCareerDialog *self = ARPAD_CAREER_DIALOG(dialog);

    if (gtk_widget_is_sensitive(GTK_WIDGET(self->birth)) &&
        !arpad_value_entry_finish(self->birth, NULL))
        return false;
    if (!arpad_has(self->kept_k))
        arpad_set_career(document, self->id, self->player.career, self->player.birth);
    return true;
}

static GtkSwitch *
ask(ArpadCareerDialog *self, AdwPreferencesGroup *group, const char *question, bool yes)
{
    GtkSwitch *toggle = arpad_form_add_switch(group, question, NULL, yes);

    g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(answer_changed), self);
    return toggle;
}

static void
arpad_career_dialog_class_init(ArpadCareerDialogClass *klass)
{
    ARPAD_EDIT_DIALOG_CLASS(klass)->apply = apply;
}

static void
arpad_career_dialog_init(ArpadCareerDialog *self)
{
}

void
arpad_career_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadPlayer *known = arpad_event_get_player(event, player);
    const ArpadCareer career = arpad_career_propose(&event->details, known);
    ArpadCareerDialog *self =
        arpad_edit_dialog_new(ARPAD_TYPE_CAREER_DIALOG, document, _("Which K Is Mine?"), 470);
    AdwPreferencesGroup *group = arpad_edit_dialog_add_group(
        self, _("Answer for FIDE’s published ratings of this kind: standard, rapid or blitz."));

    self->id = player;
    self->kept_k = known->k;
    self->player = (ArpadPlayer){ .rating = known->rating, .birth = known->birth };
    self->reached_2400 =
        ask(self, group, _("Ever Rated 2400 or More"), career.peak >= ARPAD_PEAK_2400);
    self->reached_2300 =
        ask(self, group, _("Ever Rated 2300 or More"), career.peak >= ARPAD_PEAK_2300);
    self->birth = arpad_form_add_value(group, _("Year of Birth"), NULL, ARPAD_INPUT_BIRTH,
                                       arpad_form_from_zero(known->birth));
    g_signal_connect_swapped(self->birth, "edited", G_CALLBACK(birth_edited), self);
    self->settled = ask(self, group, _("30 Rated Games or More"), !career.under_30_games);
    self->answer = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->answer), "answer");
    adw_preferences_group_add(arpad_edit_dialog_add_group(self, NULL), GTK_WIDGET(self->answer));
    show_answer(self);
    gtk_widget_grab_focus(gtk_widget_is_sensitive(GTK_WIDGET(self->reached_2400))
                              ? GTK_WIDGET(self->reached_2400)
                              : GTK_WIDGET(self->answer));
    arpad_present_dialog(self, parent);
}
