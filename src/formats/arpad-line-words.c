#include "arpad-line-words.h"

static bool
is_sign(char c)
{
    return c >= '<' && c <= '>';
}

static bool
is_gap(const char *p, const char *end)
{
    return ((guchar)*p <= ' ' || (guchar)*p >= 0xc2) && arpad_slice_space(arpad_slice(p, end)) > 0;
}

/* Takes the next word if it is this one. */
static bool
take_word(ArpadSlice *rest, const char *word)
{
    ArpadSlice after = *rest;

    if (!arpad_slice_is(arpad_word_next(&after), word))
        return false;
    *rest = after;
    return true;
}

static bool
decided(ArpadVerb *verb, ArpadScore score)
{
    *verb = (ArpadVerb){ .result = { ARPAD_GAME_PLAYED, { score, arpad_score_opposite(score) } } };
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
is_no_part_of_a_name(ArpadSlice word)
{
    return word.len > 0 && (is_sign(word.str[0]) || word.str[word.len - 1] == ':' ||
                            is_figure(word) || arpad_dash_scan(word) == word.len ||
                            arpad_slice_is(word, "unrated") || arpad_slice_is(word, "forfeit"));
}

ArpadSlice
arpad_word_next(ArpadSlice *rest)
{
    const char *end = arpad_slice_end(*rest);
    const char *start = rest->str;

    while (start < end && is_gap(start, end))
        start = g_utf8_next_char(start);

    const char *p = start;

    while (p < end && !is_sign(*p) && !is_gap(p, end))
        p++;
    if (p == start && p < end)
        p++;
    *rest = arpad_slice(p, end);
    return arpad_slice(start, p);
}

bool
arpad_word_is_verb(ArpadSlice word, ArpadSlice *rest, ArpadVerb *verb)
{
    if (arpad_slice_is(word, "beat") || arpad_slice_is(word, "beats") || arpad_slice_is(word, ">"))
        return decided(verb, ARPAD_SCORE_WIN);
    if (arpad_slice_is(word, "drew") || arpad_slice_is(word, "draws")) {
        take_word(rest, "with");
        return decided(verb, ARPAD_SCORE_DRAW);
    }
    if (arpad_slice_is(word, "lost") || arpad_slice_is(word, "loses"))
        return take_word(rest, "to") && decided(verb, ARPAD_SCORE_LOSS);
    if (arpad_slice_is(word, "vs") || arpad_slice_is(word, "vs."))
        return paired(verb, false);
    if (word.len == 0 || g_ascii_isalpha(word.str[0]))
        return false;
    if (word.str[0] == '=' || word.str[0] == '<')
        return decided(verb, word.str[0] == '=' ? ARPAD_SCORE_DRAW : ARPAD_SCORE_LOSS);
    if (arpad_dash_scan(word) == word.len)
        return paired(verb, true);
    return is_written_result(word, rest, verb);
}

bool
arpad_words_start_keyword(ArpadSlice text)
{
    static const char *const keywords[] = {
        "beats", "drew", "draws", "lost to", "loses to", "vs.", "bye ", "unrated ",
    };

    for (guint i = 0; i < G_N_ELEMENTS(keywords); i++) {
        if (text.len <= strlen(keywords[i]) &&
            g_ascii_strncasecmp(text.str, keywords[i], text.len) == 0)
            return true;
    }
    return false;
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
arpad_words_drop_last(ArpadSlice *text, const char *word)
{
    const gsize length = strlen(word);

    if (text->len <= length || !arpad_slice_is(arpad_slice_skip(*text, text->len - length), word))
        return false;

    const ArpadSlice before = arpad_slice_trim((ArpadSlice){ text->str, text->len - length });

    if (before.len == text->len - length)
        return false;
    *text = before;
    return true;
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
arpad_words_are_plain_name(ArpadSlice text)
{
    if (!arpad_words_may_be_name(text) || memchr(text.str, ';', text.len) != NULL ||
        arpad_slice_only(text, "0123456789 \t!\"#$%&'()*+,-./:?@[\\]^_`{|}~"))
        return false;
    for (ArpadSlice rest = text; rest.len > 0;) {
        if (is_no_part_of_a_name(arpad_word_next(&rest)))
            return false;
    }
    return true;
}
