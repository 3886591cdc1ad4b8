#include "arpad-list-words.h"

#include "arpad-text.h"

#include <glib/gi18n.h>

const char *
arpad_list_words_type(ArpadListType type)
{
    static const char *const names[ARPAD_N_LIST_TYPES] = { N_("Standard"), N_("Rapid"),
                                                           N_("Blitz") };

    return _(names[type]);
}

char *
arpad_list_words_list(ArpadListType type, ArpadDate month)
{
    const ArpadText when = arpad_text_month(month);

    if (type == ARPAD_LIST_RAPID)
        return g_strdup_printf(_("the rapid list of %s"), when.str);
    if (type == ARPAD_LIST_BLITZ)
        return g_strdup_printf(_("the blitz list of %s"), when.str);
    return g_strdup_printf(_("the standard list of %s"), when.str);
}

char *
arpad_list_words_name(const ArpadListed *listed)
{
    return g_strconcat(listed->title, *listed->title != '\0' ? " " : "",
                       *listed->name != '\0' ? listed->name : _("(no name)"), NULL);
}

char *
arpad_list_words_facts(const ArpadListed *listed)
{
    GString *facts = g_string_new(NULL);
    g_autofree char *id = g_strdup_printf("%" G_GUINT64_FORMAT, listed->id);

    if (*listed->federation != '\0')
        g_string_append_printf(facts, "%s · ", listed->federation);
    if (listed->birth_year != 0) {
        g_string_append_printf(facts, _("born %u"), listed->birth_year);
        g_string_append(facts, " · ");
    }
    g_string_append_printf(facts, _("ID %s"), id);
    return g_string_free(facts, FALSE);
}

char *
arpad_list_words_rating(const ArpadListed *listed, const ArpadDetails *details)
{
    const ArpadListFigures figures = arpad_listed_get_figures(listed, details);

    if (figures.doubtful)
        return g_strdup(C_("rating", "Doubtful"));
    if (!arpad_has(figures.rating))
        return g_strdup(_("Unrated"));
    if (figures.from != arpad_list_type_for(details->rules.method))
        /* Translators: a standard rating, which stands in for a rapid or blitz one. */
        return g_strdup_printf(_("%s standard"), arpad_text_rating(figures.rating).str);
    return g_strdup(arpad_text_rating(figures.rating).str);
}

char *
arpad_list_words_differences(const char *sentence, ArpadDifferences differences)
{
    static const struct {
        ArpadDifferences difference;
        const char *text;
    } remarks[] = {
        { ARPAD_DIFFERS_NAME, N_("The name differs.") },
        { ARPAD_DIFFERS_BIRTH, N_("The birth year differs.") },
        { ARPAD_DIFFERS_FEDERATION, N_("The federation differs.") },
        { ARPAD_DIFFERS_SEX, N_("The sex differs.") },
    };
    GString *text = g_string_new(sentence);

    for (guint i = 0; i < G_N_ELEMENTS(remarks); i++) {
        if ((differences & remarks[i].difference) != 0)
            g_string_append_printf(text, " %s", _(remarks[i].text));
    }
    return g_string_free(text, FALSE);
}

char *
arpad_list_words_refuted(const ArpadListMatch *match)
{
    g_autofree char *facts = arpad_list_words_facts(match->listed);
    g_autofree char *sentence = g_strdup_printf(
        /* Translators: a name, then such as “NOR · born 1990 · ID 1503014”. */
        _("The list’s “%s” (%s) is someone else, and is not taken."), match->listed->name, facts);

    return arpad_list_words_differences(sentence, match->differences);
}
