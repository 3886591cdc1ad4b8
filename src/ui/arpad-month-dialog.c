#include "arpad-month-dialog.h"

#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-month-edits.h"
#include "arpad-months.h"
#include "arpad-room.h"

#include <glib/gi18n.h>

struct _ArpadMonthDialog {
    ArpadEditDialog parent_instance;

    ArpadValueEntry *rating; /* NULL for a short event, as for the next */
    ArpadValueEntry *k;
    ArpadValueEntry *other_games;

    ArpadAdjustment given;
    const char *no_room; /* why no adjustment can be added, if this would add one */
};

G_DEFINE_FINAL_TYPE(ArpadMonthDialog, arpad_month_dialog, ARPAD_TYPE_EDIT_DIALOG)

static bool
apply(ArpadEditDialog *dialog, ArpadDocument *document)
{
    ArpadMonthDialog *self = ARPAD_MONTH_DIALOG(dialog);
    double games = ARPAD_NONE;

    if (self->rating != NULL && (!arpad_value_entry_finish(self->rating, &self->given.rating) ||
                                 !arpad_value_entry_finish(self->k, &self->given.k)))
        return false;
    if (!arpad_value_entry_finish(self->other_games, &games))
        return false;
    self->given.other_games = (guint)arpad_or(games, 0);
    if (self->no_room != NULL && !arpad_adjustment_is_empty(&self->given))
        return arpad_edit_dialog_refuse(self->rating, self->no_room);
    arpad_set_month(document, self->given);
    return true;
}

static void
add_rating_and_k(ArpadMonthDialog *self, ArpadDocument *document)
{
    const bool later =
        self->given.date != arpad_ratings_get_first_month(arpad_document_get_ratings(document));
    AdwPreferencesGroup *group = arpad_edit_dialog_add_group(
        self,
        later ? _("As in FIDE’s list of this month. Each holds until a later month has another.")
              : _("As in FIDE’s list at the start of the event."));

    self->rating = arpad_form_add_value(group, _("Rating"), NULL, ARPAD_INPUT_WHOLE_RATING,
                                        self->given.rating);
    self->k = arpad_form_add_value(group, _("K-Factor"), NULL, ARPAD_INPUT_K, self->given.k);
    g_object_set(self->rating, "placeholder-text", later ? _("Same") : _("Unrated"), NULL);
    g_object_set(self->k, "placeholder-text", later ? _("Same") : "", NULL);
    if (later && arpad_adjustment_is_empty(&self->given))
        self->no_room = arpad_refuse_adjustment(arpad_document_get_event(document));
}

static void
arpad_month_dialog_class_init(ArpadMonthDialogClass *klass)
{
    ARPAD_EDIT_DIALOG_CLASS(klass)->apply = apply;
}

static void
arpad_month_dialog_init(ArpadMonthDialog *self)
{
}

void
arpad_month_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player,
                        ArpadDate month)
{
    const ArpadText name = arpad_text_month(month);
    ArpadMonthDialog *self =
        arpad_edit_dialog_new(ARPAD_TYPE_MONTH_DIALOG, document,
                              month != 0 ? name.str : _("Other Games"), month != 0 ? 430 : 240);

    self->given = arpad_get_month(document, player, month);
    if (month != 0)
        add_rating_and_k(self, document);
    self->other_games = arpad_form_add_value(
        arpad_edit_dialog_add_group(
            self, _("K × all of a month’s rated games may not pass 700, or FIDE lowers K.")),
        _("Rated Games in Other Events"), NULL, ARPAD_INPUT_MONTH_GAMES,
        arpad_form_from_zero(self->given.other_games));
    gtk_widget_grab_focus(GTK_WIDGET(month != 0 ? self->rating : self->other_games));
    arpad_present_dialog(self, parent);
}
