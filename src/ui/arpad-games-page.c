#include "arpad-access.h"
#include "arpad-day-button.h"
#include "arpad-focus.h"
#include "arpad-game-row.h"
#include "arpad-games-page-private.h"
#include "arpad-template.h"

G_DEFINE_FINAL_TYPE(ArpadGamesPage, arpad_games_page, ADW_TYPE_BIN)

static void
mark_start(ArpadGamesPage *self)
{
    arpad_row_list_set_cursor(self->list, arpad_game_list_get_start(self->games));
}

static void
turn_to(ArpadGamesPage *self, ArpadSitting sitting)
{
    arpad_game_list_set_sitting(self->games, sitting);
    mark_start(self);
}

static void
step(GtkWidget *widget, const char *name, GVariant *direction)
{
    ArpadGamesPage *self = ARPAD_GAMES_PAGE(widget);

    arpad_game_list_step(self->games, g_variant_get_int32(direction));
    mark_start(self);
}

static void
step_clicked(ArpadGamesPage *self, GtkWidget *button)
{
    gtk_widget_activate_action(button, "games.step", "i", button == self->next ? 1 : -1);
}

static void
day_chosen(ArpadGamesPage *self, ArpadDate date)
{
    if (date == 0)
        arpad_game_list_reset(self->games);
    turn_to(self, (ArpadSitting){ .date = date });
    arpad_games_page_focus_field(self);
}

static void
entered(ArpadGamesPage *self, ArpadGameId game)
{
    if (game != 0)
        arpad_games_page_mark_game(self, game);
    else
        mark_start(self);
}

static gboolean
field_key_pressed(ArpadGamesPage *self, guint key)
{
    if (key != GDK_KEY_Down)
        return GDK_EVENT_PROPAGATE;

    /* To the game that waits, if any does. */
    const ArpadGame *start =
        arpad_document_find_game(self->document, arpad_game_list_get_start(self->games), NULL);

    if (start != NULL && (start->kind == ARPAD_GAME_PENDING ||
                          arpad_row_list_get_neighbour(self->list, 0) == ARPAD_NO_ROW))
        mark_start(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
    return GDK_EVENT_STOP;
}

static void
focus_field(GtkWidget *widget, const char *name, GVariant *parameter)
{
    arpad_games_page_focus_field(ARPAD_GAMES_PAGE(widget));
}

static void
show_emptiness(ArpadGamesPage *self)
{
    gboolean empty = FALSE;

    g_object_get(self->games, "empty", &empty, NULL);
    if (arpad_holds_focus(self->content))
        arpad_games_page_focus_field(self);
    gtk_stack_set_visible_child_name(self->content, empty ? "empty" : "games");
}

static void
document_replaced(ArpadGamesPage *self)
{
    arpad_game_list_reset(self->games);
    mark_start(self);
}

static void
document_revisited(ArpadGamesPage *self, const ArpadSpot *spot)
{
    arpad_games_page_mark_game(self, spot->game);
}

static GtkWidget *
make_row(gpointer menu)
{
    return arpad_game_row_new(menu);
}

static void
arpad_games_page_finalize(GObject *object)
{
    g_object_unref(ARPAD_GAMES_PAGE(object)->games);
    G_OBJECT_CLASS(arpad_games_page_parent_class)->finalize(object);
}

static void
arpad_games_page_class_init(ArpadGamesPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = arpad_games_page_finalize;
    g_type_ensure(ARPAD_TYPE_DAY_BUTTON);
    g_type_ensure(ARPAD_TYPE_GAME_FIELD);
    g_type_ensure(ARPAD_TYPE_ROW_LIST);
    arpad_template_install(klass, "arpad-games-page");
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, previous);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, next);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, round);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, day);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, missing);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, field);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, content);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, list);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, idle);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, doubled);
    gtk_widget_class_bind_template_child(widget_class, ArpadGamesPage, game_menu);
    gtk_widget_class_bind_template_callback(widget_class, step_clicked);
    gtk_widget_class_bind_template_callback(widget_class, day_chosen);
    gtk_widget_class_bind_template_callback(widget_class, entered);
    gtk_widget_class_bind_template_callback(widget_class, field_key_pressed);
    gtk_widget_class_install_action(widget_class, "games.step", "i", step);
    gtk_widget_class_install_action(widget_class, "games.type", NULL, focus_field);
    arpad_games_page_class_add_actions(widget_class);
}

static void
arpad_games_page_init(ArpadGamesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    arpad_name_menu_items(gtk_menu_button_get_popover(self->menu_button));
}

GtkWidget *
arpad_games_page_new(ArpadDocument *document)
{
    ArpadGamesPage *self = g_object_new(ARPAD_TYPE_GAMES_PAGE, NULL);
    ArpadGameList *games = arpad_game_list_new(document);

    self->document = document;
    self->games = games;
    arpad_game_field_bind(self->field, games);
    arpad_row_list_bind(self->list, arpad_game_list_get_items(games), make_row, self->game_menu);
    arpad_follow(self->previous, "sensitive", games, "has-previous");
    arpad_follow(self->next, "sensitive", games, "has-next");
    arpad_follow(self->round, "label", games, "title");
    arpad_follow(self->day, "label", games, "title");
    arpad_follow(self->day, "visible", games, "by-date");
    g_object_bind_property(games, "by-date", self->round, "visible",
                           G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    arpad_follow(self->missing, "label", games, "missing");
    arpad_follow_or_hide(self->idle, games, "idle");
    arpad_follow_or_hide(self->doubled, games, "doubled");

    g_signal_connect_swapped(games, "notify::empty", G_CALLBACK(show_emptiness), self);
    g_signal_connect_object(document, "replaced", G_CALLBACK(document_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "revisited", G_CALLBACK(document_revisited), self,
                            G_CONNECT_SWAPPED);
    show_emptiness(self);
    mark_start(self);
    return GTK_WIDGET(self);
}

/* A ladder lists every game, and keeps the day that new ones go to. */
void
arpad_games_page_mark_game(ArpadGamesPage *self, ArpadGameId game)
{
    const ArpadGame *found = arpad_document_find_game(self->document, game, NULL);

    if (found == NULL)
        return;
    arpad_game_list_set_sitting(self->games, (ArpadSitting){ .round = found->round });
    arpad_row_list_set_cursor(self->list, game);
}

void
arpad_games_page_show_game(ArpadGamesPage *self, ArpadGameId game)
{
    arpad_games_page_mark_game(self, game);
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

void
arpad_games_page_show_round(ArpadGamesPage *self, guint16 round)
{
    turn_to(self, (ArpadSitting){ .round = round });
    arpad_games_page_focus_field(self);
}

void
arpad_games_page_enter(ArpadGamesPage *self, const char *lines)
{
    arpad_game_field_enter(self->field, lines);
}

void
arpad_games_page_focus_field(ArpadGamesPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->field));
}
