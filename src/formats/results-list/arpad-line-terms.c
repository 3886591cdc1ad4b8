#include "arpad-line-terms.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadTerm term;
    GStrv words; /* in lower case */
    gsize first_length;
    bool is_ascii; /* then it has no other spelling */
} Form;

/* Every word of a file is looked up, so most are turned away by a byte at either end. */
typedef struct {
    GArray *forms;
    GArray *by_first_byte[G_MAXUINT8 + 1]; /* the forms that may start so, or NULL */
    bool last_bytes[ARPAD_NO_TERM][G_MAXUINT8 + 1];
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

/* A letter with an accent may be typed in other ways. */
static bool
may_spell(guint typed, char letter)
{
    return typed >= 0x80 || (guchar)letter >= 0x80 || g_ascii_tolower((char)typed) == letter;
}

static void
index_form(Vocabulary *vocabulary, const Form *form, const char *text)
{
    for (guint byte = 0; byte <= G_MAXUINT8; byte++) {
        GArray **forms = &vocabulary->by_first_byte[byte];

        vocabulary->last_bytes[form->term][byte] |= may_spell(byte, text[strlen(text) - 1]);
        if (!may_spell(byte, text[0]))
            continue;
        if (*forms == NULL)
            *forms = g_array_new(FALSE, FALSE, sizeof *form);
        g_array_append_vals(*forms, form, 1);
    }
}

static void
add_forms(Vocabulary *vocabulary, ArpadTerm term, const char *list)
{
    g_autofree char *lower = g_utf8_strdown(list, -1);
    g_auto(GStrv) texts = g_strsplit(lower, ";", -1);

    for (char **text = texts; *text != NULL; text++) {
        if (*g_strstrip(*text) == '\0')
            continue;

        const Form form = { term, g_strsplit(*text, " ", -1), strcspn(*text, " "),
                            g_str_is_ascii(*text) };

        g_array_append_val(vocabulary->forms, form);
        index_form(vocabulary, &form, *text);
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
may_end_in(ArpadLanguage language, ArpadSlice text, ArpadTerm term)
{
    return text.len > 0 &&
           get_vocabulary(language)->last_bytes[term][(guchar)text.str[text.len - 1]];
}

static bool
spells(ArpadSlice text, const char *word)
{
    return arpad_spelt_length(text, arpad_slice_of(word)) == strlen(word);
}

static bool
take_form(const Form *form, ArpadSlice word, ArpadSlice *rest)
{
    if (form->is_ascii ? word.len != form->first_length || !arpad_slice_starts(word, form->words[0])
                       : word.len > form->first_length || !spells(word, form->words[0]))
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

    while (p < end && ((signed char)*p > '>' || (!is_sign(*p) && !is_gap(p, end))))
        p++;
    if (p == start && p < end)
        p++;
    *rest = arpad_slice(p, end);
    return arpad_slice(start, p);
}

ArpadTerm
arpad_term_take(ArpadLanguage language, ArpadSlice word, ArpadSlice *rest)
{
    const GArray *forms =
        word.len > 0 ? get_vocabulary(language)->by_first_byte[(guchar)word.str[0]] : NULL;
    const ArpadSlice following = *rest;
    ArpadTerm term = ARPAD_NO_TERM;

    for (guint i = 0; forms != NULL && i < forms->len; i++) {
        const Form *form = &g_array_index(forms, Form, i);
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
    if (!may_end_in(language, text, term))
        return false;

    const ArpadSlice word = arpad_word_next(&text);

    return arpad_term_take(language, word, &text) == term && text.len == 0;
}

bool
arpad_term_drop_last(ArpadLanguage language, ArpadSlice *text, ArpadTerm term)
{
    ArpadSlice rest = *text;

    if (!may_end_in(language, rest, term))
        return false;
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
