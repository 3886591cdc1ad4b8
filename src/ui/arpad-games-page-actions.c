/* What can be done to the cursor's game, and the round robin. */
#include "arpad-explanation-dialog.h"
#include "arpad-game-dialog.h"
#include "arpad-game-edits.h"
#include "arpad-game-row.h"
#include "arpad-games-page-private.h"
#include "arpad-message.h"
#include "arpad-schedule-edits.h"

#include <glib/gi18n.h>

/* Its game is 0 when the cursor is on none. */
static ArpadSpot
get_spot(ArpadGamesPage *self)
{
    const guint32 id = arpad_row_list_get_neighbour(self->list, 0);

    return (ArpadSpot){ ARPAD_NO_PLAYER, id != ARPAD_NO_ROW ? id : 0 };
}

static void
set_result_of(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadGameId game = 0;
    const char *result = NULL;

    g_variant_get(parameter, "(u&s)", &game, &result);
    arpad_set_game_result(ARPAD_GAMES_PAGE(widget)->document, game, result);
}

static void
set_result(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadGamesPage *self = ARPAD_GAMES_PAGE(widget);
    const ArpadGameId game = get_spot(self).game;

    arpad_set_game_result(self->document, game, g_variant_get_string(parameter, NULL));
    if (game != 0)
        arpad_row_list_set_cursor(self->list, arpad_game_list_get_next(self->games, game));
}

static void
toggle_rated(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadGamesPage *self = ARPAD_GAMES_PAGE(widget);
    const ArpadGame *game = arpad_document_find_game(self->document, get_spot(self).game, NULL);

    if (game != NULL)
        arpad_set_rated(self->document, get_spot(self), game->kind != ARPAD_GAME_PLAYED);
}

static void
swap_sides(GtkWidget *widget, const char *name, GVariant *parameter)
{
    arpad_swap_colours(ARPAD_GAMES_PAGE(widget)->document, get_spot(ARPAD_GAMES_PAGE(widget)).game);
}

static void
shift(GtkWidget *widget, const char *name, GVariant *places)
{
    ArpadGamesPage *self = ARPAD_GAMES_PAGE(widget);
    const ArpadGameId game = get_spot(self).game;

    arpad_shift_game(self->document, game, g_variant_get_int32(places));
    arpad_games_page_mark_game(self, game);
}

static void
explain(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadGamesPage *self = ARPAD_GAMES_PAGE(widget);

    if (get_spot(self).game != 0)
        arpad_explanation_dialog_show(widget, self->document, get_spot(self));
}

static gboolean
follow_edited(ArpadGamesPage *self)
{
    arpad_games_page_show_game(self, self->edited);
    return GDK_EVENT_PROPAGATE;
}

static void
edit(ArpadGamesPage *self)
{
    self->edited = get_spot(self).game;
    if (self->edited != 0)
        g_signal_connect_object(
            arpad_game_dialog_show(GTK_WIDGET(self), self->document, self->edited), "close-request",
            G_CALLBACK(follow_edited), self, G_CONNECT_SWAPPED);
}

static void
edit_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    edit(ARPAD_GAMES_PAGE(widget));
}

static void
remove_game(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadGamesPage *self = ARPAD_GAMES_PAGE(widget);
    const ArpadSpot spot = get_spot(self);
    const guint32 next = arpad_row_list_get_neighbour(self->list, 1);

    if (spot.game == 0)
        return;
    arpad_row_list_set_cursor(
        self->list, next != ARPAD_NO_ROW ? next : arpad_row_list_get_neighbour(self->list, -1));
    arpad_remove_game(self->document, spot);
    arpad_toast_undo(self, self->document, _("Game removed"));
}

static void
show_menu(GtkWidget *widget, const char *name, GVariant *parameter)
{
    GtkWidget *row = arpad_row_list_get_cursor_row(ARPAD_GAMES_PAGE(widget)->list);

    if (row != NULL)
        arpad_game_row_show_menu(ARPAD_GAME_ROW(row));
}

static void
round_robin_answered(ArpadGamesPage *self, const char *response)
{
    if (g_str_equal(response, "close"))
        return;

    const int added = arpad_fill_round_robin(self->document, g_str_equal(response, "twice"));

    arpad_games_page_focus_field(self);
    if (added <= 0) {
        arpad_toast(self, added < 0
                              ? _("That would pass the limit of 1,000 rounds or 2,000,000 games")
                              : _("Everyone is already paired with everyone"));
        return;
    }
    arpad_game_list_reset(self->games);
    arpad_games_page_mark_game(self, arpad_game_list_get_start(self->games));
    arpad_toast_undo(self, self->document, _("Pairings added"));
}

static void
round_robin(GtkWidget *widget, const char *name, GVariant *parameter)
{
    const guint players =
        arpad_event_count_players(arpad_document_get_event(ARPAD_GAMES_PAGE(widget)->document));

    if (players < 2) {
        arpad_toast(widget,
                    _("Add the players first: type a name and a rating, such as “Ana, 1600”"));
        return;
    }

    g_autofree char *body =
        g_strdup_printf(ngettext("The %u player is paired by start number, from the Berger tables. "
                                 "Games that are already there stay.",
                                 "The %u players are paired by start number, from the Berger "
                                 "tables. Games that are already there stay.",
                                 players),
                        players);
    AdwMessageDialog *dialog =
        arpad_message_new(widget, _("Everyone Plays Everyone"), body, _("_Cancel"));

    adw_message_dialog_add_response(dialog, "twice", _("_Twice"));
    arpad_message_suggest(dialog, "once", _("_Once"));
    g_signal_connect_object(dialog, "response", G_CALLBACK(round_robin_answered), widget,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}

void
arpad_games_page_class_add_actions(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, edit);
    gtk_widget_class_install_action(widget_class, "games.result-of", "(us)", set_result_of);
    gtk_widget_class_install_action(widget_class, "games.result", "s", set_result);
    gtk_widget_class_install_action(widget_class, "games.toggle-rated", NULL, toggle_rated);
    gtk_widget_class_install_action(widget_class, "games.swap", NULL, swap_sides);
    gtk_widget_class_install_action(widget_class, "games.shift", "i", shift);
    gtk_widget_class_install_action(widget_class, "games.explain", NULL, explain);
    gtk_widget_class_install_action(widget_class, "games.edit", NULL, edit_action);
    gtk_widget_class_install_action(widget_class, "games.remove", NULL, remove_game);
    gtk_widget_class_install_action(widget_class, "games.menu", NULL, show_menu);
    gtk_widget_class_install_action(widget_class, "games.round-robin", NULL, round_robin);
}
