#include "findings.h"

static ArpadPlayer *
player_at(const ArpadEvent *event, ArpadPlayerId player)
{
    return g_ptr_array_index(event->players, player);
}

static ArpadEvent *
two_players(const char *first, const char *second)
{
    ArpadEvent *event = test_event(ARPAD_METHOD_LADDER);

    test_player(event, first, 1500, ARPAD_NONE);
    test_player(event, second, 1500, ARPAD_NONE);
    return event;
}

static void
check_names(const char *first, const char *second, const char *games, const char *wanted)
{
    g_autoptr(ArpadEvent) event = two_players(first, second);

    add_written_games(event, games);
    check_findings(event, wanted);
}

static void
test_names(void)
{
    check_names("Ben", "Bne", "AC BC", "near BA");
    check_names("Ben", "BEN", "AC BC", "same BA");
    check_names("Team A", "Team B", "AC BC", "");
    check_names(NULL, NULL, "AC BC", "");
}

static void
test_games_tell_people_apart(void)
{
    check_names("Tim", "Tom", "AC BA", "");
    check_names("Tim", "Tim", "1 AC BD", "");
    check_names("Tim", "Tom", "1 AC B", "");
    check_names("Tim", "Tom", "1 AC 2 BD", "near BA");
    /* A second entry that never turns up, and a slip in one game of a double round. */
    check_names("Tim", "Tom", "1 AC DB+", "near BA");
    check_names("Tim", "Tom", "1 AC CB DE ED FG GF", "near BA");
}

static void
test_details_tell_people_apart(void)
{
    g_autoptr(ArpadEvent) event = two_players("Novak, Ana", "Ana Novak");

    player_at(event, 0)->fide_id = 70000000001;
    player_at(event, 0)->birth = ARPAD_DATE(1990, 5, 1);
    player_at(event, 1)->birth = ARPAD_DATE(1990, 0, 0);
    check_findings(event, "near BA");
    player_at(event, 1)->fide_id = 70000000002;
    check_findings(event, "");
    player_at(event, 1)->fide_id = 70000000001;
    check_findings(event, "id BA");
    player_at(event, 0)->number = 3;
    check_findings(event, "id AB");
    player_at(event, 1)->fide_id = 0;
    player_at(event, 1)->birth = ARPAD_DATE(2012, 0, 0);
    check_findings(event, "");
}

static void
test_one_finding_a_player(void)
{
    g_autoptr(ArpadEvent) event = two_players("Bem", "Ben");

    test_player(event, "Bén", 1500, ARPAD_NONE);
    check_findings(event, "near BA; near CB");
}

static void
check_ratings(ArpadMethod method, const char *ratings, const char *wanted)
{
    g_autoptr(ArpadEvent) event = test_event(method);
    g_auto(GStrv) words = g_strsplit(ratings, " ", -1);

    g_test_message("%s", ratings);
    for (char **word = words; *word != NULL; word++)
        test_player(event, NULL, g_ascii_strtod(*word, NULL), ARPAD_NONE);
    check_findings(event, wanted);
}

static void
test_mistyped_ratings(void)
{
    check_ratings(ARPAD_METHOD_FIDE, "1650 165", "rating B");
    check_ratings(ARPAD_METHOD_FIDE, "3100", "rating A");
    check_ratings(ARPAD_METHOD_FIDE, "190 1500 1800 2100 2050 185", "rating A; rating F");
    check_ratings(ARPAD_METHOD_ELO, "889 1250 125 1400 1476", "rating C");
    check_ratings(ARPAD_METHOD_ELO, "1500 1420 1610 2750 1380", "rating D");
    check_ratings(ARPAD_METHOD_LADDER, "480 520 4950", "rating C");
    check_ratings(ARPAD_METHOD_LADDER, "nan nan 160", "rating C");
}

static void
test_wide_fields(void)
{
    check_ratings(ARPAD_METHOD_FIDE, "1450 2750", "");
    check_ratings(ARPAD_METHOD_FIDE, "1450 1600 1900 2150 2840 nan", "");
    check_ratings(ARPAD_METHOD_ELO, "250 471 752 1100 1300 1461 1476", "");
    check_ratings(ARPAD_METHOD_ELO, "3400 3550 3610", "");
    check_ratings(ARPAD_METHOD_LADDER, "-900 -300 100 700 1400", "");
    check_ratings(ARPAD_METHOD_LADDER, "100 120 90 nan", "");
    check_ratings(ARPAD_METHOD_ELO, "900 950 1000 1020 2400 2450 2500", "");
}

static void
test_outside_opponents(void)
{
    g_autoptr(ArpadEvent) event = test_sam(ARPAD_METHOD_FIDE);

    arpad_event_add_outsider(event, "Whose game is gone", 15);
    test_outside_game(event, 0, ARPAD_NONE, ARPAD_SCORE_WIN);
    check_findings(event, "");
    arpad_game_swap_sides(test_outside_game(event, 0, 172, ARPAD_SCORE_WIN));
    check_findings(event, "rating A g5");
}

static void
test_k(void)
{
    static const struct {
        double rating;
        double k;
        guint born;
        bool fits;
    } cases[] = {
        { 1800, 20, 0, true },    { 1800, 40, 1970, true }, { 1800, 38, 2012, true },
        { 1800, 17, 0, true },    { 1800, 32, 0, false },   { 1800, 20.5, 0, false },
        { 1800, 200, 0, false },  { 1800, 2, 0, false },    { 2400, 10, 0, true },
        { 2400, 20, 0, false },   { 2450, 17, 0, false },   { 2450, 9, 0, true },
        { 2250, 10, 1950, true }, { 1500, 10, 0, false },   { 1500, 20, 2009, false },
        { 1500, 20, 2008, true }, { 2250, 20, 2009, true }, { ARPAD_NONE, 32, 0, true },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);

        g_test_message("case %u", i);
        test_player(event, NULL, cases[i].rating, cases[i].k);
        player_at(event, 0)->birth = ARPAD_DATE(cases[i].born, 0, 0);
        check_findings(event, cases[i].fits ? "" : "k A");
        event->details.rules.method = ARPAD_METHOD_ELO;
        check_findings(event, "");
    }
}

static void
test_k_of_the_event(void)
{
    g_autoptr(ArpadEvent) event = two_players("Ana", "Ben");

    test_player(event, "Cleo", 2450, 10);
    event->details.rules.method = ARPAD_METHOD_FIDE;
    event->details.rules.k = 20;
    check_findings(event, "");
    event->details.rules.k = 32;
    check_findings(event, "k x2");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check-players/names", test_names);
    g_test_add_func("/check-players/games-tell-people-apart", test_games_tell_people_apart);
    g_test_add_func("/check-players/details-tell-people-apart", test_details_tell_people_apart);
    g_test_add_func("/check-players/one-finding-a-player", test_one_finding_a_player);
    g_test_add_func("/check-players/mistyped-ratings", test_mistyped_ratings);
    g_test_add_func("/check-players/wide-fields", test_wide_fields);
    g_test_add_func("/check-players/outside-opponents", test_outside_opponents);
    g_test_add_func("/check-players/k", test_k);
    g_test_add_func("/check-players/k-of-the-event", test_k_of_the_event);
    return g_test_run();
}
