#include "findings.h"

static void
check(ArpadMethod method, const char *games, const char *wanted)
{
    g_autoptr(ArpadEvent) event = test_event(method);

    g_test_message("%s", games);
    add_written_games(event, games);
    check_findings(event, wanted);
}

static void
tournament(const char *games, const char *wanted)
{
    check(ARPAD_METHOD_FIDE, games, wanted);
}

static void
ladder(const char *games, const char *wanted)
{
    check(ARPAD_METHOD_LADDER, games, wanted);
}

static void
test_clean_events(void)
{
    g_autoptr(ArpadEvent) empty = test_event(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadEvent) sam = test_sam(ARPAD_METHOD_FIDE);
    g_autoptr(ArpadEvent) open = test_open(ARPAD_METHOD_FIDE, 2000, 9, 1);

    check_findings(empty, "");
    check_findings(sam, "");
    check_findings(open, "");
    tournament("1 AB CD+ E 2 AC= BE D 3 DA EC B", "");
    ladder("AB BC= CA AC BC", "");
}

static void
test_missing_results(void)
{
    tournament("2 AC BD? 1 AB? CD?", "missing r1 g3 x2; missing r2 g2");
    ladder("1 @ AB? CD? @ AB AC?", "missing g1 x2; missing g4");
    tournament("AB? CD?", "missing g1 x2");
}

static void
test_doubled(void)
{
    tournament("1 AB CD AE", "doubled A r1 g3 o1 x2");
    tournament("1 AB CD B", "doubled B r1 g3 o1 x2");
    tournament("1 AB CD AC BD 3 AD BC", "doubled A r1 g3 o1 x2; doubled B r1 g4 o1 x2; "
                                        "doubled C r1 g3 o2 x2; doubled D r1 g4 o2 x2");
    ladder("1 AB CD AE", "");
}

static void
test_double_rounds(void)
{
    tournament("1 AB! BA! CD! DC! E 2 AC AC BE BE D", "");
    tournament("1 AB CD EF GH AB CD EF GH 2 AC BD EG FH CA DB GE HF", "");
    tournament("1 AB BA CD DC EF FE AG", "doubled A r1 g7 o1 x3");
    tournament("1 AB! BA! CD! CD!", "twice CD r1 g4 o3");
}

static void
test_idle(void)
{
    tournament("1 AB CD 2 AC 3 AD BC", "idle B r2; idle D r2");
    tournament("1 AB CD 2 AC", "idle B r2; idle D r2");
    tournament("1 AB 2 AC BD", "idle C r1; idle D r1");
    tournament("1 AB CD E 2 AC BD 3 AD BC 4 AE BC D", "idle E r2 x2");
    tournament("1 AB CE 2 AC BE", "idle D r1 x2");
    tournament("1 AB C 2 AC", "idle B r2");
    ladder("1 AB CD 2 AC 3 AD BC", "");
}

static void
test_excused_absence(void)
{
    /* Withdrawals and late entries. */
    tournament("1 AB CD EF 2 AC BD 3 AD BC", "");
    tournament("1 AB CD 2 AC BD 3 AE BF CD", "");
    tournament("1 AB CD 2 AC B", "");
    tournament("1 AB C 2 AC BD", "");
    /* A bye asked for ahead, an odd round robin, one player's card, teams with reserves. */
    tournament("1 AB CD 2 A", "");
    tournament("1 BE CD 2 AB EC 3 CA DE 4 AD BC 5 EA DB", "");
    tournament("1 AB 2 AC 3 AD", "");
    tournament("1 AB CD EF 2 AG CH EI 3 BG DH FI", "");
}

static void
test_game_twice(void)
{
    tournament("1 AB CD AB", "twice AB r1 g3 o1");
    tournament("1 AB CD BA=", "twice BA r1 g3 o1");
    tournament("1 AB BA CD CD EF GH", "twice BA r1 g2 o1; twice CD r1 g4 o3");
    tournament("1 AB CD 2 AB CD", "");
    tournament("AB! AB! CD", "twice AB g2 o1");
    tournament("AB! BA! AB! AB AB", "");
    ladder("@ AB! AB! CD AB!", "");
}

