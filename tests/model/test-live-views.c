/* Lists and items that have followed any sequence of edits show what newly made ones show. */
#include "arpad-game-list.h"
#include "arpad-player-sheet.h"
#include "arpad-seat-list.h"
#include "arpad-standings-table.h"
#include "random-edits.h"

enum {
    N_SEEDS = 40,
    N_MOVES = 40,
};

typedef struct {
    ArpadOrder order;
    const char *search;
    ArpadPlayerId player;
    ArpadStandingsView view;
} Settings;

enum {
    ROWS_PLAYERS,
    ROWS_SEATS,
    ROWS_GAMES,
    ROWS_STANDINGS,
    N_ROWS,
};

typedef struct {
    ArpadPlayerList *players;
    ArpadSeatList *seats;
    ArpadGameList *games;
    ArpadStandingsTable *standings;
    ArpadPlayerSheet *sheet;
    GListStore *rows[N_ROWS]; /* the items that a widget would hold */
} Views;

static void
follow_items(GListModel *model, guint position, guint removed, guint added, GListStore *rows)
{
    g_list_store_splice(rows, position, removed, NULL, 0);
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GObject) item = g_list_model_get_item(model, i);

        g_list_store_insert(rows, i, item);
    }
}

static GListStore *
hold_items(gpointer model)
{
    GListStore *rows = g_list_store_new(G_TYPE_OBJECT);

    follow_items(model, 0, 0, g_list_model_get_n_items(model), rows);
    g_signal_connect_object(model, "items-changed", G_CALLBACK(follow_items), rows, 0);
    return rows;
}

static void
apply_settings(const Views *views, const Settings *settings)
{
    arpad_player_list_set_order(views->players, settings->order);
    arpad_player_list_set_search(views->players, settings->search);
    arpad_seat_list_set_player(views->seats, settings->player);
    arpad_standings_table_set_search(views->standings, settings->search);
    arpad_standings_table_set_view(views->standings, settings->view);
    arpad_item_move(views->sheet, (ArpadSpot){ settings->player });
}

static Views
make_views(ArpadDocument *document, const Settings *settings)
{
    Views views = {
        arpad_player_list_new(document),
        arpad_seat_list_new(document),
        arpad_game_list_new(document),
        arpad_standings_table_new(document),
        arpad_item_new(ARPAD_TYPE_PLAYER_SHEET, document, ARPAD_NOWHERE),
    };

    apply_settings(&views, settings);
    views.rows[ROWS_PLAYERS] = hold_items(arpad_player_list_get_items(views.players));
    views.rows[ROWS_SEATS] = hold_items(arpad_seat_list_get_items(views.seats));
    views.rows[ROWS_GAMES] = hold_items(arpad_game_list_get_items(views.games));
    views.rows[ROWS_STANDINGS] = hold_items(arpad_standings_table_get_items(views.standings));
    return views;
}

static void
clear_views(Views *views)
{
    for (int i = 0; i < N_ROWS; i++)
        g_assert_finalize_object(views->rows[i]);
    g_assert_finalize_object(views->players);
    g_assert_finalize_object(views->seats);
    g_assert_finalize_object(views->games);
    g_assert_finalize_object(views->standings);
    g_assert_finalize_object(views->sheet);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Views, clear_views)

static void
assert_same_item(gpointer live, gpointer fresh)
{
    const ArpadItemClass *klass = ARPAD_ITEM_GET_CLASS(live);

    g_assert_cmpuint(arpad_item_get_spot(live).player, ==, arpad_item_get_spot(fresh).player);
    g_assert_cmpuint(arpad_item_get_spot(live).game, ==, arpad_item_get_spot(fresh).game);
    for (guint i = 0; i < klass->n_fields; i++) {
        g_auto(GValue) shown = G_VALUE_INIT;
        g_auto(GValue) expected = G_VALUE_INIT;

        g_object_get_property(live, klass->fields[i]->name, g_value_init(&shown, G_TYPE_STRING));
        g_object_get_property(fresh, klass->fields[i]->name,
                              g_value_init(&expected, G_TYPE_STRING));
        g_assert_cmpstr(g_value_get_string(&shown), ==, g_value_get_string(&expected));
    }
}

