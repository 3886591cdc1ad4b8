#include "arpad-line-terms.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadTerm term;
    GStrv words; /* in lower case */
    gsize first_length;
} Form;

/* Every word of a file is looked up, so most are turned away by their first byte. */
typedef struct {
    GArray *forms;
    bool first_bytes[G_MAXUINT8 + 1];
} Vocabulary;

static const char *const terms[] = {
    /* Translators: this and the next are words that can be typed in a game's line, here as in
     * “Ana beat Ben”. Give as many forms as people would type, with semicolons between them. The
     * English ones are always accepted too. */
    [ARPAD_TERM_BEAT] = NC_("typed", "beat;beats"),
    [ARPAD_TERM_DREW] = NC_("typed", "drew;draws;drew with;draws with"),
    [ARPAD_TERM_LOST_TO] = NC_("typed", "lost to;loses to"),
    [ARPAD_TERM_VERSUS] = NC_("typed", "vs;vs."),
    [ARPAD_TERM_BYE] = NC_("typed", "bye"),
    /* Translators: both for a player without a rating and for a game that is not rated. */
    [ARPAD_TERM_UNRATED] = NC_("typed", "unrated"),
    /* Translators: words that people add to a result, and that must not end up in a name. */
    [ARPAD_TERM_FORFEIT] = NC_("typed", "forfeit"),
    /* Translators: as in “Round 2”. Each form is one word. */
    [ARPAD_TERM_ROUND] = NC_("typed", "round"),
};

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

static void
add_forms(Vocabulary *vocabulary, ArpadTerm term, const char *list)
{
    g_autofree char *lower = g_utf8_strdown(list, -1);
    g_auto(GStrv) texts = g_strsplit(lower, ";", -1);

    for (char **text = texts; *text != NULL; text++) {
        if (*g_strstrip(*text) == '\0')
            continue;

        const Form form = { term, g_strsplit(*text, " ", -1), strcspn(*text, " ") };
        const char first = **text;

        g_array_append_val(vocabulary->forms, form);
        if ((guchar)first >= 0x80)
            memset(vocabulary->first_bytes, true, sizeof vocabulary->first_bytes);
        vocabulary->first_bytes[(guchar)first] = true;
        vocabulary->first_bytes[(guchar)g_ascii_toupper(first)] = true;
    }
}

static const Vocabulary *
get_vocabulary(ArpadLanguage language)
{
    static Vocabulary vocabularies[ARPAD_ALSO_TRANSLATED + 1];
    static gsize ready[G_N_ELEMENTS(vocabularies)];
    Vocabulary *vocabulary = &vocabularies[language];

    if (g_once_init_enter(&ready[language])) {
        vocabulary->forms = g_array_new(FALSE, FALSE, sizeof(Form));
        for (ArpadTerm term = 0; term < ARPAD_NO_TERM; term++)
            add_forms(vocabulary, term, terms[term]);
        for (ArpadTerm term = 0; language == ARPAD_ALSO_TRANSLATED && term < ARPAD_NO_TERM; term++)
            add_forms(vocabulary, term, g_dpgettext2(NULL, "typed", terms[term]));
        g_once_init_leave(&ready[language], true);
    }
    return vocabulary;
}

static bool
spells(ArpadSlice text, const char *word)
{
    return arpad_spelt_length(text, arpad_slice_of(word)) == strlen(word);
}

static bool
take_form(const Form *form, ArpadSlice word, ArpadSlice *rest)
{
    const char first = form->words[0][0];

    if (word.len > form->first_length || (g_ascii_islower(first) && (word.str[0] | 0x20) != first))
        return false;
    if (!arpad_slice_is(word, form->words[0]) && !spells(word, form->words[0]))
        return false;
    for (char **next = form->words + 1; *next != NULL; next++) {
        if (!spells(arpad_word_next(rest), *next))
            return false;
    }
    return true;
}

static bool
begins_form(const Form *form, ArpadSlice text)
{
    for (char **word = form->words; *word != NULL; word++) {
        const ArpadSlice typed = arpad_word_next(&text);

        if (text.len == 0)
            return typed.len == 0 || arpad_spelt_length(typed, arpad_slice_of(*word)) > 0;
        if (!spells(typed, *word))
            return false;
    }
    /* No name follows these. */
    return (form->term == ARPAD_TERM_BYE || form->term == ARPAD_TERM_UNRATED) &&
           arpad_slice_trim(text).len == 0;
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

ArpadTerm
arpad_term_take(ArpadLanguage language, ArpadSlice word, ArpadSlice *rest)
{
    const Vocabulary *vocabulary = get_vocabulary(language);
    const ArpadSlice following = *rest;
    ArpadTerm term = ARPAD_NO_TERM;

    if (word.len == 0 || !vocabulary->first_bytes[(guchar)word.str[0]])
        return term;
    for (guint i = 0; i < vocabulary->forms->len; i++) {
        const Form *form = &g_array_index(vocabulary->forms, Form, i);
        ArpadSlice after = following;

        if (take_form(form, word, &after) && (term == ARPAD_NO_TERM || after.len < rest->len)) {
            term = form->term;
            *rest = after;
        }
    }
    return term;
}

bool
arpad_term_is(ArpadLanguage language, ArpadSlice text, ArpadTerm term)
{
    const ArpadSlice word = arpad_word_next(&text);

    return arpad_term_take(language, word, &text) == term && text.len == 0;
}

bool
arpad_term_drop_last(ArpadLanguage language, ArpadSlice *text, ArpadTerm term)
{
    ArpadSlice rest = *text;

    for (arpad_word_next(&rest); rest.len > 0; arpad_word_next(&rest)) {
        if (arpad_slice_space(rest) > 0 && arpad_term_is(language, rest, term)) {
            *text = arpad_slice(text->str, rest.str);
            return true;
        }
    }
    return false;
}

bool
arpad_term_is_begun(ArpadSlice text)
{
    const GArray *forms = get_vocabulary(ARPAD_ALSO_TRANSLATED)->forms;

    for (guint i = 0; i < forms->len; i++) {
        const Form *form = &g_array_index(forms, Form, i);

        if (form->term != ARPAD_TERM_FORFEIT && form->term != ARPAD_TERM_ROUND &&
            begins_form(form, text))
            return true;
    }
    return false;
}
