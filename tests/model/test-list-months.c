#include "arpad-list-months.h"

static void
test_months(void)
{
    /* The proposed month, then the one that is selected, and the newest. */
    static const ArpadDate cases[][3] = {
        { 20260301, 20260301, 20270101 },
        { 20270601, 20270601, 20270601 },
        { 20050101, 20120101, 20270101 },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        guint place = 0;
        g_autoptr(GArray) months = arpad_list_months_new(cases[i][0], 20261231, &place);

        g_assert_cmpuint(g_array_index(months, ArpadDate, place), ==, cases[i][1]);
        g_assert_cmpuint(g_array_index(months, ArpadDate, 0), ==, cases[i][2]);
        g_assert_cmpuint(g_array_index(months, ArpadDate, months->len - 1), ==, 20120101);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/list-months/months", test_months);
    return g_test_run();
}
