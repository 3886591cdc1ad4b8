#include "arpad-json.h"
#include "capture.h"

#include <jansson.h>

static json_t *
write_and_read(const ArpadEvent *event)
{
    static const char *const notes[] = { "a \"note\"", "another", NULL };
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    GOutputStream *stream = g_memory_output_stream_new_resizable();

    g_assert_true(arpad_json_write(ratings, notes, stream, NULL, NULL));

    g_autofree char *text = take_text(stream);
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, NULL);

    g_assert_nonnull(root);
    g_assert_cmpstr(json_string_value(json_array_get(json_object_get(root, "notes"), 0)), ==,
                    notes[0]);
    return root;
}

static void
assert_number(const json_t *object, const char *key, double expected)
{
    const json_t *value = json_object_get(object, key);

    g_assert_true(arpad_has(expected) ? json_is_number(value) : json_is_null(value));
    g_assert_cmpfloat_with_epsilon(json_number_value(value), arpad_or(expected, 0), 1e-9);
}

static void
assert_games(const ArpadRatings *ratings, ArpadPlayerId id, const json_t *games)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) seats = arpad_event_list_seats(event, id);

    g_assert_cmpuint(json_array_size(games), ==, seats->len);
    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        const json_t *game = json_array_get(games, i);
        ArpadSideFigures sides[2];

        arpad_ratings_get_game(ratings, seat.game, sides);

        const bool rated = sides[seat.side].reason == ARPAD_REASON_RATED;

        assert_number(game, "opponent_rating", sides[!seat.side].rating);
        assert_number(game, "change", sides[seat.side].change);
        assert_number(game, "expected", rated ? sides[seat.side].expected : ARPAD_NONE);
        g_assert_cmpint(json_is_null(json_object_get(game, "not_rated")), ==, rated);
    }
}

static void
test_any_event(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (int trial = 0; trial < 200; trial++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);
        g_autoptr(ArpadRatings) ratings = arpad_rate(event);
        json_t *root = write_and_read(event);

        for (ArpadPlayerId id = 0; id < event->players->len; id++) {
            const json_t *player = json_array_get(json_object_get(root, "players"), id);
            const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, id);

            g_assert_cmpstr(json_string_value(json_object_get(player, "name")), ==,
                            arpad_event_get_player(event, id)->name);
            assert_number(player, "k", figures->k);
            assert_number(player, "new_rating", figures->new_rating);
            assert_number(player, "first_rating", figures->first_rating);
            assert_games(ratings, id, json_object_get(player, "games"));
        }
        json_decref(root);
    }
}

static void
test_by_start_number(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);
    const ArpadPlayerId late = arpad_event_add_player(event, arpad_player_new(9, "Late", 1500));
    const ArpadPlayerId gone = test_player(event, "Gone", 1500, 20);
    const ArpadPlayerId early = test_player(event, "Early", 1500, 20);

    arpad_player_free(g_steal_pointer(&g_ptr_array_index(event->players, gone)));
    test_game(event, late, early, ARPAD_SCORE_WIN);

    json_t *root = write_and_read(event);
    const json_t *players = json_object_get(root, "players");
    const json_t *game = json_array_get(json_object_get(json_array_get(players, 0), "games"), 0);

    g_assert_cmpuint(json_array_size(players), ==, 2);
    g_assert_cmpstr(json_string_value(json_object_get(game, "opponent")), ==, "Late");
    assert_number(game, "score", 0);
    assert_number(game, "round", ARPAD_NONE);
    json_decref(root);
}

static void
test_game_without_opponent(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    test_game(event, 0, 0, ARPAD_SCORE_WIN)->sides[1] = (ArpadSide){ .kind = ARPAD_SIDE_NOBODY };

    json_t *root = write_and_read(event);
    const json_t *sam = json_array_get(json_object_get(root, "players"), 0);
    const json_t *game = json_array_get(json_object_get(sam, "games"), 3);

    g_assert_cmpstr(json_string_value(json_object_get(game, "not_rated")), ==, "no_opponent");
    g_assert_true(json_is_null(json_object_get(game, "opponent")));
    json_decref(root);
}

static void
test_adjustments(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ada = test_player(event, "Ada", 1500, 20);

    test_adjust(event, ada, TEST_DAY + 1, ARPAD_NONE, 16);
    test_adjust(event, ada, TEST_DAY, 1450, ARPAD_NONE);

    json_t *root = write_and_read(event);
    const json_t *player = json_array_get(json_object_get(root, "players"), 0);
    const json_t *first = json_array_get(json_object_get(player, "adjustments"), 0);

    assert_number(player, "adjusted", -50);
    g_assert_cmpstr(json_string_value(json_object_get(first, "date")), ==, "2027-01-02");
    assert_number(first, "rating", 1450);
    assert_number(first, "k", ARPAD_NONE);
    assert_number(json_array_get(json_object_get(player, "adjustments"), 1), "k", 16);
    json_decref(root);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/any-event", test_any_event);
    g_test_add_func("/json/by-start-number", test_by_start_number);
    g_test_add_func("/json/game-without-opponent", test_game_without_opponent);
    g_test_add_func("/json/adjustments", test_adjustments);
    return g_test_run();
}
