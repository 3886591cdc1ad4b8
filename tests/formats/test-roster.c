#include "arpad-roster.h"
#include "arpad-test-events.h"

#include <malloc.h>

enum {
    MIB = 1024 * 1024,
    GAP = 4000,
    SPELLINGS = 128 * MIB / GAP,
};

/* A file can spell one name in any number of ways, none of which counts towards a limit. */
static void
test_spellings_take_bounded_memory(void)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_LADDER);
    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);
    const ArpadPlayerId ana = test_player(event, "Ana Novak", 1500, 20);
    g_autofree char *spelling = g_strdup_printf("Ana%*sNovak", GAP, "");

    for (guint i = 0; i < SPELLINGS; i++) {
        for (guint bit = 0; bit < g_bit_storage(SPELLINGS); bit++)
            spelling[strlen("Ana") + bit] = (i >> bit & 1) != 0 ? '\t' : ' ';
        g_assert_cmpuint(arpad_roster_find_name(roster, arpad_slice_of(spelling)), ==, ana);
    }
    g_assert_cmpuint(mallinfo2().uordblks / MIB, <, 96);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/roster/spellings-take-bounded-memory", test_spellings_take_bounded_memory);
    return g_test_run();
}
