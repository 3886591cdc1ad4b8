#include "arpad-players-page.h"

#include "arpad-focus.h"
#include "arpad-message.h"
#include "arpad-player-dialog.h"
#include "arpad-player-sidebar.h"
#include "arpad-player-view.h"
#include "arpad-room.h"
#include "arpad-roster-edits.h"
#include "arpad-roster-questions.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

struct _ArpadPlayersPage {
    AdwBin parent_instance;

    AdwLeaflet *leaflet;
    ArpadPlayerSidebar *sidebar;
    GtkStack *content;
    ArpadPlayerView *view;

    ArpadDocument *document;
    ArpadPlayerId player;
    ArpadPlayerId heir; /* who is shown if that player goes */
    guint release_source;
};

G_DEFINE_FINAL_TYPE(ArpadPlayersPage, arpad_players_page, ADW_TYPE_BIN)

static const ArpadPlayer *
get_player(ArpadPlayersPage *self, ArpadPlayerId id)
{
    return arpad_event_get_player(arpad_document_get_event(self->document), id);
}

static void
show_player(ArpadPlayersPage *self, ArpadPlayerId player)
{
    const bool someone = player != ARPAD_NO_PLAYER;

    self->player = player;
    self->heir = ARPAD_NO_PLAYER;
    gtk_stack_set_visible_child_name(self->content, someone ? "player" : "nobody");
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "players.edit", someone);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "players.merge", someone);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "players.remove", someone);
    arpad_player_view_set_player(self->view, player);
    arpad_player_sidebar_select(self->sidebar, player);
}

static ArpadPlayerId
find_first_player(ArpadPlayersPage *self)
{
    g_autoptr(GArray) ids = arpad_event_list_players(arpad_document_get_event(self->document));

    return ids->len > 0 ? g_array_index(ids, ArpadPlayerId, 0) : ARPAD_NO_PLAYER;
}

/* To the first game that waits for its result, or else to the empty row. */
static void
enter_view(ArpadPlayersPage *self)
{
    const ArpadEvent *event = arpad_document_get_event(self->document);
    g_autoptr(GArray) seats = arpad_event_list_seats(event, self->player);
    ArpadGameId pending = 0;

    for (guint i = 0; i < seats->len && pending == 0; i++) {
        const ArpadGame *game =
            arpad_event_get_game(event, g_array_index(seats, ArpadSeat, i).game);

        if (game->kind == ARPAD_GAME_PENDING)
            pending = game->id;
    }
    adw_leaflet_set_visible_child(self->leaflet, GTK_WIDGET(self->content));
    arpad_player_view_focus_game(self->view, pending);
}

static void
document_changed(ArpadPlayersPage *self)
{
    if (get_player(self, self->player) == NULL)
        show_player(self,
                    get_player(self, self->heir) != NULL ? self->heir : find_first_player(self));
}

static void
document_replaced(ArpadPlayersPage *self)
{
    const bool many = arpad_event_count_players(arpad_document_get_event(self->document)) > 1;

    arpad_player_sidebar_clear_search(self->sidebar);
    show_player(self, find_first_player(self));
    adw_leaflet_set_visible_child(self->leaflet,
                                  many ? GTK_WIDGET(self->sidebar) : GTK_WIDGET(self->content));
}

static void
document_revisited(ArpadPlayersPage *self, const ArpadSpot *spot)
{
    const bool there = get_player(self, spot->player) != NULL;

    show_player(self, there ? spot->player : self->player);
    if (there && spot->game != 0 && gtk_widget_get_mapped(GTK_WIDGET(self->view)))
        arpad_player_view_focus_game(self->view, spot->game);
}

static gboolean
release_order(gpointer data)
{
    ArpadPlayersPage *self = data;

    self->release_source = 0;
    arpad_player_sidebar_set_held(self->sidebar, arpad_holds_focus(self->view));
    return G_SOURCE_REMOVE;
}

static void
view_entered(ArpadPlayersPage *self)
{
    /* Should the page fold, the side with the focus is the one to stay. */
    adw_leaflet_set_visible_child(self->leaflet, GTK_WIDGET(self->content));
    arpad_player_sidebar_set_held(self->sidebar, true);
}

/* Rows can't move while the focus is on its way to one of them. */
static void
view_left(ArpadPlayersPage *self)
{
    if (self->release_source == 0 && self->document != NULL)
        self->release_source = g_idle_add(release_order, self);
}

static void
player_added(ArpadPlayersPage *self, ArpadPlayerId player)
{
    arpad_player_sidebar_clear_search(self->sidebar);
    show_player(self, player);
    enter_view(self);
}

static void
add_player(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);
    const char *refusal = arpad_refuse_player(arpad_document_get_event(self->document));

    if (refusal != NULL)
        arpad_toast(self, refusal);
    else
        g_signal_connect_object(arpad_player_dialog_show(widget, self->document, ARPAD_NO_PLAYER),
                                "added", G_CALLBACK(player_added), self, G_CONNECT_SWAPPED);
}

static void
edit_player(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);

    arpad_player_dialog_show(widget, self->document, self->player);
}

