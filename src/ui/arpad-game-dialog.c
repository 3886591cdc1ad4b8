#include "arpad-game-dialog.h"

#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-player-entry.h"
#include "arpad-schedule-edits.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    VALUE_ROUND,
    VALUE_BOARD,
    VALUE_DATE,
    N_VALUES,
};

struct _ArpadGameDialog {
    ArpadEditDialog parent_instance;

    ArpadPlayerEntry *sides[2]; /* a bye has only the first */
    ArpadValueEntry *values[N_VALUES];
    AdwComboRow *pace; /* under FIDE; its choices follow ArpadPace */

    ArpadGame game;
};

G_DEFINE_FINAL_TYPE(ArpadGameDialog, arpad_game_dialog, ARPAD_TYPE_EDIT_DIALOG)

static bool
take_players(ArpadGameDialog *self, ArpadGame *game)
{
    for (int side = 0; side < 2; side++) {
        if (self->sides[side] == NULL || !arpad_player_entry_is_edited(self->sides[side]))
            continue;

        const ArpadPlayerId player = arpad_player_entry_get_player(self->sides[side]);

        if (player == ARPAD_NO_PLAYER)
            return arpad_edit_dialog_refuse(self->sides[side], _("Enter a listed player"));
        game->sides[side] = arpad_side_listed(player, game->sides[side].score);
    }
    if (game->sides[1].kind == ARPAD_SIDE_LISTED &&
        arpad_game_side_of(game, game->sides[1].who) == 0)
        return arpad_edit_dialog_refuse(self->sides[1], _("A player can’t meet themselves"));
    return true;
}

static bool
apply(ArpadEditDialog *dialog, ArpadDocument *document)
{
    ArpadGameDialog *self = ARPAD_GAME_DIALOG(dialog);
    ArpadGame game = self->game;
    double values[N_VALUES];

    if (!take_players(self, &game))
        return false;
    for (int i = 0; i < N_VALUES; i++) {
        if (!arpad_value_entry_finish(self->values[i], &values[i]))
            return false;
    }
    game.round = (guint16)arpad_or(values[VALUE_ROUND], 0);
    game.board = (guint16)arpad_or(values[VALUE_BOARD], 0);
    game.date = (ArpadDate)arpad_or(values[VALUE_DATE], 0);
    if (self->pace != NULL)
        game.pace = (ArpadPace)adw_combo_row_get_selected(self->pace);
    arpad_correct_game(document, &game);
    return true;
}

static void
add_side(ArpadGameDialog *self, AdwPreferencesGroup *group, int side)
{
    ArpadDocument *document = arpad_edit_dialog_get_document(self);
    const bool colours =
        self->game.colours_known && arpad_method_is_fide(arpad_document_get_method(document));
    const char *const titles[2][2] = { { _("Player"), _("Opponent") }, { _("White"), _("Black") } };
    g_autofree char *name =
        arpad_words_side(arpad_document_get_event(document), &self->game.sides[side]);

    self->sides[side] = arpad_player_entry_new(document, titles[colours][side], name);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self->sides[side]), 18);
    arpad_form_add_field(group, titles[colours][side], NULL, GTK_WIDGET(self->sides[side]));
}

static void
add_pace(ArpadGameDialog *self)
{
    g_autoptr(GtkStringList) paces = gtk_string_list_new(
        (const char *[]){ _("The Event’s"), _("Standard"), _("Rapid"), _("Blitz"), NULL });

    self->pace = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Time Control"), "subtitle",
                              _("Where games differ, only the method’s kind is rated"), "model",
                              paces, NULL);
    arpad_form_show_whole_choice(self->pace);
    adw_combo_row_set_selected(self->pace, self->game.pace);
    adw_preferences_group_add(arpad_edit_dialog_add_group(self, NULL), GTK_WIDGET(self->pace));
}

static void
arpad_game_dialog_class_init(ArpadGameDialogClass *klass)
{
    ARPAD_EDIT_DIALOG_CLASS(klass)->apply = apply;
}

static void
arpad_game_dialog_init(ArpadGameDialog *self)
{
}

GtkWindow *
arpad_game_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadGameId game)
{
    const ArpadMethod method = arpad_document_get_method(document);
    ArpadGameDialog *self = arpad_edit_dialog_new(ARPAD_TYPE_GAME_DIALOG, document, _("Edit Game"),
                                                  arpad_method_is_fide(method) ? 510 : 420);
    AdwPreferencesGroup *players = arpad_edit_dialog_add_group(self, NULL);
    AdwPreferencesGroup *when = arpad_edit_dialog_add_group(self, NULL);

    self->game = *arpad_document_find_game(document, game, NULL);
    add_side(self, players, 0);
    if (self->game.kind != ARPAD_GAME_BYE)
        add_side(self, players, 1);
    self->values[VALUE_ROUND] = arpad_form_add_value(when, _("Round"), NULL, ARPAD_INPUT_ROUND,
                                                     arpad_form_from_zero(self->game.round));
    self->values[VALUE_BOARD] = arpad_form_add_value(when, _("Board"), NULL, ARPAD_INPUT_BOARD,
                                                     arpad_form_from_zero(self->game.board));
    self->values[VALUE_DATE] = arpad_form_add_value(when, _("Date"), NULL, ARPAD_INPUT_DATE,
                                                    arpad_form_from_zero(self->game.date));
    /* A club has no boards. */
    gtk_widget_set_visible(arpad_form_get_row(self->values[VALUE_BOARD]),
                           method != ARPAD_METHOD_LADDER);
    if (arpad_method_is_fide(method) && self->game.kind != ARPAD_GAME_BYE)
        add_pace(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->sides[0]));
    arpad_present_dialog(self, parent);
    return GTK_WINDOW(self);
}
