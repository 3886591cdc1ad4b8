#include "arpad-game-dialog.h"

#include "arpad-form.h"
#include "arpad-message.h"
#include "arpad-player-entry.h"
#include "arpad-schedule-edits.h"
#include "arpad-template.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    VALUE_ROUND,
    VALUE_BOARD,
    VALUE_DATE,
    N_VALUES,
};

struct _ArpadGameDialog {
    AdwWindow parent_instance;

    AdwPreferencesGroup *players;
    AdwPreferencesGroup *when;
    AdwComboRow *pace; /* its choices follow ArpadPace */

    ArpadPlayerEntry *sides[2]; /* a bye has only the first */
    ArpadValueEntry *values[N_VALUES];

    ArpadDocument *document;
    ArpadGame game;
};

G_DEFINE_FINAL_TYPE(ArpadGameDialog, arpad_game_dialog, ADW_TYPE_WINDOW)

static bool
refuse(ArpadGameDialog *self, int side, const char *cause)
{
    GtkWidget *entry = GTK_WIDGET(self->sides[side]);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(gtk_widget_get_ancestor(entry, ADW_TYPE_ACTION_ROW)),
                                cause);
    gtk_widget_add_css_class(entry, "error");
    gtk_widget_grab_focus(entry);
    return false;
}

static bool
take_players(ArpadGameDialog *self, ArpadGame *game)
{
    for (int side = 0; side < 2; side++) {
        if (self->sides[side] == NULL || !arpad_player_entry_is_edited(self->sides[side]))
            continue;

        const ArpadPlayerId player = arpad_player_entry_get_player(self->sides[side]);

        if (player == ARPAD_NO_PLAYER)
            return refuse(self, side, _("Enter a listed player"));
        game->sides[side] = arpad_side_listed(player, game->sides[side].score);
    }
    if (game->sides[1].kind == ARPAD_SIDE_LISTED &&
        arpad_game_side_of(game, game->sides[1].who) == 0)
        return refuse(self, 1, _("A player can’t meet themselves"));
    return true;
}

static void
confirm_clicked(ArpadGameDialog *self)
{
    ArpadGame game = self->game;
    double values[N_VALUES];

    if (!take_players(self, &game))
        return;
    for (int i = 0; i < N_VALUES; i++) {
        if (!arpad_value_entry_finish(self->values[i], &values[i]))
            return;
    }
    game.round = (guint16)arpad_or(values[VALUE_ROUND], 0);
    game.board = (guint16)arpad_or(values[VALUE_BOARD], 0);
    game.date = (ArpadDate)arpad_or(values[VALUE_DATE], 0);
    game.pace = (ArpadPace)adw_combo_row_get_selected(self->pace);
    arpad_correct_game(self->document, &game);
    gtk_window_close(GTK_WINDOW(self));
}

static void
add_side(ArpadGameDialog *self, int side)
{
    const ArpadEvent *event = arpad_document_get_event(self->document);
    const bool colours =
        self->game.colours_known && arpad_method_is_fide(event->details.rules.method);
    const char *const titles[2][2] = { { _("Player"), _("Opponent") }, { _("White"), _("Black") } };
    g_autofree char *name = arpad_words_side(event, &self->game.sides[side]);

    self->sides[side] = arpad_player_entry_new(self->document, titles[colours][side], name);
    arpad_form_add_field(self->players, titles[colours][side], NULL, GTK_WIDGET(self->sides[side]));
}

static void
arpad_game_dialog_finalize(GObject *object)
{
    g_object_unref(ARPAD_GAME_DIALOG(object)->document);
    G_OBJECT_CLASS(arpad_game_dialog_parent_class)->finalize(object);
}

static void
arpad_game_dialog_class_init(ArpadGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_game_dialog_finalize;
    arpad_template_install(klass, "arpad-game-dialog");
    gtk_widget_class_bind_template_child(widget_class, ArpadGameDialog, players);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameDialog, when);
    gtk_widget_class_bind_template_child(widget_class, ArpadGameDialog, pace);
    gtk_widget_class_bind_template_callback(widget_class, confirm_clicked);
}

static void
arpad_game_dialog_init(ArpadGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *
arpad_game_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadGameId game)
{
    ArpadGameDialog *self = g_object_new(ARPAD_TYPE_GAME_DIALOG, NULL);

    self->document = g_object_ref(document);
    self->game = *arpad_document_find_game(document, game, NULL);
    add_side(self, 0);
    if (self->game.kind != ARPAD_GAME_BYE)
        add_side(self, 1);
    self->values[VALUE_ROUND] = arpad_form_add_value(
        self->when, _("Round"), NULL, ARPAD_INPUT_ROUND, arpad_form_from_zero(self->game.round));
    self->values[VALUE_BOARD] = arpad_form_add_value(
        self->when, _("Board"), NULL, ARPAD_INPUT_BOARD, arpad_form_from_zero(self->game.board));
    self->values[VALUE_DATE] = arpad_form_add_value(self->when, _("Date"), NULL, ARPAD_INPUT_DATE,
                                                    arpad_form_from_zero(self->game.date));
    /* A club has no boards. */
    gtk_widget_set_visible(
        gtk_widget_get_ancestor(GTK_WIDGET(self->values[VALUE_BOARD]), ADW_TYPE_ACTION_ROW),
        arpad_document_get_method(document) != ARPAD_METHOD_LADDER);
    adw_combo_row_set_selected(self->pace, self->game.pace);
    gtk_widget_set_visible(
        gtk_widget_get_ancestor(GTK_WIDGET(self->pace), ADW_TYPE_PREFERENCES_GROUP),
        arpad_method_is_fide(arpad_document_get_method(document)) &&
            self->game.kind != ARPAD_GAME_BYE);
    gtk_widget_grab_focus(GTK_WIDGET(self->sides[0]));
    arpad_present_dialog(self, parent);
    return GTK_WINDOW(self);
}