static void
test_file_twice(void)
{
    tournament("1 AB CD E 2 AC BE D 1 AB CD E 2 AC BE D", "twice AB r1 g7 o1 x6");
    tournament("1 AB 2 AC 1 AB 2 AC", "twice AB r1 g3 o1 x2");
    tournament("@ 1 AB CD AB CD @ 2 AC BD AC BD", "twice AB r1 g3 o1 x4");
    tournament("1 AB CD 2 AC BD 3 AD BC 2 AC BD", "twice AC r2 g7 o3 x2");
    ladder("AB BC= CA AC BC AB BC= CA AC BC", "twice AB g6 o1 x5");
    ladder("DE AB BC= CA AD AB BC= CA AD EA", "twice AB g6 o2 x4");
    ladder("@ AB AB @ BC BC @ CA AD CA AD", "twice AB g2 o1 x4");
}

static void
test_rematches(void)
{
    ladder("AB AB AB AB AB AB AB AB AB AB AB AB", "");
    ladder("AB AC BC AB AC BC", "");
    ladder("@ AB AC BC AD @ AB AC BC AD", "");
    ladder("AB AC AD BC BD CD AB AC AD BC BD DC", "");
    ladder("@ AB AB @ BC BC @ CA CA @ AD AD @ BD DB BD", "");
}

/* Short runs come again by chance among few players. */
static void
test_long_ladders(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (gint32 players = 3; players <= 12; players += 3) {
        g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);

        for (gint32 i = 0; i < players; i++)
            test_player(event, NULL, ARPAD_NONE, ARPAD_NONE);
        while (event->games->len < 20000) {
            const guint first = g_rand_int_range(rand, 0, players);

            test_game(event, first, (first + g_rand_int_range(rand, 1, players)) % players,
                      ARPAD_SCORE_WIN);
        }
        check_findings(event, "");
        for (guint i = 100; i < 150; i++)
            arpad_event_add_game(event, arpad_event_get_game(event, i));

        g_autofree char *found = write_findings(event);

        g_assert_true(g_str_has_suffix(found, " g20001 o101 x50"));
    }
}

static void
check_census(const ArpadEvent *event, guint16 round, const char *wanted)
{
    g_autoptr(GArray) idle = NULL;
    g_autoptr(GArray) doubled = NULL;
    g_autoptr(GString) found = g_string_new(NULL);

    arpad_round_census(event, round, &idle, &doubled);
    for (guint i = 0; i < idle->len; i++)
        g_string_append_printf(found, "%c", 'a' + g_array_index(idle, ArpadPlayerId, i));
    for (guint i = 0; i < doubled->len; i++)
        g_string_append_printf(found, "%c", 'A' + g_array_index(doubled, ArpadPlayerId, i));
    g_assert_cmpstr(found->str, ==, wanted);
}

static void
test_census(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);

    add_written_games(event, "1 AB CD? E 2 BC C");
    ((ArpadPlayer *)event->players->pdata[0])->number = 9;
    check_census(event, 1, "");
    check_census(event, 2, "deaC");
    check_census(event, 3, "bcdea");
    check_census(event, 0, "");
    event->details.rules.method = ARPAD_METHOD_LADDER;
    check_census(event, 2, "");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/check-games/clean-events", test_clean_events);
    g_test_add_func("/check-games/missing-results", test_missing_results);
    g_test_add_func("/check-games/doubled", test_doubled);
    g_test_add_func("/check-games/double-rounds", test_double_rounds);
    g_test_add_func("/check-games/idle", test_idle);
    g_test_add_func("/check-games/excused-absence", test_excused_absence);
    g_test_add_func("/check-games/game-twice", test_game_twice);
    g_test_add_func("/check-games/file-twice", test_file_twice);
    g_test_add_func("/check-games/rematches", test_rematches);
    g_test_add_func("/check-games/long-ladders", test_long_ladders);
    g_test_add_func("/check-games/census", test_census);
    return g_test_run();
}