static void
remove_player(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);
    const ArpadPlayerId next = arpad_player_sidebar_get_neighbour(self->sidebar, 1);

    self->heir =
        next != ARPAD_NO_PLAYER ? next : arpad_player_sidebar_get_neighbour(self->sidebar, -1);
    arpad_remove_question_ask(widget, self->document, self->player);
}

static void
merge_player(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);

    arpad_merge_question_ask(widget, self->document, self->player, ARPAD_NO_PLAYER);
}

static void
renumber(GtkWidget *widget, const char *name, GVariant *by)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);
    const ArpadRevision before = arpad_document_get_revision(self->document);

    arpad_renumber_players(self->document, g_str_equal(g_variant_get_string(by, NULL), "name")
                                               ? ARPAD_ORDER_NAME
                                               : ARPAD_ORDER_RATING);
    if (arpad_document_get_revision(self->document) != before)
        arpad_toast_undo(self, self->document, _("Players renumbered"));
    else
        arpad_toast(self, _("The players are already numbered so"));
}

static void
step(GtkWidget *widget, const char *name, GVariant *rows)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);
    const ArpadPlayerId player =
        arpad_player_sidebar_get_neighbour(self->sidebar, g_variant_get_int32(rows));
    const bool in_view = arpad_holds_focus(self->view);

    if (player == ARPAD_NO_PLAYER)
        return;
    /* What was typed for this player takes effect as its field is left. */
    if (in_view)
        gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    show_player(self, player);
    if (in_view)
        enter_view(self);
}

static void
search(GtkWidget *widget, const char *name, GVariant *parameter)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(widget);

    adw_leaflet_set_visible_child(self->leaflet, GTK_WIDGET(self->sidebar));
    arpad_player_sidebar_focus_search(self->sidebar);
}

static void
arpad_players_page_dispose(GObject *object)
{
    ArpadPlayersPage *self = ARPAD_PLAYERS_PAGE(object);

    g_clear_handle_id(&self->release_source, g_source_remove);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(arpad_players_page_parent_class)->dispose(object);
}

static void
arpad_players_page_class_init(ArpadPlayersPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ARPAD_TYPE_PLAYER_SIDEBAR);
    g_type_ensure(ARPAD_TYPE_PLAYER_VIEW);
    arpad_template_install(klass, "arpad-players-page");
    G_OBJECT_CLASS(klass)->dispose = arpad_players_page_dispose;
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayersPage, leaflet);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayersPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayersPage, content);
    gtk_widget_class_bind_template_child(widget_class, ArpadPlayersPage, view);
    gtk_widget_class_bind_template_callback(widget_class, show_player);
    gtk_widget_class_bind_template_callback(widget_class, enter_view);
    gtk_widget_class_bind_template_callback(widget_class, view_entered);
    gtk_widget_class_bind_template_callback(widget_class, view_left);
    gtk_widget_class_install_action(widget_class, "players.add", NULL, add_player);
    gtk_widget_class_install_action(widget_class, "players.edit", NULL, edit_player);
    gtk_widget_class_install_action(widget_class, "players.remove", NULL, remove_player);
    gtk_widget_class_install_action(widget_class, "players.merge", NULL, merge_player);
    gtk_widget_class_install_action(widget_class, "players.renumber", "s", renumber);
    gtk_widget_class_install_action(widget_class, "players.step", "i", step);
    gtk_widget_class_install_action(widget_class, "players.search", NULL, search);
}

static void
arpad_players_page_init(ArpadPlayersPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
arpad_players_page_bind(ArpadPlayersPage *self, ArpadDocument *document)
{
    self->document = g_object_ref(document);
    arpad_player_sidebar_bind(self->sidebar, document, self->leaflet);
    arpad_player_view_bind(self->view, document, self->leaflet);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(document, "replaced", G_CALLBACK(document_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "revisited", G_CALLBACK(document_revisited), self,
                            G_CONNECT_SWAPPED);
    document_replaced(self);
}

void
arpad_players_page_show_player(ArpadPlayersPage *self, ArpadPlayerId player)
{
    arpad_player_sidebar_clear_search(self->sidebar);
    show_player(self, player);
    adw_leaflet_set_visible_child(self->leaflet, GTK_WIDGET(self->content));
    if (adw_leaflet_get_folded(self->leaflet))
        gtk_widget_child_focus(GTK_WIDGET(self->view), GTK_DIR_TAB_FORWARD);
    else
        arpad_player_sidebar_focus_search(self->sidebar);
}

/* In a whole event, a stray key must not change the first player's rating. */
void
arpad_players_page_take_focus(ArpadPlayersPage *self)
{
    if (arpad_event_count_players(arpad_document_get_event(self->document)) == 1)
        arpad_player_view_focus_rating(self->view);
    else if (!adw_leaflet_get_folded(self->leaflet) ||
             adw_leaflet_get_visible_child(self->leaflet) == GTK_WIDGET(self->sidebar))
        arpad_player_sidebar_focus_search(self->sidebar);
    else
        gtk_widget_child_focus(GTK_WIDGET(self->content), GTK_DIR_TAB_FORWARD);
}
