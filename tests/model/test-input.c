#include "arpad-input.h"

static void
test_readings(void)
{
    static const struct {
        ArpadInput input;
        ArpadInputReading reading;
        const char *text;
        double value;
    } cases[] = {
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_VALUE, " 1500 ", 1500 },
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_VALUE, "", ARPAD_NONE },
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_VALUE, "−1000", -1000 },
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_UNFINISHED, "-" },
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_WRONG, "-1001" },
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_WRONG, "5001" },
        { ARPAD_INPUT_WHOLE_RATING, ARPAD_READING_WRONG, "1500.5" },
        { ARPAD_INPUT_RATING, ARPAD_READING_VALUE, "1500,5", 1500.5 },
        { ARPAD_INPUT_RATING, ARPAD_READING_VALUE, "1500.", 1500 },
        { ARPAD_INPUT_RATING, ARPAD_READING_WRONG, "1,500" },
        { ARPAD_INPUT_RATING, ARPAD_READING_WRONG, "1e3" },
        { ARPAD_INPUT_RATING, ARPAD_READING_WRONG, "nan" },
        { ARPAD_INPUT_K, ARPAD_READING_UNFINISHED, "0" },
        { ARPAD_INPUT_K, ARPAD_READING_UNFINISHED, "." },
        { ARPAD_INPUT_K, ARPAD_READING_VALUE, ".5", 0.5 },
        { ARPAD_INPUT_K, ARPAD_READING_WRONG, "-" },
        { ARPAD_INPUT_FIDE_ID, ARPAD_READING_VALUE, "99999999999", 99999999999 },
        { ARPAD_INPUT_DATE, ARPAD_READING_VALUE, "2027-01-31", 20270131 },
        { ARPAD_INPUT_DATE, ARPAD_READING_UNFINISHED, "2027-0" },
        { ARPAD_INPUT_DATE, ARPAD_READING_UNFINISHED, "03/04/2027" },
        { ARPAD_INPUT_BIRTH, ARPAD_READING_VALUE, "2009", 20090000 },
        { ARPAD_INPUT_BIRTH, ARPAD_READING_WRONG, "2190" },
        { ARPAD_INPUT_MONTH_GAMES, ARPAD_READING_WRONG, "900" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        double value = 0;

        g_test_message("“%s”", cases[i].text);
        g_assert_cmpint(arpad_input_read(cases[i].input, cases[i].text, &value), ==,
                        cases[i].reading);
        g_assert_true(arpad_same(value, cases[i].value));
        if (cases[i].reading != ARPAD_READING_VALUE)
            continue;

        const ArpadText shown = arpad_input_write(cases[i].input, value);

        g_assert_cmpint(arpad_input_read(cases[i].input, shown.str, &value), ==,
                        ARPAD_READING_VALUE);
        g_assert_true(arpad_same(value, cases[i].value));
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/input/readings", test_readings);
    return g_test_run();
}
