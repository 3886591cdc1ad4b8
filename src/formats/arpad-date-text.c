#include "arpad-date-text.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"

typedef struct {
    guint value;
    guint digits; /* 0 for a month's name */
} Part;

typedef struct {
    ArpadLanguage language;
    Part parts[3];
    guint count;
    bool dotted; /* 03.04.2027 puts the day first wherever it is written */
} Spelling;

/* Translators: the months, as they can be typed in a date, with semicolons between them. A month
 * may have several spellings, with spaces between them. */
static const char months[] =
    NC_("typed",
        "january;february;march;april;may;june;july;august;september;october;november;december");
static const char weekdays[] =
    NC_("typed", "monday;tuesday;wednesday;thursday;friday;saturday;sunday");
/* Translators: small words that are skipped in a typed date, as in “2nd of May”. */
static const char fillers[] = NC_("typed", "st;nd;rd;th;of");

/* Which of the names the word starts, from 1. 0 for none, or for several, as the French “jui”. */
static guint
find_in_list(ArpadSlice word, const char *list, bool whole)
{
    guint found = 0;
    guint place = 1;

    for (ArpadSlice rest = arpad_slice_of(list); rest.len > 0; place++) {
        for (ArpadSlice names = arpad_slice_cut(&rest, ";"); names.len > 0;) {
            const ArpadSlice name = arpad_slice_cut(&names, " ");
            const gsize length = arpad_spelt_length(word, name);

            if (length == 0 || (whole && length < name.len))
                continue;
            if (found != 0 && found != place)
                return 0;
            found = place;
        }
    }
    return found;
}

/* Three letters are enough. */
static guint
find_name(const Spelling *spelling, ArpadSlice word, const char *list)
{
    const bool whole = list == fillers || g_utf8_strlen(word.str, (gssize)word.len) < 3;
    const guint english = find_in_list(word, list, whole);

    if (english != 0 || spelling->language == ARPAD_ENGLISH_ONLY)
        return english;

    g_autofree char *translated = g_utf8_strdown(g_dpgettext2(NULL, "typed", list), -1);

    return find_in_list(word, translated, whole);
}

static bool
add_part(Spelling *spelling, guint value, guint digits)
{
    if (spelling->count == G_N_ELEMENTS(spelling->parts))
        return false;
    spelling->parts[spelling->count++] = (Part){ value, digits };
    return true;
}

static bool
add_number(Spelling *spelling, ArpadSlice digits)
{
    guint64 value = 0;

    arpad_slice_to_whole(digits, &value);
    if (digits.len == strlen("YYYYMMDD"))
        return add_part(spelling, arpad_date_year(value), 4) &&
               add_part(spelling, arpad_date_month(value), 2) &&
               add_part(spelling, arpad_date_day(value), 2);
    return digits.len <= 4 && digits.len != 3 && add_part(spelling, value, digits.len);
}

static bool
add_word(Spelling *spelling, ArpadSlice word)
{
    const guint month = find_name(spelling, word, months);

    if (month != 0)
        return add_part(spelling, month, 0);
    if (find_name(spelling, word, fillers) != 0)
        return spelling->count > 0 || spelling->language == ARPAD_ALSO_TRANSLATED;
    return find_name(spelling, word, weekdays) != 0;
}

