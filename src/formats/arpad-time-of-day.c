#include "arpad-time-of-day.h"

/* Takes “:30” off the text. */
static bool
take_sixtieths(ArpadSlice *text, guint64 *value)
{
    if (text->len < strlen(":30") || text->str[0] != ':' ||
        !arpad_slice_to_whole((ArpadSlice){ text->str + 1, 2 }, value))
        return false;
    *text = arpad_slice_skip(*text, strlen(":30"));
    return true;
}

static bool
read_clock(ArpadSlice text, const char *colon, gint32 *seconds)
{
    ArpadSlice rest = arpad_slice(colon, arpad_slice_end(text));
    const char *start = colon;
    guint64 hour = 0;
    guint64 minute = 0;
    guint64 second = 0;

    while (start > text.str && g_ascii_isdigit(start[-1]))
        start--;
    if (!arpad_slice_to_whole(arpad_slice(start, colon), &hour) || !take_sixtieths(&rest, &minute))
        return false;
    take_sixtieths(&rest, &second);
    if (hour > 24 || minute >= 60 || second > 60)
        return false;
    if (rest.len > 0)
        rest = arpad_slice_trim(rest);
    if (arpad_slice_starts(rest, "am") || arpad_slice_starts(rest, "pm"))
        hour = hour % 12 + (arpad_slice_starts(rest, "pm") ? 12 : 0);
    *seconds = (gint32)((hour * 60 + minute) * 60 + second);
    return true;
}

/* 0.875, or 46392.875 with the day's number. */
static bool
read_fraction(ArpadSlice text, gint32 *seconds)
{
    const gsize point = arpad_slice_starts(text, "0") ? 1 : strlen("46392");
    guint64 number = 0;
    double unit = ARPAD_SECONDS_IN_DAY;
    double sum = 0.5;

    if (text.len <= point || (text.str[point] != '.' && text.str[point] != ',') ||
        !arpad_slice_to_whole((ArpadSlice){ text.str, point }, &number) ||
        !arpad_slice_to_whole(arpad_slice_skip(text, point + 1), &number))
        return false;
    for (gsize i = point + 1; i < text.len; i++) {
        unit /= 10;
        sum += unit * (text.str[i] - '0');
    }
    *seconds = (gint32)sum;
    return true;
}

bool
arpad_time_of_day_find(ArpadSlice text, gint32 *seconds)
{
    const char *colon = memchr(text.str, ':', text.len);

    return colon != NULL ? read_clock(text, colon, seconds) : read_fraction(text, seconds);
}
