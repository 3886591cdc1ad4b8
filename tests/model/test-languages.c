/* What can be typed in each language. A program keeps its language, so each gets a process. */
#include "arpad-input.h"
#include "arpad-result-line.h"
#include "arpad-test-events.h"

#include <glib/gi18n.h>

static const char *const english[] = {
    "Ana beat Ben",    "Ana drew with Ben", "Ana lost to Ben",  "Ana vs Ben",
    "Ana bye 0,5",     "Ana 1-0 bye",       "Cleo, unrated",    "Ana 1-0 Ben unrated",
    "1 2 1-0 unrated", "1 vs 2 0",          "Cleo lost to Dev", "Round 2, 3 Feb 2027",
    "1st August 2027", "2027-04-03",
};

typedef struct {
    const char *code;
    const char *lines[G_N_ELEMENTS(english)];
    const char *keys;  /* for a loss, a draw and a win */
    const char *day;   /* 3 April 2027, as a field shows it */
    const char *first; /* how 1 April is spelled out, before the month */
    const char *half_typed;
    const char *refused;
} Language;

static const Language languages[] = {
    { "de",
      { "Ana SCHLÄGT Ben", "Ana remis gegen Ben", "Ana verliert gegen Ben", "Ana gegen Ben",
        "Ana spielfrei 0,5", "Ana 1-0 Freilos", "Cleo, ohne Elo", "Ana 1-0 Ben nicht gewertet",
        "1 2 1-0 ungewertet", "1 gegen 2 0", "Cleo verliert gegen Dev", "Runde 2, Mi. 3. Feb. 2027",
        "1. August 2027", "3.4.2027" },
      "vrg",
      "03.04.2027",
      "1. ",
      "Ana verliert ge",
      "Ana schlägt Ben kampflos" },
    { "es",
      { "Ana gano a Ben", "Ana hizo tablas con Ben", "Ana perdió contra Ben", "Ana contra Ben",
        "Ana descansa 0,5", "Ana 1-0 descanso", "Cleo, sin Elo", "Ana 1-0 Ben no valorada",
        "1 2 1-0 no valorada", "1 contra 2 0", "Cleo pierde contra Dev",
        "Ronda 2, 3 de febrero de 2027", "1º de agosto de 2027", "3/4/2027" },
      "ptg",
      "03/04/2027",
      "1 de ",
      "Ana pierde c",
      "Ana gana a Ben por incomparecencia" },
    { "fr",
      { "Ana bat Ben", "Ana fait nulle avec Ben", "Ana a perdu contre Ben", "Ana contre Ben",
        "Ana est exempte 0,5", "Ana 1-0 exempt", "Cleo, non classée",
        "Ana 1-0 Ben non comptabilisee", "1 2 1-0 non homologuée", "1 contre 2 0",
        "Cleo perd contre Dev", "Ronde 2, 3 févr. 2027 :", "le 1er août 2027", "3/4/2027" },
      "png",
      "03/04/2027",
      "1er ",
      "Ana fait nu",
      "3 jui 2027" },
};

/* NULL if it is refused. */
static char *
read_typed(ArpadRoster *roster, const char *text)
{
    ArpadResultLine line;

    g_test_message("%s", text);
    if (!arpad_result_line_parse_typed(arpad_slice_of(text), roster, &line, NULL))
        return NULL;
    return g_strdup_printf("%d: %.*s, %.*s, %d %d:%d, round %u, %u", line.kind,
                           ARPAD_SLICE_ARGS(line.names[0].text),
                           ARPAD_SLICE_ARGS(line.names[1].text), line.result.kind,
                           line.result.scores[0], line.result.scores[1], line.round, line.date);
}

static void
check_lines(const Language *language)
{
    g_autoptr(ArpadEvent) event = test_event(ARPAD_METHOD_FIDE);

    test_player(event, "Ana", 1500, ARPAD_NONE);
    test_player(event, "Ben", 1500, ARPAD_NONE);

    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);

    for (guint i = 0; i < G_N_ELEMENTS(english); i++) {
        g_autofree char *expected = read_typed(roster, english[i]);
        g_autofree char *found = read_typed(roster, language->lines[i]);

        g_assert_nonnull(expected);
        g_assert_cmpstr(found, ==, expected);
    }
    g_assert_null(read_typed(roster, language->refused));
    g_assert_cmpuint(arpad_result_line_last_name(arpad_slice_of(language->half_typed), roster).len,
                     ==, 0);

    /* The first of the lines, short of the last letter of Ben. */
    const ArpadSlice unfinished = { language->lines[0], strlen(language->lines[0]) - 1 };

    g_assert_true(arpad_slice_is(arpad_result_line_last_name(unfinished, roster), "be"));
}

static void
check_fields(const Language *language)
{
    g_autofree char *advice = arpad_input_describe(ARPAD_INPUT_DATE);
    double example = 0;
    GDate day;

    arpad_input_read(ARPAD_INPUT_DATE, strrchr(advice, ' '), &example);
    g_assert_cmpfloat(example, ==, ARPAD_DATE(2027, 1, 31));

    for (int i = 0; i < ARPAD_N_SCORES; i++) {
        ArpadScore own = ARPAD_SCORE_LOSS;
        ArpadScore usual = ARPAD_SCORE_LOSS;

        g_assert_true(arpad_input_read_score(language->keys[i], &own));
        g_assert_true(arpad_input_read_score("ldw"[i], &usual));
        g_assert_cmpint(own, ==, i);
        g_assert_cmpint(usual, ==, i);
    }
    g_assert_cmpstr(arpad_input_write(ARPAD_INPUT_DATE, ARPAD_DATE(2027, 4, 3)).str, ==,
                    language->day);
    g_assert_true(g_str_has_prefix(arpad_text_date(ARPAD_DATE(2027, 4, 1)).str, language->first));
    g_assert_null(strstr(arpad_text_date(ARPAD_DATE(2027, 4, 21)).str, "1er"));

    g_date_clear(&day, 1);
    for (g_date_set_dmy(&day, 1, 1, 2028); g_date_get_year(&day) == 2028;
         g_date_add_days(&day, 1)) {
        const ArpadDate date = ARPAD_DATE(2028, g_date_get_month(&day), g_date_get_day(&day));
        const ArpadText shown = arpad_input_write(ARPAD_INPUT_DATE, date);
        double read = 0;

        g_assert_cmpint(arpad_input_read(ARPAD_INPUT_DATE, shown.str, &read), ==,
                        ARPAD_READING_VALUE);
        g_assert_cmpfloat(read, ==, date);
    }
}

static void
test_language(gconstpointer data)
{
    const Language *language = data;

    g_setenv("LANGUAGE", language->code, TRUE);
    arpad_language_init("../po");
    if (g_test_subprocess()) {
        check_lines(language);
        check_fields(language);
    } else if (g_str_equal(_("Rounds count from 1."), "Rounds count from 1.")) {
        g_test_skip("Newer C libraries ignore LANGUAGE in the locale C.UTF-8");
    } else {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(languages); i++) {
        g_autofree char *path = g_strconcat("/languages/", languages[i].code, NULL);

        g_test_add_data_func(path, &languages[i], test_language);
    }
    return g_test_run();
}
