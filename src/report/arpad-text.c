#include "arpad-text.h"

#include "arpad-date-text.h"
#include "arpad-visible.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define LEFT_TO_RIGHT "\u200e"

typedef enum {
    SIGN_MINUS_ONLY,
    SIGN_ALWAYS,
} Sign;

static const ArpadText dash = { "–", { ARPAD_VALUE_NONE } };
static const double scales[] = { 1, 10, 100, 1000 };

/* In units of the last decimal, halves away from zero, where printf would round to even. */
static double
to_units(double value, int decimals)
{
    return round(value * scales[decimals]);
}

/* As "%.*f" would, which takes ten times as long, and a report has millions of figures. */
static void
write_digits(char *out, guint64 units, int decimals)
{
    char digits[sizeof "18446744073709551615"];
    int count = 0;

    for (; units > 0 || count <= decimals; units /= 10)
        digits[count++] = (char)('0' + units % 10);
    while (count > 0) {
        if (count == decimals)
            out = g_stpcpy(out, nl_langinfo(RADIXCHAR));
        *out++ = digits[--count];
    }
    *out = '\0';
}

/* Shows `most` decimals, less any zeros at the end beyond the `least`. */
static ArpadText
format(double value, int least, int most, Sign sign)
{
    if (!arpad_has(value))
        return dash;

    ArpadText text;
    double units = to_units(value, most);
    const char *plus = sign == SIGN_ALWAYS && units > 0 ? "+" : "";

    for (; most > least && (gint64)units % 10 == 0; most--)
        units /= 10;
    write_digits(g_stpcpy(text.str, units < 0 ? "−" : plus), (guint64)fabs(units), most);
    text.value =
        (ArpadValue){ ARPAD_VALUE_NUMBER, most, .number = arpad_plain_zero(units / scales[most]) };
    return text;
}

static int
expected_decimals(ArpadMethod method)
{
    return arpad_method_is_fide(method) ? 2 : 3;
}

static int
change_decimals(ArpadMethod method)
{
    return arpad_method_is_fide(method) ? 2 : 1;
}

ArpadText
arpad_text_number(double value)
{
    return format(value, 0, 3, SIGN_MINUS_ONLY);
}

ArpadText
arpad_text_rating(double rating)
{
    return format(rating, rating == floor(rating) ? 0 : 1, 1, SIGN_MINUS_ONLY);
}

ArpadText
arpad_text_whole(double value)
{
    return format(value, 0, 0, SIGN_MINUS_ONLY);
}

ArpadText
arpad_text_points(double points)
{
    ArpadText text = arpad_text_whole(floor(points));

    if (points > floor(points)) {
        const size_t units = points < 1 ? 0 : strlen(text.str);

        g_strlcpy(text.str + units, "½", sizeof text.str - units);
        text.value = (ArpadValue){ ARPAD_VALUE_NUMBER, 1, .number = points };
    }
    return text;
}

ArpadText
arpad_text_expected(ArpadMethod method, double expected)
{
    return format(expected, expected_decimals(method), expected_decimals(method), SIGN_MINUS_ONLY);
}

ArpadText
arpad_text_new_rating(ArpadMethod method, double rating)
{
    const int decimals = arpad_method_is_fide(method) ? 0 : 1;

    return format(rating, decimals, decimals, SIGN_MINUS_ONLY);
}

ArpadText
arpad_text_change(ArpadMethod method, double change)
{
    return format(change, 1, change_decimals(method), SIGN_ALWAYS);
}

ArpadText
arpad_text_surplus(ArpadMethod method, double surplus)
{
    return format(surplus, expected_decimals(method), expected_decimals(method), SIGN_ALWAYS);
}

ArpadText
arpad_text_gap(ArpadMethod method, double gap)
{
    const int decimals = arpad_method_is_fide(method) ? 0 : 1;

    return format(gap, decimals, decimals, SIGN_ALWAYS);
}

ArpadText
arpad_text_places(double places)
{
    return format(places, 0, 0, SIGN_ALWAYS);
}

int
arpad_text_change_sign(ArpadMethod method, double change)
{
    const double units = to_units(change, change_decimals(method));

    return (units > 0) - (units < 0);
}

static ArpadText
format_date(ArpadDate date, const char *pattern)
{
    if (!arpad_date_is_day(date))
        return dash;

    ArpadText text = { .value = { ARPAD_VALUE_DATE, .date = date } };
    g_autoptr(GDateTime) day =
        g_date_time_new_utc((int)arpad_date_year(date), (int)arpad_date_month(date),
                            (int)arpad_date_day(date), 0, 0, 0);
    g_autofree char *words = g_date_time_format(day, pattern);
    const char *year = strrchr(words, ' ');

    /* Such a month would turn the year, or a whole English sentence, its own way. */
    if (year != NULL && arpad_has_right_to_left(words))
        g_snprintf(text.str, sizeof text.str, LEFT_TO_RIGHT "%.*s" LEFT_TO_RIGHT "%s",
                   (int)(year - words), words, year);
    else
        g_strlcpy(text.str, words, sizeof text.str);
    return text;
}

ArpadText
arpad_text_date(ArpadDate date)
{
    if (arpad_date_day(date) == 1) {
        /* Translators: as the other dates, for a language that has its own "1 January 2027". */
        return format_date(date, C_("first day of a month", "%-d %B %Y"));
    }
    /* Translators: a date as g_date_time_format() takes it, here "2 January 2027". */
    return format_date(date, _("%-d %B %Y"));
}

ArpadText
arpad_text_month(ArpadDate date)
{
    /* Translators: a month as g_date_time_format() takes it, here "January 2027". */
    return format_date(date, _("%OB %Y"));
}

ArpadText
arpad_text_short_date(ArpadDate date)
{
    return format_date(date, arpad_date_short_pattern());
}
