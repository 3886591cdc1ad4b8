#include "arpad-player-view.h"

#include "arpad-adjust-question.h"
#include "arpad-adjustment-list.h"
#include "arpad-figure-card.h"
#include "arpad-focus.h"
#include "arpad-fold-box.h"
#include "arpad-k-row.h"
#include "arpad-opponent-list.h"
#include "arpad-player-edits.h"
#include "arpad-player-extras.h"
#include "arpad-rating-chart.h"
#include "arpad-rival-list.h"
#include "arpad-template.h"
#include "arpad-value-entry.h"

#include <glib/gi18n.h>

struct _ArpadPlayerView {
    GtkBox parent_instance;

    GtkMenuButton *menu_button;
    GMenuModel *player_menu;
    GtkWidget *back;
    GtkLabel *name;
    GtkLabel *about;
    ArpadFigureCard *expected;
    ArpadFigureCard *change;
    ArpadFigureCard *new_rating;
    ArpadFigureCard *performance;
    AdwActionRow *rating_row;
    ArpadValueEntry *rating;
    ArpadKRow *k_row;
    ArpadOpponentList *opponents;
    GtkBox *body;
    bool has_ladder_parts;
    bool asked; /* from when a rating holds, during the last Enter */

    ArpadPlayerSheet *sheet;
};

G_DEFINE_FINAL_TYPE(ArpadPlayerView, arpad_player_view, GTK_TYPE_BOX)

static void
rating_edited(ArpadPlayerView *self, double rating)
{
    ArpadDocument *document = arpad_item_get_document(self->sheet);
    const ArpadPlayerId player = arpad_item_get_spot(self->sheet).player;

    if (!arpad_has_past(document, player))
        arpad_set_player_rating(document, player, rating, ARPAD_EDIT_KEYSTROKE);
}

static void
rating_finished(ArpadPlayerView *self, double rating)
{
    self->asked =
        arpad_is_in_open_window(self) && arpad_has_past(arpad_item_get_document(self->sheet),
                                                        arpad_item_get_spot(self->sheet).player);
    if (self->asked)
        g_signal_connect_object(
            arpad_adjust_question_show(GTK_WIDGET(self), self->sheet, ARPAD_ADJUST_RATING, rating),
            "response", G_CALLBACK(arpad_value_entry_reset), self->rating,
            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
rating_activated(ArpadPlayerView *self)
{
    self->asked = false;
    if (arpad_value_entry_finish(self->rating, NULL) && !self->asked)
        arpad_player_view_focus_game(self, 0);
}

/* They are built for the first ladder, and from then on hide themselves when there is none. */
static void
add_ladder_parts(ArpadPlayerView *self)
{
    if (self->has_ladder_parts ||
        arpad_document_get_method(arpad_item_get_document(self->sheet)) != ARPAD_METHOD_LADDER)
        return;
    self->has_ladder_parts = true;
    gtk_box_insert_child_after(self->body, arpad_adjustment_list_new(self->sheet),
                               gtk_widget_get_first_child(GTK_WIDGET(self->body)));
    gtk_box_prepend(self->body, arpad_rating_chart_new(self->sheet));
    gtk_box_append(self->body, arpad_rival_list_new(self->sheet));
}

static void
next_game(GtkWidget *widget, const char *name, GVariant *parameter)
{
    arpad_player_view_focus_game(ARPAD_PLAYER_VIEW(widget), 0);
}

static void
arpad_player_view_finalize(GObject *object)
{
    g_object_unref(ARPAD_PLAYER_VIEW(object)->sheet);
    G_OBJECT_CLASS(arpad_player_view_parent_class)->finalize(object);
}

static void
arpad_player_view_class_init(ArpadPlayerViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_player_view_finalize;
    g_type_ensure(ARPAD_TYPE_FIGURE_CARD);
    g_type_ensure(ARPAD_TYPE_FOLD_BOX);
    g_type_ensure(ARPAD_TYPE_K_ROW);
    g_type_ensure(ARPAD_TYPE_OPPONENT_LIST);
    g_type_ensure(ARPAD_TYPE_VALUE_ENTRY);
    arpad_template_install(klass, "arpad-player-view");
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, menu_button);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, player_menu);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, back);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, name);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, about);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, expected);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, change);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, new_rating);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, performance);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, rating_row);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, rating);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, k_row);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, opponents);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayerView, body);
    gtk_widget_class_bind_template_callback(widget_class, rating_edited);
    gtk_widget_class_bind_template_callback(widget_class, rating_finished);
    gtk_widget_class_bind_template_callback(widget_class, rating_activated);
    gtk_widget_class_install_action(widget_class, "player.next-game", NULL, next_game);
}

static void
arpad_player_view_init(ArpadPlayerView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_set_menu(self->menu_button, self->player_menu);
}

void
arpad_player_view_bind(ArpadPlayerView *self, ArpadDocument *document, AdwLeaflet *leaflet)
{
    ArpadPlayerSheet *sheet = arpad_item_new(ARPAD_TYPE_PLAYER_SHEET, document, ARPAD_NOWHERE);

    self->sheet = sheet;
    arpad_follow(self->back, "visible", leaflet, "folded");
    arpad_follow(self->name, "label", sheet, "name");
    arpad_follow(self->about, "label", sheet, "about");
    arpad_figure_card_bind(self->expected, _("Expected Score"), sheet, "expected");
    arpad_figure_card_bind(self->change, _("Change"), sheet, "change");
    arpad_figure_card_bind(self->new_rating, _("New Rating"), sheet, "new-rating");
    arpad_figure_card_bind(self->performance, _("Performance"), sheet, "performance");
    arpad_follow(self->rating_row, "subtitle", sheet, "rating-note");
    arpad_follow(self->rating, "input", sheet, "rating-input");
    arpad_follow(self->rating, "value", sheet, "rating");
    arpad_k_row_bind(self->k_row, sheet);
    arpad_opponent_list_bind(self->opponents, document);
    arpad_player_extras_attach(GTK_WIDGET(self), self->body, sheet);
    g_signal_connect_object(document, "changed", G_CALLBACK(add_ladder_parts), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    add_ladder_parts(self);
}

void
arpad_player_view_set_player(ArpadPlayerView *self, ArpadPlayerId player)
{
    arpad_item_move(self->sheet, (ArpadSpot){ player });
    arpad_value_entry_reset(self->rating);
    arpad_opponent_list_set_player(self->opponents, player);
}

void
arpad_player_view_focus_rating(ArpadPlayerView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->rating));
    gtk_editable_select_region(GTK_EDITABLE(self->rating), 0, -1);
}

void
arpad_player_view_focus_game(ArpadPlayerView *self, ArpadGameId game)
{
    arpad_opponent_list_focus(self->opponents, game);
}
