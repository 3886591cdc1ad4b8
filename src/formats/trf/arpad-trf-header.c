/* What a TRF says about the event as a whole. */
#include "arpad-date-text.h"
#include "arpad-refusal.h"
#include "arpad-time-control.h"
#include "arpad-trf.h"

#include <glib/gi18n.h>

enum {
    CODE_WIDTH = 3,
    ONE_YEAR = ARPAD_DATE(1, 0, 0),
};

/* The codes of records 162, XXS and BB?, each between spaces, by the half points that are usual. */
static const char *const point_codes[ARPAD_N_SCORES] = {
    [ARPAD_SCORE_LOSS] = " L A Z WL BL FL ZPB BBL BBZ BBF ",
    [ARPAD_SCORE_DRAW] = " D H WD BD HPB BBD BBH ",
    [ARPAD_SCORE_WIN] = " W P U F WW BW FW PAB FPB BBW BBU ",
};

static bool
asks_for_other_points(ArpadSlice rest)
{
    double usual = ARPAD_NONE;

    while (rest.len > 0) {
        const ArpadSlice word = arpad_slice_cut(&rest, " \t=");
        double points = 0;

        if (arpad_slice_to_number(word, &points)) {
            if (arpad_has(usual) && points != usual)
                return true;
        } else if (word.len > 0) {
            g_autofree char *code = g_strdup_printf(" %.*s ", ARPAD_SLICE_ARGS(word));

            usual = ARPAD_NONE;
            for (guint score = 0; score < ARPAD_N_SCORES; score++) {
                if (strstr(point_codes[score], code) != NULL)
                    usual = arpad_score_points((ArpadScore)score);
            }
        }
    }
    return false;
}

/* Where this record's text is kept, or NULL. */
static char **
find_text(ArpadTrfHeader *header, ArpadDetails *details, ArpadSlice code)
{
    const struct {
        const char *code;
        char **text;
    } records[] = {
        { "012", &details->name },         { "022", &details->place },
        { "032", &details->federation },   { "042", &header->start },
        { "052", &header->end },           { "102", &details->director },
        { "122", &details->time_control }, { "222", &header->seconds },
    };

    for (guint i = 0; i < G_N_ELEMENTS(records); i++) {
        if (arpad_slice_is(code, records[i].code))
            return records[i].text;
    }
    return NULL;
}

/* As written, perhaps in the wrong year. 0 if there is none. */
static ArpadDate
read_round_date(const ArpadTrfHeader *header, guint round)
{
    if (header->round_dates == NULL)
        return 0;

    /* Some programs start a column early or late. */
    const gsize column = ARPAD_TRF_ROUND_COLUMN + (round - 1) * ARPAD_TRF_ROUND_WIDTH;
    ArpadSlice field = arpad_trf_columns(arpad_slice_of(header->round_dates), column - 1,
                                         column + ARPAD_TRF_ROUND_WIDTH - 2);
    guint64 parts[3] = { 0 };

    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!arpad_slice_to_whole(arpad_slice_cut(&field, "/.-"), &parts[i]) || parts[i] > 99)
            return 0;
    }

    const guint64 year = arpad_date_full_year(parts[0]);
    const ArpadDate date = ARPAD_DATE(year, parts[1], parts[2]);

    return arpad_date_is_day(date) ? date : 0;
}

/* A round's date within the event, if need be by taking the event's year. Else 0. */
static ArpadDate
fit_round_date(ArpadDate date, const ArpadDetails *details)
{
    const ArpadDate last = details->end != 0 ? details->end : details->start + ONE_YEAR - 1;
    const ArpadDate candidates[] = {
        date,
        arpad_date_year(details->start) * ONE_YEAR + date % ONE_YEAR,
        arpad_date_year(last) * ONE_YEAR + date % ONE_YEAR,
    };

    if (details->start == 0)
        return date;
    for (guint i = 0; i < (details->end != 0 ? G_N_ELEMENTS(candidates) : 1); i++) {
        if (candidates[i] >= details->start && candidates[i] <= last &&
            arpad_date_is_day(candidates[i]))
            return candidates[i];
    }
    return 0;
}

