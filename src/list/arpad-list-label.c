#include "arpad-list-label.h"

#include "arpad-date-text.h"

static void
propose_month(ArpadListLabel *label, ArpadDate month, ArpadListClue clue)
{
    if (label->month_clue < clue && arpad_date_is_day(month)) {
        label->month = month;
        label->month_clue = clue;
    }
}

static ArpadDate
find_month(const char *name)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("(?<![a-z])([a-z]{3})[a-z]*[-_ ]?(?:20)?(\\d\\d)(?!-?\\d)|"
                    "(?<!\\d)(20\\d\\d)[-_]?(0[1-9]|1[0-2])",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    ArpadDate month = 0;

    g_regex_match(pattern, name, 0, &match);
    for (; month == 0 && g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_expand_references(match, "\\1\\2\\3\\4", NULL);
        guint64 digits = 0;

        month = arpad_slice_to_whole(arpad_slice_of(word), &digits)
                    ? (ArpadDate)digits * 100 + 1
                    : arpad_list_read_month(arpad_slice_of(word));
    }
    return month;
}

ArpadDate
arpad_list_read_month(ArpadSlice word)
{
    guint64 year = 0;
    ArpadDate month = 0;

    if (word.len != strlen("mar26") || !g_ascii_isalpha(word.str[0]) ||
        !arpad_slice_to_whole(arpad_slice_skip(word, 3), &year))
        return 0;

    g_autofree char *text = g_strdup_printf("%.3s %u", word.str, arpad_date_full_year(year));

    arpad_date_parse_partial(text, &month);
    return arpad_date_month(month) != 0 ? arpad_date_month_start(month) : 0;
}

void
arpad_list_label_take_name(ArpadListLabel *label, const char *path)
{
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = g_ascii_strdown(base, -1);

    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        if (label->type_clue < ARPAD_LIST_CLUE_NAME &&
            strstr(name, arpad_list_type_to_id(type)) != NULL) {
            label->type = type;
            label->type_clue = ARPAD_LIST_CLUE_NAME;
        }
    }
    propose_month(label, find_month(name), ARPAD_LIST_CLUE_NAME);
}

void
arpad_list_label_take_time(ArpadListLabel *label, gint64 time)
{
    g_autoptr(GDateTime) day = time > 0 ? g_date_time_new_from_unix_local(time) : NULL;

    if (day != NULL)
        propose_month(label, ARPAD_DATE(g_date_time_get_year(day), g_date_time_get_month(day), 1),
                      ARPAD_LIST_CLUE_DATE);
}
