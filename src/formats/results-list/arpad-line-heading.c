#include "arpad-line-heading.h"

#include "arpad-date-text.h"
#include "arpad-line-terms.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    MAX_DATE_BYTES = 64,
    /* “Jan 2, 1600” is a player with a rating. */
    FIRST_LIKELY_YEAR = 1900,
};

/* Leaves `date` alone if the text is not one. */
static bool
try_date(ArpadLanguage language, ArpadSlice text, ArpadDate *date, GError **error)
{
    char copy[MAX_DATE_BYTES];
    ArpadDate found = 0;

    if (text.len >= sizeof copy)
        return true;
    memcpy(copy, text.str, text.len);
    copy[text.len] = '\0';
    /* A player's line ends in a number too, but a day takes more than a rating's four digits. */
    if (text.len - strcspn(copy, "0123456789") <= strlen("YYYY"))
        return true;
    if (arpad_date_parse_in(language, copy, &found) == ARPAD_DATE_AMBIGUOUS)
        return arpad_refuse(
            error, _("The date “%s” can be read in two ways. Write it as YYYY-MM-DD."), copy);
    if (arpad_date_is_day(found) && arpad_date_year(found) >= FIRST_LIKELY_YEAR)
        *date = found;
    else if (strspn(copy, "0123456789") < text.len && arpad_slice_only(text, "0123456789-/.") &&
             text.len >= strlen("YYYY-M-D"))
        return arpad_refuse(error, _("There is no such date as “%s”."), copy);
    return true;
}

/* The number may follow without a space. */
static bool
take_round_word(ArpadLanguage language, ArpadSlice *text)
{
    ArpadSlice rest = *text;
    ArpadSlice word = arpad_word_next(&rest);

    word = arpad_slice_cut(&word, "0123456789");
    if (!arpad_term_is(language, word, ARPAD_TERM_ROUND))
        return false;
    *text = arpad_slice_trim(arpad_slice_skip(*text, word.len));
    return true;
}

bool
arpad_line_try_heading(ArpadLanguage language, ArpadSlice text, ArpadResultLine *line,
                       GError **error)
{
    guint64 round = 0;

    text.len -= text.str[text.len - 1] == ':';
    text = arpad_slice_trim(text);
    if (take_round_word(language, &text)) {
        if (!arpad_slice_to_whole(arpad_slice_cut(&text, " \t,:"), &round))
            return true;
        text = arpad_slice_trim(text);
        if (round == 0 && text.len == 0)
            return arpad_refuse(error, _("Rounds count from 1."));
    }
    if (text.len > 0 && g_ascii_isdigit(text.str[text.len - 1]) &&
        !try_date(language, text, &line->date, error))
        return false;
    if (text.len > 0 && line->date == 0)
        return true;
    if (line->date != 0 || round != 0)
        line->kind = round != 0 ? ARPAD_LINE_ROUND : ARPAD_LINE_DATE;
    line->round = round;
    return arpad_check_round(round, error);
}
