#include "arpad-date-text.h"

static void
test_spellings(void)
{
    static const char *const texts[] = {
        "2027-01-25",
        "2027/1/25",
        "2027.01.25",
        "20270125",
        " 2027-01-25 ",
        "25/01/2027",
        "1/25/2027",
        "25.1.2027",
        "25. 01. 2027",
        "25-Jan-2027",
        "January 25, 2027",
        "Mon, 25th of JANUARY 2027",
        "2027-01-25 00:00:00",
        "2027-01-25T19:30:00+01:00",
        "25\u00a0Jan\u00a02027",
    };

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        ArpadDate date = 0;

        g_test_message("%s", texts[i]);
        g_assert_cmpint(arpad_date_parse(texts[i], &date), ==, ARPAD_DATE_READ);
        g_assert_cmpuint(date, ==, 20270125);
    }
}

static void
test_doubts(void)
{
    static const struct {
        const char *text;
        ArpadDateReading reading;
        ArpadDate date;
    } cases[] = {
        { "03/04/2027", ARPAD_DATE_AMBIGUOUS },
        { "26/09/22", ARPAD_DATE_AMBIGUOUS },
        { "5 Jan 27", ARPAD_DATE_AMBIGUOUS },
        { "04/04/2027", ARPAD_DATE_READ, 20270404 },
        { "03.04.2027", ARPAD_DATE_READ, 20270403 },
        { "May 10, 2020", ARPAD_DATE_READ, 20200510 },
        { "2028-02-29", ARPAD_DATE_READ, 20280229 },
        { "2027-02-29", ARPAD_DATE_UNREADABLE },
        { "2027-13-01", ARPAD_DATE_UNREADABLE },
        { "2027-01", ARPAD_DATE_UNREADABLE },
        { "2027-01-05-1", ARPAD_DATE_UNREADABLE },
        { "2027-01-05 10:00 Ana", ARPAD_DATE_UNREADABLE },
        { "99999999999999999999", ARPAD_DATE_UNREADABLE },
        { "\xff", ARPAD_DATE_UNREADABLE },
        { "", ARPAD_DATE_UNREADABLE },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        ArpadDate date = 0;

        g_assert_cmpint(arpad_date_parse(cases[i].text, &date), ==, cases[i].reading);
        g_assert_cmpuint(date, ==, cases[i].date);
    }
}

static void
test_births(void)
{
    static const char *const cases[][2] = {
        { "1975", "1975" },          { "1975/00/00", "1975" },       { "1975.  .  ", "1975" },
        { "1975.??.??", "1975" },    { "00.00.1975", "1975" },       { "1975-03", "1975-03" },
        { "March 1975", "1975-03" }, { "20.04.1987", "1987-04-20" }, { "0000.00.00", "" },
        { "1975/00/12", "" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        ArpadDate date = 0;

        arpad_date_parse_partial(cases[i][0], &date);

        const ArpadIsoDate iso = arpad_date_to_iso(date);

        g_assert_cmpstr(iso.str, ==, cases[i][1]);
    }
}

static void
test_serials(void)
{
    g_assert_cmpuint(arpad_date_from_serial(0, false), ==, 0);
    g_assert_cmpuint(arpad_date_from_serial(59, false), ==, 19000228);
    g_assert_cmpuint(arpad_date_from_serial(61, false), ==, 19000301);
    g_assert_cmpuint(arpad_date_from_serial(36526, false), ==, 20000101);
    g_assert_cmpuint(arpad_date_from_serial(0, true), ==, 19040101);
    g_assert_cmpuint(arpad_date_from_serial(2957003, true), ==, 99991231);
    g_assert_cmpuint(arpad_date_from_serial(2957004, true), ==, 0);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/date-text/spellings", test_spellings);
    g_test_add_func("/date-text/doubts", test_doubts);
    g_test_add_func("/date-text/births", test_births);
    g_test_add_func("/date-text/serials", test_serials);
    return g_test_run();
}
