#include "arpad-time-control.h"

#include "arpad-slice.h"

enum {
    MOVES = 60, /* an increment counts this many times */
    BLITZ_ABOVE = 3 * 60,
    RAPID_ABOVE = 10 * 60,
    STANDARD_FROM = 60 * 60,
    /* Nobody plays for 180 minutes and an increment, but many do for 180 seconds. */
    BARE_SECONDS_FROM = 180,
};

static ArpadPace
classify(double base, double increment)
{
    const double seconds = base + MOVES * increment;

    if (seconds <= BLITZ_ABOVE)
        return ARPAD_PACE_UNKNOWN;
    if (seconds >= STANDARD_FROM)
        return ARPAD_PACE_STANDARD;
    return seconds > RAPID_ABOVE ? ARPAD_PACE_RAPID : ARPAD_PACE_BLITZ;
}

/* “900+30”, or “900” alone. */
static bool
read_sum(ArpadSlice text, double *base, double *increment)
{
    *increment = 0;
    return arpad_slice_to_number(arpad_slice_trim(arpad_slice_cut(&text, "+")), base) &&
           (text.len == 0 || arpad_slice_to_number(arpad_slice_trim(text), increment));
}

static bool
starts_with_any(ArpadSlice text, const char *const *prefixes)
{
    while (*prefixes != NULL && !arpad_slice_starts(text, *prefixes))
        prefixes++;
    return *prefixes != NULL;
}

/* One number of minutes, and perhaps one of seconds. Any other but “from move 1” is not plain. */
static bool
read_units(const char *text, double *base, double *increment)
{
    static const char *const second_units[] = { "s", "''", "\"", "″", "”", NULL };
    static const char *const minute_units[] = { "min", "mn", "m ", "m+", "'", "′", "’", NULL };

    *base = *increment = 0;
    for (text += strcspn(text, "0123456789"); *text != '\0'; text += strcspn(text, "0123456789")) {
        const ArpadSlice digits = { text, strspn(text, "0123456789") };
        const ArpadSlice unit = arpad_slice_trim(arpad_slice_of(arpad_slice_end(digits)));
        double number = 0;

        arpad_slice_to_number(digits, &number);
        if (*base > 0 && *increment == 0 && starts_with_any(unit, second_units))
            *increment = number;
        else if (*base == 0 && starts_with_any(unit, minute_units))
            *base = number * 60;
        else if (number != 1 || *increment == 0)
            return false;
        text = arpad_slice_end(digits);
    }
    return *base > 0;
}

ArpadPace
arpad_time_control_from_seconds(const char *text)
{
    double total = 0;
    double first_increment = ARPAD_NONE;

    for (ArpadSlice rest = arpad_slice_of(text); rest.len > 0;) {
        ArpadSlice period = arpad_slice_cut(&rest, ":");
        double base = 0;
        double increment = 0;

        if (memchr(period.str, '/', period.len) != NULL)
            arpad_slice_cut(&period, "/");
        if (!read_sum(period, &base, &increment))
            return ARPAD_PACE_UNKNOWN;
        total += base;
        first_increment = arpad_or(first_increment, increment);
    }
    return classify(total, arpad_or(first_increment, 0));
}

ArpadPace
arpad_time_control_from_words(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    const bool rapid = strstr(lower, "rapid") != NULL;
    const bool blitz = strstr(lower, "blitz") != NULL;
    double base = 0;
    double increment = 0;

    if (strchr(text, '+') != NULL && read_sum(arpad_slice_of(text), &base, &increment))
        return classify(base < BARE_SECONDS_FROM ? base * 60 : base, increment);
    if (read_units(text, &base, &increment))
        return classify(base, increment);

    /* A long control may end in a “rapidplay finish”. */
    if (rapid == blitz || strstr(lower, "finish") != NULL)
        return ARPAD_PACE_UNKNOWN;
    return rapid ? ARPAD_PACE_RAPID : ARPAD_PACE_BLITZ;
}