static ArpadDate
read_day(const char *text, guint line, ArpadNotes *notes)
{
    ArpadDate date = 0;

    if (text == NULL)
        return 0;
    if (arpad_date_parse_day_first(text, &date) == ARPAD_DATE_AMBIGUOUS)
        arpad_notes_add(notes, line, _("The date “%s” can be read in two ways, and is left out."),
                        text);
    else if (!arpad_date_is_day(date))
        arpad_notes_add(notes, line, _("The date “%s” can’t be read, and is left out."), text);
    return arpad_date_is_day(date) ? date : 0;
}

/* The date as it is if the text has the month first, which only some texts can. */
static ArpadDate
month_first(const char *text, ArpadDate date)
{
    ArpadDate unused = 0;

    if (date == 0 || arpad_date_parse(text, &unused) != ARPAD_DATE_AMBIGUOUS)
        return date;
    return ARPAD_DATE(arpad_date_year(date), arpad_date_day(date), arpad_date_month(date));
}

static void
apply_dates(const ArpadTrfHeader *header, ArpadEvent *event, ArpadNotes *notes)
{
    ArpadDetails *details = &event->details;
    guint round = 0;
    ArpadDate date = 0;

    details->start = read_day(header->start, header->start_line, notes);
    details->end = read_day(header->end, header->end_line, notes);

    const ArpadDate swapped = month_first(header->start, details->start);

    if (swapped != details->start && swapped % ONE_YEAR == read_round_date(header, 1) % ONE_YEAR) {
        details->start = swapped;
        details->end = month_first(header->end, details->end);
    }
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame *game = &g_array_index(event->games, ArpadGame, i);

        if (game->round != round) {
            round = game->round;
            date = fit_round_date(read_round_date(header, round), details);
        }
        game->date = date;
    }
}

bool
arpad_trf_header_read(ArpadTrfHeader *header, ArpadSlice line, guint number, ArpadDetails *details,
                      ArpadNotes *notes, GError **error)
{
    const ArpadSlice code = arpad_trf_columns(line, 1, CODE_WIDTH);
    const ArpadSlice value = arpad_slice_skip(line, CODE_WIDTH);
    char **text = find_text(header, details, code);

    if (arpad_slice_is(code, "132") && header->round_dates == NULL)
        header->round_dates = g_strndup(line.str, line.len);
    if (!header->other_points &&
        (arpad_slice_is(code, "162") || arpad_slice_is(code, "xxs") ||
         arpad_slice_starts(code, "bb")) &&
        asks_for_other_points(line)) {
        header->other_points = true;
        arpad_notes_add(notes, number,
                        _("The file counts points in its own way. Arpad gives 1, ½ and 0."));
    }
    if (text == NULL || *text != NULL)
        return true;
    if (!arpad_check_text(value, error))
        return false;

    *text = arpad_slice_tidy(value);
    if (!arpad_check_name(*text, NULL)) {
        *g_utf8_offset_to_pointer(*text, ARPAD_MAX_NAME) = '\0';
        arpad_notes_add(notes, number, _("The text is cut to %d characters."), ARPAD_MAX_NAME);
    }
    if (text == &header->start)
        header->start_line = number;
    if (text == &header->end)
        header->end_line = number;
    return true;
}

ArpadPace
arpad_trf_header_apply(const ArpadTrfHeader *header, ArpadEvent *event, ArpadNotes *notes)
{
    ArpadDetails *details = &event->details;
    ArpadPace pace = ARPAD_PACE_UNKNOWN;

    if (header->seconds != NULL)
        pace = arpad_time_control_from_seconds(header->seconds);
    if (details->time_control == NULL)
        details->time_control = g_strdup(header->seconds);
    else if (pace == ARPAD_PACE_UNKNOWN)
        pace = arpad_time_control_from_words(details->time_control);
    apply_dates(header, event, notes);
    return pace;
}

bool
arpad_trf_holds_round_date(ArpadDate date, const ArpadDetails *details)
{
    const guint year = arpad_date_year(date);

    return year == arpad_date_full_year(year % 100) && fit_round_date(date, details) == date;
}

void
arpad_trf_header_clear(ArpadTrfHeader *header)
{
    g_free(header->start);
    g_free(header->end);
    g_free(header->round_dates);
    g_free(header->seconds);
}
