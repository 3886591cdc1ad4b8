#include "arpad-test-events.h"

static ArpadGame *
add_game(ArpadEvent *event, ArpadPlayerId player, ArpadSide opponent, ArpadScore score)
{
    ArpadGame game = { .sides = { arpad_side_listed(player, score), opponent } };

    arpad_game_set_result(&game, 0, ARPAD_GAME_PLAYED, score);
    arpad_event_add_game(event, &game);
    return &g_array_index(event->games, ArpadGame, event->games->len - 1);
}

static guint
pick(GRand *rand, guint choices)
{
    return g_rand_int_range(rand, 0, (gint32)choices);
}

static char *
random_text(GRand *rand)
{
    static const char *const texts[] = {
        NULL,    NULL,    "Novak, Ana", "Jörn \"J\" Grünfels", "<b>Ben</b> & Co",
        "100%s", "李 明", "a\\b",
    };

    return g_strdup(texts[pick(rand, G_N_ELEMENTS(texts))]);
}

static double
random_rating(GRand *rand)
{
    if (pick(rand, 6) == 0)
        return ARPAD_NONE;
    return 1200 + pick(rand, 1650) + (pick(rand, 8) == 0 ? g_rand_double(rand) : 0);
}

static double
random_k(GRand *rand)
{
    static const double values[] = { ARPAD_NONE, ARPAD_NONE, 10, 20, 40, 16.1 };

    return values[pick(rand, G_N_ELEMENTS(values))];
}

static void
randomise_details(ArpadDetails *details, GRand *rand)
{
    details->name = random_text(rand);
    details->place = random_text(rand);
    details->federation = random_text(rand);
    details->time_control = random_text(rand);
    details->director = random_text(rand);
    details->start = ARPAD_DATE(2008 + pick(rand, 20), 1 + pick(rand, 12), 1 + pick(rand, 20));
    details->end = pick(rand, 2) ? details->start + pick(rand, 8) : 0;
    details->rules.k = random_k(rand);
    details->rules.by_round = pick(rand, 2);
    details->rules.start_rating = pick(rand, 2) ? ARPAD_DEFAULT_START_RATING : 1000;
    details->rules.provisional_games = pick(rand, 3);
    details->rules.provisional_k = random_k(rand);
    details->rules.floor = pick(rand, 2) ? ARPAD_NONE : 1800;
    details->rules.limit_gap = pick(rand, 2);
}

static void
add_random_player(ArpadEvent *event, GRand *rand)
{
    static const ArpadDate births[] = { 0, 19750000, 20120300, 20090630 };
    ArpadPlayer *player = arpad_player_new(2 * event->players->len + 1, NULL, random_rating(rand));

    player->name = random_text(rand);
    player->k = random_k(rand);
    player->title = pick(rand, 4) ? NULL : g_strdup("WFM");
    player->sex = (ArpadSex)pick(rand, 3);
    player->federation = pick(rand, 2) ? NULL : g_strdup("NOR");
    player->club = random_text(rand);
    player->fide_id = pick(rand, 2) ? 0 : 70000000000 + player->number;
    player->birth = births[pick(rand, G_N_ELEMENTS(births))];
    arpad_event_add_player(event, player);
}

static void
add_random_game(ArpadEvent *event, GRand *rand, guint round)
{
    const guint players = event->players->len;
    const ArpadPlayerId first = pick(rand, players);
    const ArpadGameKind kind = pick(rand, 3) ? ARPAD_GAME_PLAYED : (ArpadGameKind)pick(rand, 5);
    ArpadSide opponent = arpad_side_listed((first + 1 + pick(rand, players - 1)) % players, 0);
    g_autofree char *name = random_text(rand);

    if (kind == ARPAD_GAME_BYE || pick(rand, 30) == 0)
        opponent = (ArpadSide){ .kind = ARPAD_SIDE_NOBODY };
    else if (pick(rand, 5) == 0)
        opponent = arpad_event_add_outsider(event, name, random_rating(rand));

    const ArpadScore score = (ArpadScore)pick(rand, ARPAD_N_SCORES);
    ArpadGame *game = add_game(event, first, opponent, score);

    arpad_game_set_result(game, 0, kind, score);
    if (pick(rand, 20) == 0)
        game->sides[1].score = ARPAD_SCORE_LOSS;
    game->round = round;
    game->board = pick(rand, 3);
    game->date = pick(rand, 2) ? 0 : event->details.start + round / 2 + (pick(rand, 8) == 0);
    game->colours_known = kind != ARPAD_GAME_BYE && pick(rand, 2);
    if (kind != ARPAD_GAME_BYE && pick(rand, 2))
        arpad_game_swap_sides(game);
}

static void
add_random_adjustment(ArpadEvent *event, GRand *rand)
{
    const ArpadPlayerId player = pick(rand, event->players->len);
    const ArpadDate date = event->details.start + pick(rand, TEST_RANDOM_DAYS);
    const double rating = random_rating(rand);

    test_adjust(event, player, date, rating, random_k(rand));
}

