#include "arpad-rating-curve.h"
#include "documents.h"

static void
assert_places(const ArpadRatingCurve *curve, const double *expected, guint count)
{
    g_assert_cmpuint(curve->points->len, ==, count);
    for (guint i = 0; i < count; i++) {
        g_assert_cmpfloat_with_epsilon(curve->places[i], expected[i], 1e-9);
        g_assert_cmpuint(arpad_rating_curve_find(curve, expected[i] + 0.001), ==, i);
    }
}

static void
test_days(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_LADDER);

    type_lines(document, 0, TEST_DAY, "Ana beat Ben");
    type_lines(document, 0, ARPAD_DATE(2027, 2, 1), "Ana beat Cleo");
    type_lines(document, 0, ARPAD_DATE(2027, 3, 3), "Ana beat Dev");

    g_autoptr(ArpadRatingCurve) curve =
        arpad_rating_curve_new(arpad_document_get_ratings(document), ANA);

    /* The start and the first game share a day, and a twentieth of the 60 days. */
    assert_places(curve, (const double[]){ 0, 0.025, 0.5, 1 }, 4);
    g_assert_cmpfloat(curve->low, ==, 1600);
    g_assert_cmpfloat(curve->high, ==, figures_of(document, ANA)->new_rating);
    g_assert_cmpfloat(curve->step, ==, 20);
}

static void
test_one_quiet_day(void)
{
    g_autoptr(ArpadDocument) document = open_four(ARPAD_METHOD_LADDER);

    type_lines(document, 0, TEST_DAY, "Ana drew Ben\nAna drew Dev");

    g_autoptr(ArpadRatingCurve) curve =
        arpad_rating_curve_new(arpad_document_get_ratings(document), ANA);

    assert_places(curve, (const double[]){ 0, 0.5, 1 }, 3);
    g_assert_cmpfloat_with_epsilon(curve->high - curve->low, 40, 1e-9);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rating-curve/days", test_days);
    g_test_add_func("/rating-curve/one-quiet-day", test_one_quiet_day);
    return g_test_run();
}
