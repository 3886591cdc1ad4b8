#include "arpad-heading.h"

#include "arpad-fide.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadDate first;
    ArpadDate last;
} Span;

static void
add_if_given(ArpadReport *report, const char *label, const char *value)
{
    if (value != NULL)
        arpad_report_add_detail(report, label, value);
}

/* Pairing programs often have an e-mail address beside the name, and reports are pinned up. */
static void
add_director(ArpadReport *report, const char *director)
{
    if (director == NULL)
        return;

    /* A match starts only where a run of separators does, or a long run would take its square. */
    g_autoptr(GRegex) address = g_regex_new(
        "(?<![\\s,;])[\\s,;]*+(?<![^\\s,;])[^\\s,;@]++@[^\\s,;.]++\\.[^\\s,;]+", 0, 0, NULL);
    g_autofree char *name = g_regex_replace_literal(address, director, -1, 0, "", 0, NULL);

    if (name != NULL && *g_strstrip(name) != '\0')
        arpad_report_add_detail(report, _("Director"), name);
}

/* A ladder takes in games of any day, whatever its own dates say. */
static Span
find_span(const ArpadEvent *event)
{
    const ArpadDetails *details = &event->details;
    Span span = { details->start, details->end };

    if (details->rules.method != ARPAD_METHOD_LADDER || event->games->len == 0)
        return (Span){ details->start, MAX(details->start, details->end) };
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadDate day = arpad_game_day(arpad_event_get_game(event, i), details->start);

        span.first = MIN(span.first, day);
        span.last = MAX(span.last, day);
    }
    return span;
}

static void
add_dates(ArpadReport *report, const ArpadEvent *event)
{
    const Span days = find_span(event);
    const ArpadText start = arpad_text_date(days.first);

    if (days.last == days.first) {
        arpad_report_add_detail(report, _("Date"), start.str);
        return;
    }

    const ArpadText end = arpad_text_date(days.last);
    /* Translators: an event's first and last day. */
    g_autofree char *span = g_strdup_printf(_("%s to %s"), start.str, end.str);

    arpad_report_add_detail(report, _("Dates"), span);
}

static const char *
describe_period(ArpadPeriod period)
{
    switch (period) {
    case ARPAD_PERIOD_EVENT:
        return _("Ratings move once, after the event.");
    case ARPAD_PERIOD_ROUND:
        return _("Ratings move after each round.");
    case ARPAD_PERIOD_GAME:
        return _("Ratings move after each game.");
    }
    g_return_val_if_reached(NULL);
}

static char *
describe_event_k(double k)
{
    return g_strdup_printf(_("K is %s for players without their own."), arpad_text_number(k).str);
}

static void
list_elo_options(GPtrArray *sentences, const ArpadRules *rules)
{
    g_ptr_array_add(sentences, g_strdup(describe_period(arpad_rules_get_period(rules))));
    g_ptr_array_add(sentences, describe_event_k(arpad_or(rules->k, ARPAD_DEFAULT_K)));
    g_ptr_array_add(sentences, g_strdup_printf(_("Players without a rating start at %s."),
                                               arpad_text_rating(rules->start_rating).str));
    if (rules->provisional_games > 0 && arpad_has(rules->provisional_k)) {
        g_ptr_array_add(sentences,
                        g_strdup_printf(ngettext("They have K %s for their first %u game.",
                                                 "They have K %s for their first %u games.",
                                                 rules->provisional_games),
                                        arpad_text_number(rules->provisional_k).str,
                                        rules->provisional_games));
    }
    if (arpad_has(rules->floor)) {
        g_ptr_array_add(sentences, g_strdup_printf(_("No loss takes a rating below %s."),
                                                   arpad_text_rating(rules->floor).str));
    }
    if (rules->limit_gap)
        g_ptr_array_add(sentences, g_strdup(_("A rating gap counts as at most 400.")));
}

static void
list_fide_rules(GPtrArray *sentences, const ArpadDetails *details)
{
    const ArpadFideEdition *edition = arpad_fide_edition(details->rules.method, details->start);
    const bool is_old = arpad_fide_is_old(details->start);

    g_ptr_array_add(sentences,
                    g_strdup_printf(is_old ? _("FIDE’s Rating Regulations of 2024, but with the "
                                               "rounding and the limit on the gap of %s.")
                                           : _("FIDE’s Rating Regulations as they stood on %s."),
                                    arpad_text_date(details->start).str));
    g_ptr_array_add(sentences,
                    g_strdup_printf(edition->limit_once
                                        ? _("A rating gap counts as at most %d, but for the "
                                            "higher-rated player in one game only.")
                                        : _("A rating gap counts as at most %d."),
                                    edition->gap_limit));
    if (edition->no_limit_from != 0) {
        g_ptr_array_add(sentences,
                        g_strdup_printf(_("Players rated %d or more have no such limit."),
                                        edition->no_limit_from));
    }
    if (edition->void_gap != 0) {
        g_ptr_array_add(
            sentences, g_strdup_printf(_("A game with a gap of %d or more is not rated if a player "
                                         "is above %d."),
                                       edition->void_gap, edition->void_above));
    }
    if (arpad_has(details->rules.k))
        g_ptr_array_add(sentences, describe_event_k(details->rules.k));
    else if (is_old)
        g_ptr_array_add(sentences,
                        g_strdup(_("A suggested K may not be the one that FIDE used then.")));
}

static void
add_method(ArpadReport *report, const ArpadDetails *details)
{
    const ArpadRules *rules = &details->rules;
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_null_terminated(0, g_free, TRUE);

    arpad_report_add_detail(report, _("Method"), arpad_words_method(rules->method));
    if (arpad_method_is_fide(rules->method))
        list_fide_rules(sentences, details);
    else
        list_elo_options(sentences, rules);

    g_autofree char *options = g_strjoinv(" ", (char **)sentences->pdata);

    arpad_report_add_detail(report, _("Rules"), options);
}

static void
warn_of_missing_results(ArpadReport *report, const ArpadEvent *event)
{
    guint missing = 0;

    for (guint i = 0; i < event->games->len; i++)
        missing += arpad_event_get_game(event, i)->kind == ARPAD_GAME_PENDING;
    if (missing == 0)
        return;

    g_autofree char *warning = g_strdup_printf(
        ngettext("%u result is still missing. The figures leave that game out.",
                 "%u results are still missing. The figures leave those games out.", missing),
        missing);

    arpad_report_add_warning(report, warning);
}

ArpadReport *
arpad_heading_start_report(const ArpadEvent *event, const char *kind)
{
    const ArpadDetails *details = &event->details;
    ArpadReport *report = details->name != NULL ? arpad_report_new(details->name, kind)
                                                : arpad_report_new(kind, NULL);

    add_dates(report, event);
    add_if_given(report, _("Place"), details->place);
    add_if_given(report, _("Federation"), details->federation);
    add_if_given(report, _("Time control"), details->time_control);
    add_director(report, details->director);
    add_method(report, details);
    warn_of_missing_results(report, event);
    return report;
}

ArpadDate
arpad_heading_get_last_day(const ArpadEvent *event)
{
    return find_span(event).last;
}
