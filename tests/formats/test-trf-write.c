#include "arpad-test-events.h"
#include "arpad-test-reading.h"
#include "arpad-trf-write.h"
#include "trf/arpad-trf-fit.h"

typedef struct {
    char *text;   /* or NULL, with the error */
    char *losses; /* one a line */
    GError *error;
    TestReading *back;
} Export;

static void
export_clear(Export *export)
{
    g_free(export->text);
    g_free(export->losses);
    g_clear_error(&export->error);
    g_clear_pointer(&export->back, test_reading_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Export, export_clear)

static Export
export_event(const ArpadEvent *event)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GOutputStream) stream = g_memory_output_stream_new_resizable();
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);
    g_auto(GStrv) losses = arpad_trf_list_losses(ratings, NULL);
    Export export = { 0 };

    g_assert_cmpint(arpad_trf_write(ratings, stream, NULL, &export.error), ==, losses != NULL);
    if (losses == NULL) {
        g_assert_cmpuint(g_memory_output_stream_get_data_size(memory), ==, 0);
        return export;
    }
    export.text = g_strndup(g_memory_output_stream_get_data(memory),
                            g_memory_output_stream_get_data_size(memory));
    export.losses = g_strjoinv("\n", losses);
    export.back = test_read(export.text);
    g_assert_no_error(export.back->error);
    g_assert_cmpstr(export.back->notes, ==, "");
    return export;
}

static Export
export_text(const char *text)
{
    g_autoptr(TestReading) reading = test_read(text);

    g_assert_no_error(reading->error);
    return export_event(reading->event);
}

static void
assert_refused(const ArpadEvent *event, const char *cause)
{
    g_auto(Export) export = export_event(event);

    g_assert_nonnull(export.error);
    test_assert_holds(export.error->message, cause);
}

static void
test_a_round_has_the_date_of_most_games(void)
{
    g_auto(Export) export = export_text("Round 1, 2027-01-04\nAna 1-0 Ben\n"
                                        "Round 1, 2027-01-05\nCleo 1-0 Dev\nEve 1-0 Finn\n"
                                        "Round 2, 2027-01-07\nAna 1-0 Cleo\n"
                                        "Round 2, 2027-01-06\nBen 1-0 Dev");

    test_assert_holds(export.text, "  27/01/05  27/01/06\r\n");
}

static void
test_columns(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "formats", "data", "club.trf", NULL);
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));

    g_autoptr(TestReading) reading = test_read(text);
    g_auto(Export) export = export_event(reading->event);

    g_assert_cmpstr(export.text, ==,
                    "012 Harbour Winter Cup\r\n022 Harbour Hall\r\n032 NOR\r\n042 2027/01/02\r\n"
                    "052 2027/01/03\r\n062 5\r\n072 3\r\n102 Lind, Maja\r\n122 90 min + 30 sec\r\n"
                    "132                                                                     "
                    "                   27/01/02  27/01/02  27/01/03\r\n"
                    "001    1 wWFM Novak, Ana                        1900 NOR 70000000001 "
                    "2009/06/30  3.0    1     2 w 1     4 b +  0000 - U     3 w  \r\n"
                    "001    2 m GM Okafor, Ben                       1500                 "
                    "1975/00/00  1.5    2     1 b 0     3 w =     4 b D  0000 - H\r\n"
                    "001    3      Grünfels, Jörn                     951                 "
                    "1987/04/20  0.0    5     4 w -     2 b 0               1 b  \r\n"
                    "001    4                                                             "
                    "            0.5    4     3 b -     1 w -     2 w D          \r\n"
                    "001    5 w    Novak, Ana                                             "
                    "            1.5    3  0000 - U            0000 - Z  0000 - H\r\n");
    g_assert_cmpstr(export.losses, ==, "");
    g_assert_cmpstr(export.back->games, ==, reading->games);
}

static void
test_outside_opponents(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);
    g_auto(Export) export = export_event(event);

    g_assert_cmpstr(export.back->players, ==, "1 Sam 1500; 2 ? 1600; 3 ? 1450; 4 ? 1700");
    g_assert_cmpstr(export.back->games, ==, "R1 Sam 1-0 ?; R2 Sam ½-½ ?; R3 Sam 0-1 ?");
    g_assert_cmpstr(export.losses, ==,
                    "A TRF holds no K for a player. This concerns “Sam”.\n"
                    "A TRF holds no outside opponents, so each is listed as a player. This "
                    "concerns player 2 and 2 more.\n"
                    "Games whose colours are not known are written without any. FIDE and pairing "
                    "programs need them.");
}

