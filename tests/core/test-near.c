#include "arpad-near.h"
#include "arpad-test-events.h"

static GArray *
find_among(const char *known, const char *name)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadNear) near = arpad_near_new(event);

    test_player(event, known, ARPAD_NONE, ARPAD_NONE);
    return arpad_near_find(near, name);
}

static void
check_pairs(const char *const (*pairs)[2], guint count, guint wanted)
{
    for (guint i = 0; i < 2 * count; i++) {
        g_autoptr(GArray) found = find_among(pairs[i / 2][i % 2], pairs[i / 2][!(i % 2)]);

        if (found->len != wanted)
            g_error("“%s” and “%s” gave %u", pairs[i / 2][0], pairs[i / 2][1], found->len);
    }
}

static void
test_close(void)
{
    static const char *const pairs[][2] = {
        { "Ben", "Bne" },
        { "Ben", "Benn" },
        { "Ben", "Bn" },
        { "Ben", "Bem" },
        { "Ben", "eBn" },
        { "Novak, Ana", "Novak Ana" },
        { "Novak, Ana", "Ana Novak" },
        { "Novak, Ana", "novak,ana" },
        { "Novak, Ana", "Ana Novka" },
        { "Novak, A.", "A Novak" },
        { "René", "Rene" },
        { "Müller", "Mueller" },
        { "Łukasz", "Lukasz" },
        { "O’Brien", "OBrien" },
        { "Anna-Lena", "Annalena" },
        { "Иванов", "Ивнаов" },
        { "李 明", "明 李" },
        { "李 明", "李明" },
        { "Player 1", "Player1" },
        { "Player 1", "Palyer 1" },
    };

    check_pairs(pairs, G_N_ELEMENTS(pairs), 1);
}

static void
test_not_close(void)
{
    static const char *const pairs[][2] = {
        { "Ben", "BEN " },
        { "Ben", "\u200eBen" },
        { "Ben", "Neb" },
        { "Ben", "Benny" },
        { "Novak, Ana", "Nowak, Ann" },
        { "Novak, Ana", "Novak" },
        { "Player 1", "Player 2" },
        { "Player 1", "Player 11" },
        { "Player 12", "Player 21" },
        { "Player 1 1", "Player 11" },
        { "p1", "p2" },
        { "Ana", "Ana2" },
        { "Team A", "Team B" },
        { "Team ♔", "Team ♚" },
        { "Club II", "Club III" },
        { "Club VII", "Club VIII" },
        { "Table 1 Seat 2", "Table 2 Seat 1" },
        { "Ash Jr", "Ash Sr" },
        { "Li, Wei", "Lu, Wei" },
        { "王小明", "王小红" },
        { "김민수", "김민주" },
        { "?", "-" },
        { "Ben", NULL },
        { "", NULL },
    };

    check_pairs(pairs, G_N_ELEMENTS(pairs), 0);
}

static void
test_order_and_later_players(void)
{
    static const char *const names[] = { "Nowak, Ana", "Ana Novak", "Novak, Ana", "Novák, Ana" };
    static const ArpadPlayerId wanted[] = { 4, 2, 1 };
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadNear) near = arpad_near_new(event);
    g_autoptr(GArray) nobody = arpad_near_find(near, "Novak, Ana");

    arpad_event_add_player(event, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        test_player(event, names[i], ARPAD_NONE, ARPAD_NONE);

    g_autoptr(GArray) found = arpad_near_find(near, "Novak, Ana");

    g_assert_cmpuint(nobody->len, ==, 0);
    g_assert_cmpmem(found->data, found->len * sizeof *wanted, wanted, sizeof wanted);
}

static void
test_long_names(void)
{
    g_autofree char *word = g_strnfill(ARPAD_MAX_NAME - 5, 'b');
    g_autofree char *known = g_strconcat(word, ", Ana", NULL);
    g_autofree char *typed = g_strconcat("Ana ", word, NULL);
    g_autoptr(GArray) found = find_among(known, typed);

    g_assert_cmpuint(found->len, ==, 1);
}

static void
test_crowd(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadNear) near = arpad_near_new(event);

    for (guint i = 0; i < 5000; i++)
        test_player(event, "Ben", ARPAD_NONE, ARPAD_NONE);

    g_autoptr(GArray) found = arpad_near_find(near, "Bne");

    g_assert_cmpuint(found->len, ==, ARPAD_NEAR_MOST);
}

/* Few letters, so that many names are close. */
static char *
random_name(GRand *rand)
{
    static const char *const pieces[] = { "a", "b", "n", "i", "o", "á", "ж", " ", ", ", "1" };
    GString *name = g_string_new("k");

    for (int i = g_rand_int_range(rand, 2, 7); i > 0; i--) {
        const char *piece = pieces[g_rand_int_range(rand, 0, G_N_ELEMENTS(pieces))];

        g_string_insert(name, g_rand_boolean(rand) ? 0 : -1, piece);
    }
    return g_string_free(name, FALSE);
}

static void
test_agrees_with_all_pairs(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadNear) near = arpad_near_new(event);
    g_autoptr(GPtrArray) known = g_ptr_array_new_with_free_func(g_free);
    guint all = 0;

    while (known->len < 1000) {
        g_autofree char *text = random_name(rand);
        ArpadNearName *name = arpad_near_name_new(text);
        g_autoptr(GArray) found = arpad_near_find(near, text);
        guint wanted = 0;

        for (guint i = 0; i < known->len; i++) {
            const ArpadCloseness closeness = arpad_near_name_compare(name, known->pdata[i]);

            g_assert_cmpint(closeness, ==, arpad_near_name_compare(known->pdata[i], name));
            wanted += closeness != ARPAD_CLOSENESS_SAME && closeness != ARPAD_CLOSENESS_NONE;
        }
        g_assert_cmpuint(found->len, ==, MIN(wanted, ARPAD_NEAR_MOST));
        all += wanted;
        g_ptr_array_add(known, name);
        test_player(event, text, ARPAD_NONE, ARPAD_NONE);
    }
    g_assert_cmpuint(all, >, 500);
}

/* The textbook's table of edit distances, with swaps. */
static guint
count_slips(const char *a, const char *b)
{
    guint table[8][8] = { { 0 } };

    for (guint i = 0; i <= strlen(a); i++) {
        for (guint j = 0; j <= strlen(b); j++) {
            guint best = i + j;

            if (i > 0 && j > 0)
                best = MIN(table[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                           MIN(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[strlen(a)][strlen(b)];
}

static void
test_a_slip_is_one_edit(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);

    for (guint trial = 0; trial < 5000; trial++) {
        char words[2][8] = { "", "" };

        for (guint side = 0; side < 2; side++) {
            for (int i = g_rand_int_range(rand, 3, 6); i-- > 0;)
                words[side][i] = "abc"[g_rand_int_range(rand, 0, 3)];
        }

        g_autoptr(GArray) found = find_among(words[0], words[1]);

        g_assert_cmpuint(found->len, ==, count_slips(words[0], words[1]) == 1);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/near/close", test_close);
    g_test_add_func("/near/not-close", test_not_close);
    g_test_add_func("/near/order-and-later-players", test_order_and_later_players);
    g_test_add_func("/near/long-names", test_long_names);
    g_test_add_func("/near/crowd", test_crowd);
    g_test_add_func("/near/agrees-with-all-pairs", test_agrees_with_all_pairs);
    g_test_add_func("/near/a-slip-is-one-edit", test_a_slip_is_one_edit);
    return g_test_run();
}
