#include "arpad-earlier-dialog.h"

#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-player-edits.h"

#include <glib/gi18n.h>

struct _ArpadEarlierDialog {
    ArpadEditDialog parent_instance;

    ArpadValueEntry *games;
    ArpadValueEntry *points;
    ArpadValueEntry *average;

    ArpadPlayerId player;
};

G_DEFINE_FINAL_TYPE(ArpadEarlierDialog, arpad_earlier_dialog, ARPAD_TYPE_EDIT_DIALOG)

/* Without games the other two fields say nothing, so emptying that one removes all. */
static bool
read_fields(ArpadEarlierDialog *self, ArpadEarlierGames *earlier)
{
    double games = ARPAD_NONE;
    double points = ARPAD_NONE;
    double average = ARPAD_NONE;

    if (!arpad_value_entry_finish(self->games, &games) ||
        !arpad_value_entry_finish(self->points, &points) ||
        !arpad_value_entry_finish(self->average, &average))
        return false;
    if (arpad_or(games, 0) == 0) {
        if (earlier->games == 0 && (arpad_has(points) || arpad_has(average)))
            return arpad_edit_dialog_refuse(self->games, _("Enter the number of games"));
        *earlier = (ArpadEarlierGames){ 0 };
        return true;
    }
    if (!arpad_has(points) || points > games)
        return arpad_edit_dialog_refuse(self->points, _("Enter the points, at most one a game"));
    if (arpad_or(average, 0) <= 0)
        return arpad_edit_dialog_refuse(self->average, _("Enter their average rating"));
    *earlier = (ArpadEarlierGames){ (guint)games, (guint)(2 * points), average };
    return true;
}

static bool
apply(ArpadEditDialog *dialog, ArpadDocument *document)
{
    ArpadEarlierDialog *self = ARPAD_EARLIER_DIALOG(dialog);
    ArpadPlayer player = *arpad_event_get_player(arpad_document_get_event(document), self->player);

    if (!read_fields(self, &player.earlier))
        return false;
    arpad_set_player(document, self->player, &player);
    return true;
}

static void
arpad_earlier_dialog_class_init(ArpadEarlierDialogClass *klass)
{
    ARPAD_EDIT_DIALOG_CLASS(klass)->apply = apply;
}

static void
arpad_earlier_dialog_init(ArpadEarlierDialog *self)
{
}

void
arpad_earlier_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player)
{
    const ArpadEarlierGames *earlier =
        &arpad_event_get_player(arpad_document_get_event(document), player)->earlier;
    ArpadEarlierDialog *self =
        arpad_edit_dialog_new(ARPAD_TYPE_EARLIER_DIALOG, document, _("Earlier Games"), 370);
    AdwPreferencesGroup *group = arpad_edit_dialog_add_group(
        self, _("A first rating needs five games against rated players, within 26 months. Enter "
                "those before this event, but not a first event without a point."));

    self->player = player;
    self->games = arpad_form_add_value(group, _("Games"), NULL, ARPAD_INPUT_GAMES,
                                       arpad_form_from_zero(earlier->games));
    self->points =
        arpad_form_add_value(group, _("Points"), NULL, ARPAD_INPUT_POINTS,
                             earlier->games > 0 ? earlier->half_points / 2.0 : ARPAD_NONE);
    self->average = arpad_form_add_value(group, _("Opponents’ Average"), NULL, ARPAD_INPUT_RATING,
                                         arpad_form_from_zero(earlier->average));
    gtk_widget_grab_focus(GTK_WIDGET(self->games));
    arpad_present_dialog(self, parent);
}