static void
test_ladder_order(void)
{
    g_auto(Export) export = export_text("Ana beat Ben\nCleo drew Dev\nAna beat Cleo\nEve bye\n"
                                        "Dev beat Ana\nBen beat Eve\n");

    g_assert_cmpstr(export.back->games, ==,
                    "R1 Ana 1-0 Ben; R1 Cleo ½-½ Dev; R1 Eve 1 bye; R2 Ana 1-0 Cleo; "
                    "R2 Ben 1-0 Eve; R3 Ana 0-1 Dev");
    test_assert_holds(export.losses, "next free one");
    g_assert_true(g_str_has_prefix(export.losses, "A TRF holds no method"));
}

static void
test_other_figures(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ana = test_player(event, "Ana", 1600, ARPAD_NONE);
    const ArpadPlayerId ben = test_player(event, "Ben", 1500, ARPAD_NONE);

    test_player(event, "Cleo", 1500, ARPAD_NONE);
    test_game(event, ana, ben, ARPAD_SCORE_WIN)->round = 2;
    test_game(event, ana, ben, ARPAD_SCORE_LOSS)->round = 1;

    g_auto(Export) export = export_event(event);

    test_assert_holds(export.losses, "gives other new ratings. This concerns “Ana” and 1 more.");
}

static void
test_other_pace(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    g_array_index(event->games, ArpadGame, 0).pace = ARPAD_PACE_STANDARD;
    g_array_index(event->games, ArpadGame, 2).pace = ARPAD_PACE_BLITZ;

    g_auto(Export) export = export_event(event);

    g_assert_cmpstr(export.back->games, ==, "R1 Sam 1-0 ?; R2 Sam ½-½ ?; R3 Sam 0-1 ? unrated");
    test_assert_holds(export.losses, "another time control");
}

static void
test_details(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);
    static const char *const losses[] = {
        "numbered afresh",
        "33 characters. This concerns “Александра Константиновна Оболен ская”.",
        "as a space",
        "whole number. This concerns “Александра",
        "as unrated. This concerns “100%s",
        "A to Z",
        "no clubs",
        "as a bye",
        "forfeit with half a point",
        "one date a round",
        "no board numbers",
        "no K for the event",
        "later day",
        "games in other events",
    };

    event->details.name = g_strdup("Cup\n001    9");
    event->details.rules.k = 10;
    test_player(event, "Александра Константиновна Оболен ская", 1500.5, ARPAD_NONE);
    test_player(event, "100%s\r\n\x1b[2J", 0.4, ARPAD_NONE);
    test_adjust(event, 0, TEST_DAY, 1600, ARPAD_NONE);

    ArpadPlayer *second = g_ptr_array_index(event->players, 1);
    ArpadGame *game = test_game(event, 0, 1, ARPAD_SCORE_DRAW);

    second->number = 10000;
    second->other_games = 3;
    second->federation = g_strdup("Norway");
    second->club = g_strdup("Harbour");
    game->kind = ARPAD_GAME_FORFEIT;
    game->board = 3;
    game->date = TEST_DAY - 1;
    test_game(event, 0, 1, ARPAD_SCORE_LOSS)->sides[0] = (ArpadSide){ 0 };

    g_auto(Export) export = export_event(event);

    g_assert_cmpstr(export.back->event->details.name, ==, "Cup 001 9");
    g_assert_cmpstr(export.back->players, ==,
                    "1 Александра Константиновна Оболен 1501; 2 100%s [2J");
    g_assert_cmpstr(export.back->games, ==,
                    "R1 Александра Константиновна Оболен ½-½ 100%s [2J unrated; "
                    "R2 100%s [2J 1 bye");
    for (guint i = 0; i < G_N_ELEMENTS(losses); i++)
        test_assert_holds(export.losses, losses[i]);
}

static void
test_limits(void)
{
    g_autoptr(ArpadEvent) match = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadEvent) crowd = test_open(ARPAD_METHOD_FIDE, 9999, 1, 1);
    g_autoptr(TestReading) twice = test_read("Round 2\nAna beat Ben\nCleo beat Ben\n");

    assert_refused(twice->event, "but “Ben” has more in round 2.");
    assert_refused(match, "at least one player");

    test_player(match, "Jörn Grünfels", 1500, ARPAD_NONE);
    test_player(match, "Ben", 1500, ARPAD_NONE);
    for (guint i = 0; i < ARPAD_MAX_ROUND; i++)
        test_game(match, 0, 1, i == 0 ? ARPAD_SCORE_DRAW : ARPAD_SCORE_WIN);

    g_auto(Export) longest = export_event(match);
    g_auto(Export) widest = export_event(crowd);

    g_assert_cmpuint(longest.back->event->games->len, ==, ARPAD_MAX_ROUND);
    test_assert_holds(longest.text, "  999    1     2 - =");
    test_assert_holds(longest.losses, "without its half");
    g_assert_cmpuint(widest.back->event->players->len, ==, 9999);

    test_game(match, 0, 1, ARPAD_SCORE_WIN);
    assert_refused(match, "more than 1000 rounds");
    test_outside_game(crowd, 0, 1500, ARPAD_SCORE_WIN);
    assert_refused(crowd, "at most 9999 players");
}

