#include "arpad-opponent-menu.h"

#include "arpad-access.h"
#include "arpad-explanation-dialog.h"
#include "arpad-game-dialog.h"
#include "arpad-game-edits.h"
#include "arpad-message.h"
#include "arpad-template.h"

#include <glib/gi18n.h>

typedef struct {
    GtkMenuButton *button;
    ArpadSeatItem *item;
    GSimpleActionGroup *actions; /* the button's, once the menu is built */
} Menu;

typedef struct {
    const char *name;
    ArpadGameKind kind;
    ArpadScore own;
    ArpadScore other;
} Result;

static const Result results[] = {
    { "forfeit-won", ARPAD_GAME_FORFEIT, ARPAD_SCORE_WIN, ARPAD_SCORE_LOSS },
    { "forfeit-lost", ARPAD_GAME_FORFEIT, ARPAD_SCORE_LOSS, ARPAD_SCORE_WIN },
    { "forfeit-both", ARPAD_GAME_FORFEIT, ARPAD_SCORE_LOSS, ARPAD_SCORE_LOSS },
    { "bye-full", ARPAD_GAME_BYE, ARPAD_SCORE_WIN, ARPAD_SCORE_LOSS },
    { "bye-half", ARPAD_GAME_BYE, ARPAD_SCORE_DRAW, ARPAD_SCORE_LOSS },
    { "bye-zero", ARPAD_GAME_BYE, ARPAD_SCORE_LOSS, ARPAD_SCORE_LOSS },
    { "pending", ARPAD_GAME_PENDING, ARPAD_SCORE_LOSS, ARPAD_SCORE_LOSS },
};

static const char *const colours[] = {
    [ARPAD_COLOUR_UNKNOWN] = "unknown",
    [ARPAD_COLOUR_WHITE] = "white",
    [ARPAD_COLOUR_BLACK] = "black",
};

static void
explain(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const Menu *menu = data;

    arpad_explanation_dialog_show(GTK_WIDGET(menu->button), arpad_item_get_document(menu->item),
                                  arpad_item_get_spot(menu->item));
}

static void
edit_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const Menu *menu = data;

    arpad_game_dialog_show(GTK_WIDGET(menu->button), arpad_item_get_document(menu->item),
                           arpad_item_get_spot(menu->item).game);
}

static void
set_result(GSimpleAction *action, GVariant *name, gpointer data)
{
    const Menu *menu = data;

    for (guint i = 0; i < G_N_ELEMENTS(results); i++) {
        if (g_str_equal(results[i].name, g_variant_get_string(name, NULL)))
            arpad_set_result(arpad_item_get_document(menu->item), arpad_item_get_spot(menu->item),
                             results[i].kind, results[i].own, results[i].other);
    }
}

static void
set_not_rated(GSimpleAction *action, GVariant *state, gpointer data)
{
    const Menu *menu = data;

    arpad_set_rated(arpad_item_get_document(menu->item), arpad_item_get_spot(menu->item),
                    !g_variant_get_boolean(state));
}

static void
set_colour(GSimpleAction *action, GVariant *name, gpointer data)
{
    const Menu *menu = data;

    for (ArpadColour colour = 0; colour < G_N_ELEMENTS(colours); colour++) {
        if (g_str_equal(colours[colour], g_variant_get_string(name, NULL)))
            arpad_set_colour(arpad_item_get_document(menu->item), arpad_item_get_spot(menu->item),
                             colour);
    }
}

static void
remove_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const Menu *menu = data;
    ArpadDocument *document = arpad_item_get_document(menu->item);
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(menu->button));

    /* The button and the menu go with the game. */
    arpad_remove_game(document, arpad_item_get_spot(menu->item));
    arpad_toast_undo(window, document, _("Game removed"));
}

static void
build(Menu *menu)
{
    static const GActionEntry entries[] = {
        { "explain", explain },
        { "result", NULL, "s", "''", set_result },
        { "not-rated", NULL, NULL, "false", set_not_rated },
        { "colour", NULL, "s", "''", set_colour },
        { "edit", edit_game },
        { "remove", remove_game },
    };
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/app/arpad/Arpad/arpad-opponent-menu.ui");
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();

    menu->actions = actions;
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), menu);
    gtk_widget_insert_action_group(GTK_WIDGET(menu->button), "game", G_ACTION_GROUP(actions));
    gtk_menu_button_set_menu_model(menu->button,
                                   G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    arpad_name_menu_items(gtk_menu_button_get_popover(menu->button));
}

static void
set_state(Menu *menu, const char *name, GVariant *state, bool enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(menu->actions), name);

    g_simple_action_set_state(G_SIMPLE_ACTION(action), state);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void
prepare(GtkMenuButton *button, gpointer data)
{
    Menu *menu = data;
    const ArpadSide *opponent = arpad_seat_item_get_opponent(menu->item);
    const char *result = "";
    int kind = 0;
    int score = 0;
    int colour = 0;

    if (menu->actions == NULL)
        build(menu);
    g_object_get(menu->item, "kind", &kind, "score", &score, "colour", &colour, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(results) && opponent != NULL; i++) {
        if (results[i].kind == kind && results[i].own == MAX(score, 0) &&
            results[i].other == opponent->score)
            result = results[i].name;
    }

    set_state(menu, "result", g_variant_new_string(result), true);
    set_state(menu, "not-rated", g_variant_new_boolean(kind == ARPAD_GAME_NOT_RATED),
              kind == ARPAD_GAME_PLAYED || kind == ARPAD_GAME_NOT_RATED);
    set_state(menu, "colour", g_variant_new_string(colours[colour]),
              opponent != NULL && kind != ARPAD_GAME_BYE);
    arpad_set_action_enabled(menu->actions, "explain", opponent != NULL);
    arpad_set_action_enabled(menu->actions, "edit", opponent != NULL);
    arpad_set_action_enabled(menu->actions, "remove", opponent != NULL);
}

void
arpad_opponent_menu_attach(GtkMenuButton *button, ArpadSeatItem *item)
{
    const Menu menu = { button, item };

    gtk_menu_button_set_create_popup_func(button, prepare, g_memdup2(&menu, sizeof menu), g_free);
}
