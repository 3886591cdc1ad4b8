#include "arpad-line-words.h"

static bool
decided(ArpadVerb *verb, ArpadScore score)
{
    *verb = (ArpadVerb){ .result = arpad_result_of_score(score) };
    return true;
}

static bool
paired(ArpadVerb *verb, bool needs_result)
{
    *verb = (ArpadVerb){ { ARPAD_GAME_PENDING }, true, needs_result };
    return true;
}

static bool
is_written_result(ArpadSlice word, ArpadSlice *rest, ArpadVerb *verb)
{
    const ArpadSlice onward = arpad_slice(word.str, arpad_slice_end(*rest));
    const gsize length = arpad_result_scan(onward, &verb->result);
    const ArpadSlice after = arpad_slice_skip(onward, length);

    if (length == 0 || (after.len > 0 && arpad_slice_space(after) == 0))
        return false;
    verb->colours_known = true;
    verb->needs_result = false;
    *rest = after;
    return true;
}

/* Such as “3.”, “(1600)”, “3-1” and “2027-01-05”, but not the 2 of “Team 2” or “Team #2”. */
static bool
is_figure(ArpadSlice word)
{
    bool digits = false;
    bool marks = false;

    for (const char *p = word.str; p < arpad_slice_end(word); p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (g_unichar_isalpha(c))
            return false;
        digits |= g_ascii_isdigit(*p) || g_unichar_type(c) == G_UNICODE_OTHER_NUMBER;
        marks |= !g_ascii_isdigit(*p) && c != '#' && c != ',';
    }
    return digits && marks;
}

static bool
is_no_part_of_a_name(ArpadLanguage language, ArpadSlice word, ArpadSlice rest)
{
    const ArpadTerm term = arpad_term_take(language, word, &rest);

    return word.len > 0 && (strchr("<=>", word.str[0]) != NULL || word.str[word.len - 1] == ':' ||
                            is_figure(word) || arpad_dash_scan(word) == word.len ||
                            term == ARPAD_TERM_UNRATED || term == ARPAD_TERM_FORFEIT);
}

bool
arpad_word_is_verb(ArpadLanguage language, ArpadSlice word, ArpadSlice *rest, ArpadVerb *verb)
{
    ArpadSlice after = *rest;
    const ArpadTerm term = arpad_term_take(language, word, &after);

    if (term <= ARPAD_TERM_VERSUS)
        *rest = after;
    if (term == ARPAD_TERM_BEAT || arpad_slice_is(word, ">"))
        return decided(verb, ARPAD_SCORE_WIN);
    if (term == ARPAD_TERM_DREW || arpad_slice_is(word, "="))
        return decided(verb, ARPAD_SCORE_DRAW);
    if (term == ARPAD_TERM_LOST_TO || arpad_slice_is(word, "<"))
        return decided(verb, ARPAD_SCORE_LOSS);
    if (term == ARPAD_TERM_VERSUS)
        return paired(verb, false);
    if (word.len == 0 || g_ascii_isalpha(word.str[0]))
        return false;
    if (arpad_dash_scan(word) == word.len)
        return paired(verb, true);
    return is_written_result(word, rest, verb);
}

ArpadSlice
arpad_words_without_comment(ArpadSlice text)
{
    const char *end = arpad_slice_end(text);

    for (const char *p = text.str; (p = memchr(p, '#', end - p)) != NULL; p++) {
        if (p == text.str || (g_ascii_isspace(p[-1]) && (p + 1 == end || g_ascii_isspace(p[1]))))
            return arpad_slice_trim(arpad_slice(text.str, p));
    }
    return text;
}

bool
arpad_words_are_figures(ArpadSlice text)
{
    for (const char *p = text.str; p < arpad_slice_end(text); p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);

        if (g_unichar_isalpha(c) || g_unichar_type(c) == G_UNICODE_OTHER_SYMBOL)
            return false;
    }
    return true;
}

bool
arpad_words_may_be_name(ArpadSlice text)
{
    ArpadVerb verb;
    double number = 0;

    if (text.len == 0 || text.str[0] == ',' || text.str[text.len - 1] == ',')
        return false;
    for (ArpadSlice rest = text; rest.len > 0;) {
        const ArpadSlice part = arpad_slice_trim(arpad_slice_cut(&rest, ","));

        if (part.len < text.len && arpad_slice_to_number(part, &number))
            return false;
    }
    for (ArpadSlice rest = text; rest.len > 0;) {
        if (is_written_result(arpad_word_next(&rest), &rest, &verb))
            return false;
    }
    return true;
}

bool
arpad_words_are_plain_name(ArpadLanguage language, ArpadSlice text)
{
    if (!arpad_words_may_be_name(text) || memchr(text.str, ';', text.len) != NULL ||
        arpad_slice_only(text, "0123456789 \t!\"#$%&'()*+,-./:?@[\\]^_`{|}~"))
        return false;
    for (ArpadSlice rest = text; rest.len > 0;) {
        const ArpadSlice word = arpad_word_next(&rest);

        if (is_no_part_of_a_name(language, word, rest))
            return false;
    }
    return true;
}
