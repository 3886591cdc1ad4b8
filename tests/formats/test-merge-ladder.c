/* One tournament, brought into a ladder from files that date it in different ways. */
#include "arpad-test-reading.h"

#define LADDER                                                                                     \
    "{\"format\":\"arpad\",\"version\":1,\"start\":\"2027-01-01\",\"method\":\"ladder\","          \
    "\"players\":0,\"games\":0}\n"

#define ROW(number, name, cells)                                                                   \
    "001    " #number "      " name                                                                \
    "                                                                         " cells "\n"
#define ROWS                                                                                       \
    ROW(1, "Ana ", "   2 w 1     3 b =     4 w 1")                                                 \
    ROW(2, "Ben ", "   1 b 0     4 w 1     3 b 0")                                                 \
    ROW(3, "Cleo", "   4 w 1     1 w =     2 w 1")                                                 \
    ROW(4, "Dev ", "   3 b 0     2 b 0     1 b 0")
#define REPORT(day) "042 2027/01/" day "\n" ROWS

#define GAME(round, day, white, black, result)                                                     \
    "[Round \"" #round "\"]\n[Date \"2027.01." day "\"]\n[White \"" white "\"]\n[Black \"" black   \
    "\"]\n[Result \"" result "\"]\n\n"
#define TOP_1(day) GAME(1, day, "Ana", "Ben", "1-0")
#define LOW_1(day) GAME(1, day, "Cleo", "Dev", "1-0")
#define TOP_2(day) GAME(2, day, "Cleo", "Ana", "1/2-1/2")
#define ROUND_1(day) TOP_1(day) LOW_1(day)
#define ROUND_2(day) TOP_2(day) GAME(2, day, "Ben", "Dev", "1-0")
#define ROUND_3(day) GAME(3, day, "Ana", "Dev", "1-0") GAME(3, day, "Cleo", "Ben", "1-0")
#define THREE_DAYS ROUND_1("05") ROUND_2("06") ROUND_3("07")

/* A broadcast's top board may have the day on which it was set up. */
#define LOW_2(day) GAME(2, day, "Ben", "Dev", "1-0")
#define TOP_3(day) GAME(3, day, "Ana", "Dev", "1-0")
#define LOW_3(day) GAME(3, day, "Cleo", "Ben", "1-0")
#define STRAY_DAYS TOP_1("04") LOW_1("05") TOP_2("04") LOW_2("06") ROUND_3("07")
#define ONE_DAY(day) ROUND_1(day) ROUND_2(day) ROUND_3(day)

/* Of another tournament. */
#define OTHER_ROUND GAME(2, "02", "Ana", "Ben", "1-0") GAME(3, "02", "Ana", "Cleo", "1-0")

typedef struct {
    const char *files[4];
    guint games;
} Case;

/* Each also in the opposite order. */
static void
assert_counts(const Case *cases, gsize count)
{
    for (guint i = 0; i < 2 * count; i++) {
        const Case *tried = &cases[i / 2];
        const guint length = g_strv_length((char **)tried->files);
        const char *files[G_N_ELEMENTS(tried->files) + 1] = { LADDER };

        for (guint j = 0; j < length; j++)
            files[j + 1] = tried->files[i % 2 == 0 ? j : length - 1 - j];

        g_autoptr(TestReading) reading = test_read_files(NULL, files);

        g_test_message("Case %u, order %u", i / 2, i % 2);
        g_assert_no_error(reading->error);
        g_assert_cmpuint(reading->event->games->len, ==, tried->games);
    }
}

static void
test_one_tournament_counts_once(void)
{
    static const Case cases[] = {
        { { REPORT("05"), THREE_DAYS }, 6 },
        { { ROWS, THREE_DAYS }, 6 },
        { { REPORT("05"), THREE_DAYS, REPORT("05") }, 6 },
        /* The top board alone. */
        { { REPORT("05"), TOP_1("05") TOP_2("06"), REPORT("05") }, 6 },
        { { OTHER_ROUND, TOP_1("05") TOP_2("06"), REPORT("05") }, 8 },
        /* A postponed game of round 1 begins no tournament. */
        { { REPORT("05"), TOP_1("05") LOW_1("06") ROUND_2("07") ROUND_3("08") }, 6 },
        /* One result was corrected. */
        { { REPORT("05"),
            ROUND_1("05") TOP_2("06") GAME(2, "06", "Ben", "Dev", "0-1") ROUND_3("07") },
          6 },
        /* Stray dates, and dates that are all a day out. */
        { { STRAY_DAYS, THREE_DAYS }, 6 },
        { { STRAY_DAYS, REPORT("04") }, 6 },
        { { STRAY_DAYS, REPORT("05") }, 6 },
        { { ROUND_1("06") ROUND_2("07") ROUND_3("08"), THREE_DAYS }, 6 },
        /* The last round of the tournament before is nearer than its own. */
        { { ONE_DAY("04"), THREE_DAYS, REPORT("05") }, 12 },
        /* A season's games. */
        { { REPORT("05"), THREE_DAYS ROUND_1("12") ROUND_2("13") ROUND_3("14"), REPORT("12") },
          12 },
    };
    g_autoptr(TestReading) by_round = test_read(LADDER, REPORT("05"), ROUND_2("06"), ROUND_3("07"));

    assert_counts(cases, G_N_ELEMENTS(cases));
    g_assert_cmpuint(by_round->event->games->len, ==, 6);
    test_assert_holds(by_round->notes, "4: 2 games have other dates, but are not added");
}

