/* The window's three pages, and the actions that lead to a spot on one of them. */
#include "arpad-standings-page.h"
#include "arpad-window-private.h"

static void
page_changed(ArpadWindow *self)
{
    GtkWidget *page = adw_view_stack_get_visible_child(self->pages);

    if (page == NULL || gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    if (page == GTK_WIDGET(self->games_bin) && adw_bin_get_child(self->games_bin) == NULL)
        adw_bin_set_child(self->games_bin, arpad_games_page_new(self->document));
    if (page == GTK_WIDGET(self->standings_bin) && adw_bin_get_child(self->standings_bin) == NULL)
        adw_bin_set_child(self->standings_bin, arpad_standings_page_new(self->document));
    /* Were these the pages' `grab_focus`, Tab would skip the controls that come before. */
    if (page == GTK_WIDGET(self->players_page))
        arpad_players_page_take_focus(self->players_page);
    else if (page == GTK_WIDGET(self->games_bin))
        arpad_games_page_focus_field(ARPAD_GAMES_PAGE(adw_bin_get_child(self->games_bin)));
    else
        gtk_widget_grab_focus(adw_bin_get_child(self->standings_bin));
}

static void
show_page(GSimpleAction *action, GVariant *name, gpointer data)
{
    ArpadWindow *self = data;
    GtkWidget *page =
        adw_view_stack_get_child_by_name(self->pages, g_variant_get_string(name, NULL));

    if (page == adw_view_stack_get_visible_child(self->pages))
        page_changed(self);
    else if (page != NULL)
        adw_view_stack_set_visible_child(self->pages, page);
}

ArpadGamesPage *
arpad_window_turn_to_games(ArpadWindow *self)
{
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->games_bin));
    return ARPAD_GAMES_PAGE(adw_bin_get_child(self->games_bin));
}

static void
show_player(GSimpleAction *action, GVariant *id, gpointer data)
{
    ArpadWindow *self = data;

    if (arpad_event_get_player(arpad_document_get_event(self->document),
                               g_variant_get_uint32(id)) == NULL)
        return;
    adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(self->players_page));
    arpad_players_page_show_player(self->players_page, g_variant_get_uint32(id));
}

static void
show_game(GSimpleAction *action, GVariant *id, gpointer self)
{
    arpad_games_page_show_game(arpad_window_turn_to_games(self), g_variant_get_uint32(id));
}

static void
show_round(GSimpleAction *action, GVariant *round, gpointer self)
{
    arpad_games_page_show_round(arpad_window_turn_to_games(self),
                                MIN(g_variant_get_uint32(round), ARPAD_MAX_ROUND));
}

void
arpad_window_add_page_actions(ArpadWindow *self)
{
    static const GActionEntry actions[] = {
        { "page", show_page, "s" },
        { "show-player", show_player, "u" },
        { "show-game", show_game, "u" },
        { "show-round", show_round, "u" },
    };

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(page_changed), self);
    g_signal_connect_object(self->document, "replaced", G_CALLBACK(page_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    page_changed(self);
}
