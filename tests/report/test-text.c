#include "arpad-text.h"

static void
test_changes(void)
{
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_FIDE, 6.6).str, ==, "+6.6");
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_FIDE, 24.48).str, ==, "+24.48");
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_FIDE, -10).str, ==, "−10.0");
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_ELO, -24.312).str, ==, "−24.3");
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_ELO, -0.04).str, ==, "0.0");
    g_assert_cmpint(arpad_text_change_sign(ARPAD_METHOD_ELO, -0.04), ==, 0);
    g_assert_cmpint(arpad_text_change_sign(ARPAD_METHOD_FIDE, -0.04), ==, -1);
}

static void
test_halves_go_away_from_zero(void)
{
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_ELO, 0.25).str, ==, "+0.3");
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_ELO, -0.25).str, ==, "−0.3");
    g_assert_cmpstr(arpad_text_whole(1582.5).str, ==, "1583");
}

static void
test_decimals(void)
{
    g_assert_cmpstr(arpad_text_expected(ARPAD_METHOD_FIDE_RAPID, 0.5).str, ==, "0.50");
    g_assert_cmpstr(arpad_text_expected(ARPAD_METHOD_LADDER, 0.5).str, ==, "0.500");
    g_assert_cmpstr(arpad_text_new_rating(ARPAD_METHOD_FIDE, 1516).str, ==, "1516");
    g_assert_cmpstr(arpad_text_new_rating(ARPAD_METHOD_ELO, 1516).str, ==, "1516.0");
    g_assert_cmpstr(arpad_text_rating(1516).str, ==, "1516");
    g_assert_cmpstr(arpad_text_rating(1515.99).str, ==, "1516.0");
    g_assert_cmpstr(arpad_text_number(16.10).str, ==, "16.1");
    g_assert_cmpstr(arpad_text_number(100).str, ==, "100");
}

static void
test_points(void)
{
    g_assert_cmpstr(arpad_text_points(0).str, ==, "0");
    g_assert_cmpstr(arpad_text_points(0.5).str, ==, "½");
    g_assert_cmpstr(arpad_text_points(10.5).str, ==, "10½");
}

static void
test_none(void)
{
    g_assert_cmpstr(arpad_text_points(ARPAD_NONE).str, ==, "–");
    g_assert_cmpstr(arpad_text_rating(ARPAD_NONE).str, ==, "–");
    g_assert_cmpstr(arpad_text_change(ARPAD_METHOD_FIDE, ARPAD_NONE).str, ==, "–");
    g_assert_cmpint(arpad_text_change_sign(ARPAD_METHOD_FIDE, ARPAD_NONE), ==, 0);
    g_assert_cmpstr(arpad_text_date(0).str, ==, "–");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/changes", test_changes);
    g_test_add_func("/text/halves-go-away-from-zero", test_halves_go_away_from_zero);
    g_test_add_func("/text/decimals", test_decimals);
    g_test_add_func("/text/points", test_points);
    g_test_add_func("/text/none", test_none);
    return g_test_run();
}