/* A file's text need not be valid UTF-8 here, and what is typed is. */
static gsize
measure_word(const Spelling *spelling, const char *text)
{
    const char *end = text;

    while (spelling->language == ARPAD_ENGLISH_ONLY ? g_ascii_isalpha(*end)
                                                    : g_unichar_isalpha(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    return end - text;
}

/* Spreadsheets add one to a date, mostly midnight. */
static bool
is_time_of_day(const char *text)
{
    text += *text == 'T';
    return text[strspn(text, DIGITS)] == ':' &&
           arpad_slice_only(arpad_slice_of(text), DIGITS ":.+- ZAPMapm");
}

static bool
split(const char *text, Spelling *spelling)
{
    while (*text != '\0' && !(spelling->count == 3 && is_time_of_day(text))) {
        ArpadSlice token = { text, strspn(text, DIGITS) };

        if (token.len > 0) {
            if (!add_number(spelling, token))
                return false;
            spelling->dotted |= spelling->count == 1 && text[token.len] == '.';
        } else if (measure_word(spelling, text) > 0) {
            token.len = measure_word(spelling, text);
            if (!add_word(spelling, token))
                return false;
        } else if (strchr("-/.,?", *text) != NULL) {
            token.len = 1;
        } else {
            token.len = arpad_slice_space(arpad_slice_of(text));
            if (token.len == 0)
                return false;
        }
        text += token.len;
    }
    return spelling->count > 0;
}

/* 0 unless the parts can be taken in this order. */
static ArpadDate
compose(Part year, Part month, Part day)
{
    if (year.digits != 4 || month.digits > 2 || day.digits == 0 || day.digits > 2)
        return 0;

    const ArpadDate date = ARPAD_DATE(year.value, month.value, day.value);

    return arpad_date_is_valid(date) ? date : 0;
}

/* A year of two digits could stand anywhere, and in any century. */
static bool
has_short_year(const Part parts[3])
{
    static const guint8 orders[][3] = { { 0, 1, 2 }, { 2, 1, 0 }, { 2, 0, 1 } };

    for (guint i = 0; i < G_N_ELEMENTS(orders); i++) {
        const Part year = parts[orders[i][0]];
        const Part full_year = { arpad_date_full_year(year.value), year.digits + 2 };

        if (arpad_date_is_day(compose(full_year, parts[orders[i][1]], parts[orders[i][2]])))
            return true;
    }
    return false;
}

static bool
spell(ArpadLanguage language, const char *text, Spelling *spelling)
{
    const Part none = { 0, 2 };

    *spelling = (Spelling){ .language = language, .parts = { none, none, none } };
    return split(text, spelling);
}

static ArpadDateReadings
read_spelling(const Spelling *spelling)
{
    const Part *parts = spelling->parts;
    ArpadDateReadings readings = { 0 };

    if (parts[0].digits == 4) {
        readings.day_first = readings.month_first = compose(parts[0], parts[1], parts[2]);
    } else if (spelling->count == 2) {
        readings.day_first = readings.month_first = compose(parts[1], parts[0], parts[2]);
    } else if (spelling->count == 3) {
        const bool named = parts[0].digits == 0 || parts[1].digits == 0;

        readings.day_first = compose(parts[2], parts[1], parts[0]);
        readings.month_first = compose(parts[2], parts[0], parts[1]);
        if (readings.day_first != 0 && (named || spelling->dotted))
            readings.month_first = readings.day_first;
        else if (named)
            readings.day_first = readings.month_first;
    }
    return readings;
}

static ArpadDateReading
parse(ArpadLanguage language, const char *text, bool day_first, ArpadDate *date)
{
    Spelling spelling;

    if (!spell(language, text, &spelling))
        return ARPAD_DATE_UNREADABLE;
    if (spelling.count == 3 && spelling.parts[0].digits != 4 && has_short_year(spelling.parts))
        return ARPAD_DATE_AMBIGUOUS;

    const ArpadDateReadings readings = read_spelling(&spelling);
    const ArpadDate found = readings.day_first != 0 ? readings.day_first : readings.month_first;

    if (found == 0)
        return ARPAD_DATE_UNREADABLE;
    if (readings.month_first != 0 && readings.month_first != found && !day_first)
        return ARPAD_DATE_AMBIGUOUS;
    *date = found;
    return ARPAD_DATE_READ;
}

ArpadDate
arpad_date_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    return ARPAD_DATE(g_date_time_get_year(now), g_date_time_get_month(now),
                      g_date_time_get_day_of_month(now));
}

ArpadIsoDate
arpad_date_to_iso(ArpadDate date)
{
    ArpadIsoDate iso = { "0000-00-00" };
    guint rest = date;

    for (gsize i = strlen(iso.str); i-- > 0;) {
        if (iso.str[i] != '-') {
            iso.str[i] = (char)('0' + rest % 10);
            rest /= 10;
        }
    }
    if (date == 0)
        iso.str[0] = '\0';
    else if (arpad_date_month(date) == 0)
        iso.str[strlen("YYYY")] = '\0';
    else if (arpad_date_day(date) == 0)
        iso.str[strlen("YYYY-MM")] = '\0';
    return iso;
}

const char *
arpad_date_short_pattern(void)
{
    /* Translators: a date in a table or a field, as g_date_time_format() takes it. It must read
     * back when typed: keep %Y, and start with it or with %d. */
    return _("%Y-%m-%d");
}

ArpadDateReading
arpad_date_parse(const char *text, ArpadDate *date)
{
    ArpadDate found = 0;
    const ArpadDateReading reading = parse(ARPAD_ENGLISH_ONLY, text, false, &found);

    if (reading != ARPAD_DATE_READ)
        return reading;
    if (!arpad_date_is_day(found))
        return ARPAD_DATE_UNREADABLE;
    *date = found;
    return ARPAD_DATE_READ;
}

ArpadDateReading
arpad_date_parse_partial(const char *text, ArpadDate *date)
{
    return parse(ARPAD_ENGLISH_ONLY, text, false, date);
}

ArpadDateReading
arpad_date_parse_in(ArpadLanguage language, const char *text, ArpadDate *date)
{
    const bool day_first =
        language == ARPAD_ALSO_TRANSLATED && g_str_has_prefix(arpad_date_short_pattern(), "%d");

    return parse(language, text, day_first, date);
}

ArpadDateReading
arpad_date_parse_day_first(const char *text, ArpadDate *date)
{
    return parse(ARPAD_ENGLISH_ONLY, text, true, date);
}

/* What follows the “Di,” that a spreadsheet in another language puts before a date, or NULL. */
static const char *
skip_foreign_weekday(const char *text)
{
    static const char names[] = "montag dienstag mittwoch donnerstag freitag samstag sonntag "
                                "lundi mardi mercredi jeudi vendredi samedi dimanche "
                                "lunes martes miércoles jueves viernes sábado domingo "
                                "lunedì martedì mercoledì giovedì venerdì sabato domenica";
    const gsize length = strcspn(text, " .,");

    for (ArpadSlice rest = arpad_slice_of(names); rest.len > 0 && length >= 2;) {
        const ArpadSlice name = arpad_slice_cut(&rest, " ");

        if (length <= name.len && g_ascii_strncasecmp(text, name.str, length) == 0)
            return text + length;
    }
    return NULL;
}

bool
arpad_date_parse_both(const char *text, ArpadDateReadings *readings)
{
    Spelling spelling;
    Part *year = &spelling.parts[2];

    if (!spell(ARPAD_ENGLISH_ONLY, text, &spelling)) {
        const char *rest = skip_foreign_weekday(text);

        if (rest == NULL || !spell(ARPAD_ENGLISH_ONLY, rest, &spelling) || spelling.count < 3)
            return false;
    }

    const bool short_year =
        spelling.count == 3 && spelling.parts[0].digits != 4 && year->digits == 2;

    if (short_year)
        *year = (Part){ arpad_date_full_year(year->value), 4 };
    *readings = read_spelling(&spelling);
    readings->short_year = short_year;
    return readings->day_first != 0 || readings->month_first != 0;
}

guint
arpad_date_full_year(guint two_digits)
{
    return two_digits + (two_digits < 69 ? 2000 : 1900);
}

ArpadDate
arpad_date_from_serial(guint64 serial, bool from_1904)
{
    /* Spreadsheets count a 29 February 1900, which never was. */
    const guint64 false_leap_day = 60;
    const guint64 last = 2957003; /* 9999-12-31 in the later count */
    GDate day;

    if (serial > last || (serial == 0 && !from_1904))
        return 0;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, 1, G_DATE_JANUARY, from_1904 ? 1904 : 1900);
    g_date_add_days(&day, from_1904 ? serial : serial - 1 - (serial > false_leap_day));
    return ARPAD_DATE(g_date_get_year(&day), g_date_get_month(&day), g_date_get_day(&day));
}