ArpadEvent *
test_event(ArpadMethod method)
{
    ArpadEvent *event = arpad_event_new(TEST_DAY);

    event->details.rules.method = method;
    return event;
}

ArpadPlayerId
test_player(ArpadEvent *event, const char *name, double rating, double k)
{
    ArpadPlayer *player = arpad_player_new(event->players->len + 1, name, rating);

    player->k = k;
    return arpad_event_add_player(event, player);
}

ArpadGame *
test_game(ArpadEvent *event, ArpadPlayerId first, ArpadPlayerId second, ArpadScore score)
{
    return add_game(event, first, arpad_side_listed(second, 0), score);
}

ArpadGame *
test_outside_game(ArpadEvent *event, ArpadPlayerId player, double opponent_rating, ArpadScore score)
{
    return add_game(event, player, arpad_event_add_outsider(event, NULL, opponent_rating), score);
}

void
test_adjust(ArpadEvent *event, ArpadPlayerId player, ArpadDate date, double rating, double k)
{
    arpad_adjustments_set(event->adjustments, (ArpadAdjustment){ player, date, rating, k });
}

ArpadEvent *
test_ladder(void)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_LADDER);
    const ArpadPlayerId ana = test_player(event, "Ana", 1600, ARPAD_NONE);
    const ArpadPlayerId ben = test_player(event, "Ben", 1500, ARPAD_NONE);
    const ArpadPlayerId cleo = test_player(event, "Cleo", 1450, ARPAD_NONE);

    test_game(event, ana, ben, ARPAD_SCORE_WIN)->date = TEST_DAY;
    test_game(event, ben, cleo, ARPAD_SCORE_DRAW)->date = TEST_DAY + 1;
    test_game(event, cleo, ana, ARPAD_SCORE_WIN)->date = TEST_DAY + 2;
    test_game(event, ana, cleo, ARPAD_SCORE_WIN)->date = TEST_DAY + 3;
    test_game(event, ben, cleo, ARPAD_SCORE_WIN)->date = TEST_DAY + 4;
    return event;
}

ArpadEvent *
test_sam(ArpadMethod method)
{
    ArpadEvent *event = test_event(method);
    const ArpadPlayerId sam = test_player(event, "Sam", 1500, 20);

    test_outside_game(event, sam, 1600, ARPAD_SCORE_WIN)->round = 1;
    test_outside_game(event, sam, 1450, ARPAD_SCORE_DRAW)->round = 2;
    test_outside_game(event, sam, 1700, ARPAD_SCORE_LOSS)->round = 3;
    return event;
}

ArpadEvent *
test_open(ArpadMethod method, guint players, guint rounds, guint32 seed)
{
    static const char *const parts[] = { "ba", "kö", "ri", "man", "sen", "lo", "vić", "ter" };
    static const char *const given[] = { "Ana", "Ben", "Cleo", "Dev", "Élise", "Farid" };
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree ArpadPlayerId *order = g_new0(ArpadPlayerId, players);
    ArpadEvent *event = test_event(method);

    for (guint i = 0; i < players; i++) {
        g_autoptr(GString) name = g_string_new(NULL);

        for (guint rest = i + G_N_ELEMENTS(parts); rest > 0; rest /= G_N_ELEMENTS(parts))
            g_string_append(name, parts[rest % G_N_ELEMENTS(parts)]);
        name->str[0] = g_ascii_toupper(name->str[0]);
        g_string_append_printf(name, ", %s", given[pick(rand, G_N_ELEMENTS(given))]);
        order[i] = test_player(event, name->str, 1400 + pick(rand, 1300), ARPAD_NONE);
    }
    for (guint round = 1; round <= rounds; round++) {
        for (guint i = players; i > 1; i--) {
            const guint other = pick(rand, i);
            const ArpadPlayerId drawn = order[other];

            order[other] = order[i - 1];
            order[i - 1] = drawn;
        }
        for (guint i = 0; i + 1 < players; i += 2) {
            ArpadGame *game =
                test_game(event, order[i], order[i + 1], (ArpadScore)pick(rand, ARPAD_N_SCORES));

            game->round = round;
            game->colours_known = true;
        }
    }
    return event;
}

ArpadEvent *
test_random_event(GRand *rand)
{
    ArpadEvent *event = test_event((ArpadMethod)pick(rand, ARPAD_N_METHODS));

    randomise_details(&event->details, rand);
    for (guint i = 2 + pick(rand, 8); i > 0; i--)
        add_random_player(event, rand);
    for (guint i = 0, games = pick(rand, 60); i < games; i++)
        add_random_game(event, rand, i / 5);
    for (guint i = pick(rand, 5); i > 0; i--)
        add_random_adjustment(event, rand);
    return event;
}
