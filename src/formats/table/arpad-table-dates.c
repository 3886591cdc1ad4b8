#include "arpad-table-dates.h"

#include "arpad-cell-text.h"

#include <glib/gi18n.h>

static bool
read_date(const ArpadTableDates *dates, ArpadSlice cell, ArpadDateReadings *date)
{
    g_autofree char *text = arpad_cell_show(cell);
    ArpadSlice rest = cell;
    const ArpadSlice whole = arpad_slice_cut(&rest, ".,");
    guint64 serial = 0;

    *date = (ArpadDateReadings){ 0 };
    if (arpad_cell_is_blank(cell) || arpad_slice_only(cell, "0./-? "))
        return true;
    if (whole.len != strlen("46392") || !arpad_slice_to_whole(whole, &serial) ||
        (rest.len > 0 && !arpad_slice_only(rest, "0123456789")))
        return arpad_date_parse_both(text, date);
    date->day_first = date->month_first = arpad_date_from_serial(serial, dates->from_1904);
    return true;
}

static void
take_evidence(ArpadTableDates *dates, ArpadDateReadings *date)
{
    if ((date->day_first == 0) == (date->month_first == 0))
        return;
    dates->day_first |= date->day_first != 0;
    dates->month_first |= date->month_first != 0;
    date->day_first = date->month_first = MAX(date->day_first, date->month_first);
}

bool
arpad_table_dates_read_day(ArpadTableDates *dates, ArpadSlice cell, guint line,
                           ArpadDateReadings *day)
{
    if (cell.len == dates->last_length && memcmp(cell.str, dates->last_text, cell.len) == 0) {
        *day = dates->last;
        return true;
    }
    if (!read_date(dates, cell, day))
        return false;

    const ArpadDate found = MAX(day->day_first, day->month_first);

    if (found != 0 && !arpad_date_is_day(found)) {
        /* As in PGN, where 2027.??.?? is no date. */
        *day = (ArpadDateReadings){ 0 };
        return memchr(cell.str, '?', cell.len) != NULL;
    }
    take_evidence(dates, day);
    if (day->short_year && !dates->noted_short_year) {
        g_autofree char *shown = arpad_cell_show(cell);

        arpad_notes_add(dates->notes, line,
                        _("In dates such as “%s”, the last number is taken to be the year, %u."),
                        shown, arpad_date_year(found));
        dates->noted_short_year = true;
    }
    if (cell.len <= sizeof dates->last_text) {
        memcpy(dates->last_text, cell.str, cell.len);
        dates->last_length = cell.len;
        dates->last = *day;
    }
    return true;
}

bool
arpad_table_dates_read_birth(ArpadTableDates *dates, ArpadSlice cell, ArpadDateReadings *birth)
{
    /* Players of 9 and of 109 can't be told apart without a clock. */
    if (!read_date(dates, cell, birth) || birth->short_year)
        return false;
    take_evidence(dates, birth);
    return true;
}

ArpadDateOrder
arpad_table_dates_settle(const ArpadTableDates *dates, const ArpadChoices *choices,
                         ArpadSurvey *survey)
{
    survey->takes_date_order = dates->day_first == dates->month_first;
    if (survey->takes_date_order)
        return choices->date_order;
    return dates->day_first ? ARPAD_DATES_DAY_FIRST : ARPAD_DATES_MONTH_FIRST;
}