static void
assert_same_rows(GListStore *live, GListStore *fresh)
{
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(live));

    g_assert_cmpuint(count, ==, g_list_model_get_n_items(G_LIST_MODEL(fresh)));
    for (guint i = 0; i < count; i++) {
        g_autoptr(GObject) shown = g_list_model_get_item(G_LIST_MODEL(live), i);
        g_autoptr(GObject) expected = g_list_model_get_item(G_LIST_MODEL(fresh), i);

        assert_same_item(shown, expected);
    }
}

static int
compare_games(gconstpointer a, gconstpointer b, gpointer data)
{
    return (int)arpad_item_get_spot((gpointer)a).game - (int)arpad_item_get_spot((gpointer)b).game;
}

/* Seats hold still when their games move, so their order may differ. */
static GListStore *
sort_seats(const Views *views)
{
    GListModel *seats = G_LIST_MODEL(views->rows[ROWS_SEATS]);
    GListStore *sorted = g_list_store_new(G_TYPE_OBJECT);
    const guint count = g_list_model_get_n_items(seats);
    g_autoptr(GObject) last = g_list_model_get_item(seats, count - 1);

    g_assert_cmpuint(arpad_item_get_spot(last).game, ==, 0);
    follow_items(seats, 0, 0, count, sorted);
    g_list_store_sort(sorted, compare_games, NULL);
    return sorted;
}

static void
assert_same_seats(const Views *live, const Views *fresh)
{
    while (arpad_seat_list_get_n_earlier(live->seats) > 0)
        arpad_seat_list_show_earlier(live->seats);
    while (arpad_seat_list_get_n_earlier(fresh->seats) > 0)
        arpad_seat_list_show_earlier(fresh->seats);

    g_autoptr(GListStore) shown = sort_seats(live);
    g_autoptr(GListStore) expected = sort_seats(fresh);

    assert_same_rows(shown, expected);
}

static void
assert_as_new(const Editor *editor, const Views *live, Settings settings)
{
    /* A table gives up sorting by a column that its method lacks. */
    settings.view = arpad_standings_table_get_view(live->standings);

    g_auto(Views) fresh = make_views(editor->document, &settings);

    arpad_game_list_set_sitting(fresh.games, arpad_game_list_get_sitting(live->games));
    assert_same_rows(live->rows[ROWS_PLAYERS], fresh.rows[ROWS_PLAYERS]);
    assert_same_rows(live->rows[ROWS_GAMES], fresh.rows[ROWS_GAMES]);
    assert_same_rows(live->rows[ROWS_STANDINGS], fresh.rows[ROWS_STANDINGS]);
    assert_same_seats(live, &fresh);
    assert_same_item(live->games, fresh.games);
    assert_same_item(live->standings, fresh.standings);
    if (arpad_event_get_player(editor->event, settings.player) != NULL)
        assert_same_item(live->sheet, fresh.sheet);
}

static Settings
pick_settings(const Editor *editor)
{
    Settings settings = { pick(editor, ARPAD_ORDER_POINTS + 1) };

    settings.search = pick(editor, 4) == 0 ? "an" : "";
    settings.player = pick_player(editor, ARPAD_NO_PLAYER);
    settings.view.column = pick(editor, ARPAD_N_STANDINGS_COLUMNS);
    settings.view.reversed = pick(editor, 2);
    settings.view.as_of = pick(editor, 2) ? pick_date(editor) : 0;
    settings.view.inactive_days = pick(editor, 3) == 0 ? 10 : 0;
    return settings;
}

static void
run_sequence(guint32 seed)
{
    g_auto(Editor) editor = start_editor(seed);
    Settings settings = pick_settings(&editor);
    g_auto(Views) live = make_views(editor.document, &settings);

    for (guint move = 0; move < N_MOVES; move++) {
        if (pick(&editor, 10) == 0) {
            settings = pick_settings(&editor);
            apply_settings(&live, &settings);
            arpad_game_list_step(live.games, pick(&editor, 2) ? 1 : -1);
        }
        arpad_standings_table_set_active(live.standings, pick(&editor, 4) != 0);
        make_random_move(&editor);
        arpad_standings_table_set_active(live.standings, true);
        assert_as_new(&editor, &live, settings);
    }
}

static void
test_same_as_new(void)
{
    run_seeds(N_SEEDS, run_sequence);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/live-views/same-as-new", test_same_as_new);
    return g_test_run();
}
