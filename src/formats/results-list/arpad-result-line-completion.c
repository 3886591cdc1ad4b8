/* Which part of a half-typed line is a name. */
#include "arpad-line-words.h"
#include "arpad-refusal.h"
#include "arpad-result-line.h"

enum {
    /* Each word is looked up with all before it, so a long text is not tried. */
    MAX_TYPED_BYTES = 4096
};

static ArpadSlice
skip_spaces(ArpadSlice text)
{
    return arpad_slice(arpad_slice_trim(text).str, arpad_slice_end(text));
}

static bool
is_player(ArpadSlice text, ArpadRoster *roster)
{
    text = arpad_slice_trim(text);
    return arpad_slice_only(text, "0123456789") ||
           arpad_roster_find_name(roster, text) != ARPAD_NO_PLAYER;
}

/* What follows the verb, or all of the text without one. As a name may hold a word such as “beat”,
 * the verb is the one after a known player, else the first, unless a known name starts that way. */
static ArpadSlice
find_last_side(ArpadSlice text, ArpadRoster *roster)
{
    ArpadSlice guess = text;
    ArpadSlice rest = text;

    for (arpad_word_next(&rest); rest.len > 0;) {
        const ArpadSlice first = arpad_slice(text.str, rest.str);
        const ArpadSlice word = arpad_word_next(&rest);
        ArpadSlice second = rest;
        ArpadVerb verb;

        if (!arpad_word_is_verb(ARPAD_ALSO_TRANSLATED, word, &second, &verb))
            continue;
        if (is_player(first, roster))
            return skip_spaces(second);
        if (guess.str == text.str)
            guess = skip_spaces(second);
    }
    return guess.str == text.str || arpad_roster_has_prefix(roster, text) ? text : guess;
}

/* Whether the text is a player and then the start of a word of the line's own, or just a space. */
static bool
goes_past_a_player(ArpadSlice text, ArpadRoster *roster)
{
    ArpadSlice rest = text;

    for (arpad_word_next(&rest); rest.len > 0; arpad_word_next(&rest)) {
        const ArpadSlice tail = skip_spaces(rest);

        if (arpad_term_is_begun(tail) && is_player(arpad_slice(text.str, rest.str), roster))
            return tail.len > 0 || !arpad_roster_has_prefix(roster, text);
    }
    return false;
}

/* A start number, a result, a rating or a date, unless a name goes that way, as “Team 2” does. */
static bool
ends_in_figures(ArpadSlice text, ArpadRoster *roster)
{
    ArpadSlice rest = arpad_slice_trim(text);
    ArpadSlice word = rest;

    if (arpad_slice_only(rest, "0123456789"))
        return true;
    while (rest.len > 0)
        word = arpad_word_next(&rest);
    return arpad_words_are_figures(word) && !arpad_roster_has_prefix(roster, text);
}

ArpadSlice
arpad_result_line_last_name(ArpadSlice text, ArpadRoster *roster)
{
    const ArpadSlice none = arpad_slice_skip(text, text.len);
    const ArpadSlice trimmed = arpad_slice_trim(text);

    if (text.len > MAX_TYPED_BYTES || !arpad_check_text(text, NULL) ||
        arpad_words_without_comment(trimmed).len < trimmed.len)
        return none;

    ArpadSlice name = find_last_side(skip_spaces(text), roster);
    ArpadSlice rest = name;

    if (goes_past_a_player(name, roster))
        return none;
    /* “12 Nov”, a number against a name. */
    if (name.str == trimmed.str && arpad_slice_only(arpad_word_next(&rest), "0123456789") &&
        !arpad_roster_has_prefix(roster, name)) {
        name = skip_spaces(rest);
        if (goes_past_a_player(name, roster))
            return none;
    }
    return ends_in_figures(name, roster) ? none : name;
}