static void
test_other_days_are_other_games(void)
{
    static const Case cases[] = {
        { { REPORT("05"), REPORT("06") }, 12 },
        { { REPORT("04"), THREE_DAYS }, 12 },
        { { REPORT("08"), THREE_DAYS }, 12 },
        { { REPORT("05"), ROUND_1("12") ROUND_2("12") ROUND_3("12") }, 12 },
        { { THREE_DAYS, ROUND_2("13") }, 8 },
        /* The same round robin with the same results, week after week and in any order. */
        { { ONE_DAY("05"), ONE_DAY("19"), ONE_DAY("12") }, 18 },
        { { ONE_DAY("05") ONE_DAY("12"), ONE_DAY("12") ONE_DAY("19") }, 18 },
        { { ONE_DAY("05") ONE_DAY("19"), ONE_DAY("12") ONE_DAY("26") }, 24 },
        { { ONE_DAY("05") ROUND_1("12") ONE_DAY("19"), ONE_DAY("12") }, 18 },
        { { ONE_DAY("05"), ROUND_1("12"), ROUND_2("12") ROUND_3("12") }, 12 },
        { { THREE_DAYS ROUND_1("19") ROUND_2("20") ROUND_3("21"), ONE_DAY("14") }, 18 },
        { { ROUND_1("05") ROUND_2("05") TOP_3("05") LOW_3("13"), ONE_DAY("12") }, 12 },
        /* Other results, other colours, other pairings, and no colours to go by. */
        { { REPORT("05"), GAME(2, "12", "Cleo", "Ana", "1-0") GAME(2, "12", "Ben", "Dev", "0-1") },
          8 },
        { { REPORT("05"), GAME(2, "12", "Ana", "Cleo", "1/2-1/2") }, 7 },
        { { REPORT("05"), TOP_2("12") GAME(2, "12", "Ben", "Eve", "1-0") }, 8 },
        { { REPORT("05"), "Round 2, 2027-01-12\nBen beat Dev" }, 7 },
    };

    assert_counts(cases, G_N_ELEMENTS(cases));
}

static void
test_new_games_follow_the_known_days(void)
{
    g_autoptr(TestReading) reading = test_read(LADDER, TOP_1("05") TOP_2("06"), REPORT("05"));

    g_assert_cmpstr(reading->games, ==,
                    "R1 2027-01-05 Ana 1-0 Ben; R1 2027-01-05 Cleo 1-0 Dev; "
                    "R2 2027-01-06 Cleo ½-½ Ana; R2 2027-01-06 Ben 1-0 Dev; "
                    "R3 2027-01-06 Ana 1-0 Dev; R3 2027-01-06 Cleo 1-0 Ben");
}

static void
test_doubts_are_noted(void)
{
    static const char *const cases[][3] = {
        { REPORT("04"), THREE_DAYS, "6 games are added, but may be there already" },
        { REPORT("05"),
          ROUND_1("05") ROUND_2("06") GAME(3, "07", "Ana", "Dev", "0-1")
              GAME(3, "07", "Cleo", "Ben", "0-1"),
          "2 games are added, but may be there already" },
        { ROUND_1("05") ROUND_2("06") TOP_3("01") LOW_3("07"), REPORT("05"),
          "1 game is added, but may be there already" },
    };
    g_autoptr(TestReading) next_week =
        test_read(LADDER, ONE_DAY("05"),
                  ROUND_1("12") ROUND_2("12") GAME(3, "12", "Ana", "Dev", "0-1")
                      GAME(3, "12", "Cleo", "Ben", "0-1"));

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestReading) reading = test_read(LADDER, cases[i][0], cases[i][1]);

        test_assert_holds(reading->notes, cases[i][2]);
    }
    g_assert_cmpuint(next_week->event->games->len, ==, 12);
    g_assert_cmpstr(next_week->notes, ==, "");
}

/* Four weeks with mostly equal results, shared out among files that may overlap. */
static void
test_every_week_counts(void)
{
    static const char *const pairs[] = { "AB", "CD", "CA", "BD", "AD", "CB" };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (guint trial = 0; trial < 300; trial++) {
        g_autoptr(GString) first = g_string_new(NULL);
        g_autoptr(GString) second = g_string_new(NULL);
        const guint days = g_rand_int_range(rand, 1, 4);
        const guint in_first = g_rand_int_range(rand, 1, 16);
        const guint in_second = (15 & ~in_first) | g_rand_int_range(rand, 1, 16);

        for (guint i = 0; i < 24; i++) {
            const guint week = i / 6;
            const guint round = i % 6 / 2;
            g_autofree char *game = g_strdup_printf(
                "[Round \"%u\"]\n[Date \"2027.01.%02u\"]\n[White \"%c\"]\n[Black \"%c\"]\n"
                "[Result \"%s\"]\n\n",
                round + 1, 1 + 7 * week + round % days, pairs[i % 6][0], pairs[i % 6][1],
                g_rand_int_range(rand, 0, 10) > 0 ? "1-0" : "0-1");

            g_string_append(first, (in_first >> week & 1) != 0 ? game : "");
            g_string_append(second, (in_second >> week & 1) != 0 ? game : "");
        }

        g_autoptr(TestReading) reading = test_read(LADDER, first->str, second->str);

        g_assert_no_error(reading->error);
        g_assert_cmpuint(reading->event->games->len, ==, 24);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/merge-ladder/one-tournament-counts-once", test_one_tournament_counts_once);
    g_test_add_func("/merge-ladder/other-days-are-other-games", test_other_days_are_other_games);
    g_test_add_func("/merge-ladder/new-games-follow-the-known-days",
                    test_new_games_follow_the_known_days);
    g_test_add_func("/merge-ladder/doubts-are-noted", test_doubts_are_noted);
    g_test_add_func("/merge-ladder/every-week-counts", test_every_week_counts);
    return g_test_run();
}
