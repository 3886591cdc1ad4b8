#include "arpad-input.h"

#include "arpad-date-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    double least;
    double most;
    guint decimals;
} Range;

G_STATIC_ASSERT(ARPAD_MAX_PROVISIONAL_GAMES == ARPAD_MAX_OTHER_GAMES);

/* Three decimals are refused, because "1,500" is more likely to mean 1500. */
static const Range ranges[] = {
    [ARPAD_INPUT_RATING] = { ARPAD_MIN_RATING, ARPAD_MAX_RATING, 2 },
    [ARPAD_INPUT_WHOLE_RATING] = { ARPAD_MIN_RATING, ARPAD_MAX_RATING, 0 },
    [ARPAD_INPUT_K] = { 0.01, ARPAD_MAX_K, 2 },
    [ARPAD_INPUT_GAMES] = { 0, ARPAD_MAX_PROVISIONAL_GAMES, 0 },
    [ARPAD_INPUT_MONTH_GAMES] = { 0, 500, 0 }, /* past 700 with the event's own, K would be 0 */
    [ARPAD_INPUT_POINTS] = { 0, ARPAD_MAX_OTHER_GAMES, 1 },
    [ARPAD_INPUT_ROUND] = { 1, ARPAD_MAX_ROUND, 0 },
    [ARPAD_INPUT_BOARD] = { 1, ARPAD_MAX_BOARD, 0 },
    [ARPAD_INPUT_START_NUMBER] = { 1, ARPAD_MAX_START_NUMBER, 0 },
    [ARPAD_INPUT_FIDE_ID] = { 1, (double)ARPAD_MAX_FIDE_ID, 0 },
};

G_DEFINE_ENUM_TYPE(ArpadInput, arpad_input, G_DEFINE_ENUM_VALUE(ARPAD_INPUT_RATING, "rating"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_WHOLE_RATING, "whole-rating"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_K, "k"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_GAMES, "games"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_MONTH_GAMES, "month-games"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_POINTS, "points"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_ROUND, "round"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_BOARD, "board"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_START_NUMBER, "start-number"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_FIDE_ID, "fide-id"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_DATE, "date"),
                   G_DEFINE_ENUM_VALUE(ARPAD_INPUT_BIRTH, "birth"))

static bool
is_date(ArpadInput input)
{
    return input == ARPAD_INPUT_DATE || input == ARPAD_INPUT_BIRTH;
}

static ArpadInputReading
read_date(ArpadInput input, const char *text, double *value)
{
    ArpadDate date = 0;

    if (arpad_date_parse_in(ARPAD_ALSO_TRANSLATED, text, &date) != ARPAD_DATE_READ ||
        (input == ARPAD_INPUT_DATE && !arpad_date_is_day(date)))
        return ARPAD_READING_UNFINISHED;
    if (input == ARPAD_INPUT_BIRTH && date > arpad_date_today())
        return ARPAD_READING_WRONG;
    *value = date != 0 ? date : ARPAD_NONE;
    return ARPAD_READING_VALUE;
}

static ArpadInputReading
read_number(const Range *range, const char *text, double *value)
{
    static const char digits[] = "0123456789";
    const gunichar first = g_utf8_get_char(text);
    const bool negative = first == '-' || first == 0x2212;
    g_autofree char *plain = g_strdup(negative ? g_utf8_next_char(text) : text);
    const size_t whole = strspn(g_strdelimit(plain, ",", '.'), digits);
    const bool point = plain[whole] == '.' && range->decimals > 0;
    const size_t decimals = point ? strspn(plain + whole + 1, digits) : 0;
    const double number = g_ascii_strtod(plain, NULL) * (negative ? -1 : 1) + 0.0;

    if (plain[whole + point + decimals] != '\0' || decimals > range->decimals ||
        number > range->most || (negative && (range->least >= 0 || number < range->least)))
        return ARPAD_READING_WRONG;
    if (whole + decimals == 0 || number < range->least)
        return ARPAD_READING_UNFINISHED;
    *value = number;
    return ARPAD_READING_VALUE;
}

static ArpadInputReading
read_points(const char *text, double *value)
{
    g_autoptr(GString) plain = g_string_new(text);
    double points = 0;

    g_string_replace(plain, "½", ".5", 1);

    const ArpadInputReading reading = read_number(&ranges[ARPAD_INPUT_POINTS], plain->str, &points);

    if (fmod(points, 0.5) != 0)
        return ARPAD_READING_WRONG;
    if (reading == ARPAD_READING_VALUE)
        *value = points;
    return reading;
}

ArpadInputReading
arpad_input_read(ArpadInput input, const char *text, double *value)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));

    if (*stripped == '\0') {
        *value = ARPAD_NONE;
        return ARPAD_READING_VALUE;
    }
    if (input == ARPAD_INPUT_POINTS)
        return read_points(stripped, value);
    return is_date(input) ? read_date(input, stripped, value)
                          : read_number(&ranges[input], stripped, value);
}

ArpadText
arpad_input_write(ArpadInput input, double value)
{
    ArpadText text = { "" };

    if (!arpad_has(value))
        return text;
    if (!is_date(input)) {
        const double scale = pow(10, ranges[input].decimals);

        return arpad_text_number(round(value * scale) / scale);
    }
    if (arpad_date_is_day((ArpadDate)value))
        return arpad_text_short_date((ArpadDate)value);
    g_strlcpy(text.str, arpad_date_to_iso((ArpadDate)value).str, sizeof text.str);
    return text;
}

char *
arpad_input_describe(ArpadInput input)
{
    if (input == ARPAD_INPUT_DATE)
        return g_strdup(_("Enter a date, such as 2027-01-31"));
    if (input == ARPAD_INPUT_BIRTH)
        return g_strdup(_("Enter a year or a date up to today, such as 2009-01-31"));
    if (input == ARPAD_INPUT_POINTS)
        return g_strdup_printf(_("Enter whole or half points, such as %s"),
                               arpad_text_number(2.5).str);
    if (input == ARPAD_INPUT_FIDE_ID)
        return g_strdup(_("Enter up to 11 digits"));

    const ArpadText least = arpad_text_number(ranges[input].least);
    const ArpadText most = arpad_text_number(ranges[input].most);

    if (ranges[input].decimals == 0)
        return g_strdup_printf(_("Enter a whole number from %s to %s"), least.str, most.str);
    return g_strdup_printf(_("Enter a number from %s to %s, with up to two decimals"), least.str,
                           most.str);
}

ArpadInput
arpad_input_for_rating(ArpadMethod method)
{
    return arpad_method_is_fide(method) ? ARPAD_INPUT_WHOLE_RATING : ARPAD_INPUT_RATING;
}

bool
arpad_input_read_score(gunichar key, ArpadScore *score)
{
    const char *const letters[][ARPAD_N_SCORES] = {
        { "l", "d", "w" },
        { "l", "=", "w" },
        /* Translators: the letter on a result's button, and its key. W, D and L keep their English
         * meaning, so none of them can stand for another result. */
        { C_("loss", "L"), C_("draw", "D"), C_("win", "W") },
    };

    for (guint set = 0; set < G_N_ELEMENTS(letters); set++) {
        for (int i = 0; i < ARPAD_N_SCORES; i++) {
            if (g_unichar_tolower(g_utf8_get_char(letters[set][i])) == g_unichar_tolower(key)) {
                *score = (ArpadScore)i;
                return true;
            }
        }
    }
    return false;
}