static int
compare_strings(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The player's games as a sorted list, without what a TRF is known to lose. */
static char *
describe_results(const ArpadEvent *event, ArpadPlayerId player)
{
    g_autoptr(GArray) seats = arpad_event_list_seats(event, player);
    g_autoptr(GPtrArray) results = g_ptr_array_new_null_terminated(1, g_free, TRUE);

    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        const ArpadGame *game = arpad_event_get_game(event, seat.game);
        const ArpadSide *other = &game->sides[!seat.side];
        const bool alone = other->kind == ARPAD_SIDE_NOBODY;
        double rating = ARPAD_NONE;

        if (!alone)
            rating = other->kind == ARPAD_SIDE_LISTED
                         ? arpad_event_get_player(event, other->who)->rating
                         : arpad_event_get_outsider(event, other)->rating;
        if (!alone || game->kind != ARPAD_GAME_PENDING)
            g_ptr_array_add(results,
                            g_strdup_printf("%d-%d %g %d %d", game->sides[seat.side].score,
                                            alone ? 0 : other->score, arpad_or(round(rating), 0),
                                            !alone && game->kind == ARPAD_GAME_PLAYED,
                                            !alone && game->colours_known ? seat.side + 1 : 0));
    }
    g_ptr_array_sort(results, compare_strings);
    return g_strjoinv("; ", (char **)results->pdata);
}

/* Returns whether the figures were promised to be the same. */
static bool
assert_read_back(const ArpadEvent *event, const Export *export)
{
    ArpadEvent *back = export->back->event;

    back->details.rules = event->details.rules;
    g_assert_true(arpad_details_equal(&back->details, &event->details));
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        g_autoptr(ArpadPlayer) player = arpad_player_copy(arpad_event_get_player(event, id));
        ArpadPlayer *read = g_ptr_array_index(back->players, id);
        g_autofree char *before = describe_results(event, id);
        g_autofree char *after = describe_results(back, id);

        read->k = player->k;
        read->career = player->career;
        player->other_games = 0;
        player->earlier = (ArpadEarlierGames){ 0 };
        player->rating = round(player->rating);
        g_clear_pointer(&player->club, g_free);
        g_assert_true(arpad_player_equal(read, player));
        g_assert_cmpstr(after, ==, before);
    }

    g_autoptr(ArpadRatings) before = arpad_rate(event);
    g_autoptr(ArpadRatings) after = arpad_rate(back);
    bool same = true;

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        same &= fabs(arpad_or(arpad_ratings_get_player(before, id)->new_rating, 0) -
                     arpad_or(arpad_ratings_get_player(after, id)->new_rating, 0)) < 1e-6;
    g_assert_cmpint(same, ==, strstr(export->losses, "other new ratings") == NULL);
    return same;
}

/* Letters of one to four bytes, and digits, which could be taken for the columns that follow. */
static char *
random_name(GRand *rand)
{
    static const gunichar letters[] = U"a1.9öЖ李𝒜";
    GString *name = g_string_new(NULL);
    const int choices = g_rand_int_range(rand, 1, G_N_ELEMENTS(letters));

    for (int i = g_rand_int_range(rand, 1, ARPAD_TRF_NAME_WIDTH + 1); i > 0; i--)
        g_string_append_unichar(name, letters[g_rand_int_range(rand, 0, choices)]);
    return g_string_free(name, FALSE);
}

static void
test_random_events(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(16);
    guint same = 0;

    for (guint i = 0; i < 2000; i++) {
        g_autoptr(ArpadEvent) event = test_random_event(rand);

        /* Most of these events have a player twice in a round. */
        for (guint game = 0; game < event->games->len; game++)
            g_array_index(event->games, ArpadGame, game).round =
                g_rand_boolean(rand) || i % 2 ? 0 : game + 1;
        for (ArpadPlayerId id = 0; id < event->players->len; id += 2) {
            ArpadPlayer *player = g_ptr_array_index(event->players, id);

            g_free(player->name);
            player->name = random_name(rand);
        }

        g_auto(Export) export = export_event(event);

        g_assert_no_error(export.error);
        same += assert_read_back(event, &export);
    }
    g_assert_cmpuint(same, >, 500);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trf-write/columns", test_columns);
    g_test_add_func("/trf-write/a-round-has-the-date-of-most-games",
                    test_a_round_has_the_date_of_most_games);
    g_test_add_func("/trf-write/outside-opponents", test_outside_opponents);
    g_test_add_func("/trf-write/ladder-order", test_ladder_order);
    g_test_add_func("/trf-write/other-figures", test_other_figures);
    g_test_add_func("/trf-write/other-pace", test_other_pace);
    g_test_add_func("/trf-write/details", test_details);
    g_test_add_func("/trf-write/limits", test_limits);
    g_test_add_func("/trf-write/random-events", test_random_events);
    return g_test_run();
}
