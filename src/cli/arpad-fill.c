#include "arpad-fill.h"

#include "arpad-list-matcher.h"
#include "arpad-list-reader.h"
#include "arpad-list-words.h"
#include "arpad-months.h"
#include "arpad-refusal.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

/* Where the list's ratings and K go. */
typedef enum {
    AIM_START,
    AIM_START_UNLESS_GIVEN, /* the list names no month, and may be one that the event has */
    AIM_MONTH,
    AIM_NOWHERE, /* the list is from after the event's months */
} Aim;

typedef struct {
    ArpadEvent *event;
    Aim aim;
    ArpadDate month;
    bool stands_in;         /* it is the standard list, for rapid or blitz */
    ArpadAdjustment *given; /* by ArpadPlayerId: in `month`, or in any without one */
    GStrvBuilder *notes;
} Filling;

/* Takes the text, unless it is NULL. */
static void
note(GStrvBuilder *notes, const char *subject, char *text)
{
    g_autofree char *remark = text;
    g_autofree char *line = g_strconcat(subject, ": ", remark, NULL);

    if (remark != NULL)
        g_strv_builder_add(notes, line);
}

static char *
describe_match(const ArpadListMatch *match, const ArpadPlayer *player)
{
    if (match->kind == ARPAD_MATCH_ID && match->differences == 0)
        return NULL;
    if (match->kind == ARPAD_MATCH_AMBIGUOUS)
        return g_strdup(_("Several listed players have this name, so none is taken."));
    if (match->kind == ARPAD_MATCH_CONTESTED)
        return g_strdup(_("The listed player of this name may be another of the event’s, and is "
                          "not taken."));
    if (match->kind == ARPAD_MATCH_NONE)
        return g_strdup(player->fide_id != 0 ? _("This FIDE ID is not in the list.")
                                             : _("This name is not in the list."));
    if (arpad_list_match_is_refuted(match))
        return arpad_list_words_refuted(match);

    g_autofree char *facts = arpad_list_words_facts(match->listed);
    g_autofree char *sentence =
        g_strdup_printf(match->kind == ARPAD_MATCH_ID ? _("Matched by FIDE ID to “%s” (%s).")
                                                      : _("Matched by name to “%s” (%s)."),
                        match->listed->name, facts);

    return arpad_list_words_differences(sentence, match->differences);
}

static char *
describe_rating(const ArpadListed *listed, double rating, const ArpadDetails *details)
{
    const ArpadListFigures figures = arpad_listed_get_figures(listed, details);
    const ArpadText own = arpad_text_rating(rating);

    if (figures.doubtful)
        return g_strdup(_("The list’s rating is doubtful, and is not taken."));
    if (!arpad_has(rating))
        return figures.from != arpad_list_type_for(details->rules.method)
                   ? g_strdup_printf(_("The standard rating of %s stands in."),
                                     arpad_text_rating(figures.rating).str)
                   : NULL;
    if (!arpad_has(figures.rating))
        return g_strdup_printf(_("Rated %s in the event, but unrated in the list. The event’s "
                                 "rating is kept."),
                               own.str);
    if (figures.rating == rating)
        return NULL;
    return g_strdup_printf(_("Rated %s in the event, but %s in the list. The event’s rating is "
                             "kept."),
                           own.str, arpad_text_rating(figures.rating).str);
}

static ArpadAdjustment *
list_given(const ArpadEvent *event, ArpadDate month)
{
    ArpadAdjustment *given = g_new(ArpadAdjustment, event->players->len);

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        given[id] = (ArpadAdjustment){ id, month, ARPAD_NONE, ARPAD_NONE };
    for (guint i = 0; i < event->adjustments->len; i++) {
        const ArpadAdjustment *adjustment = arpad_event_get_adjustment(event, i);

        if (month == 0 || arpad_date_month_start(adjustment->date) == month)
            arpad_adjustment_update(&given[adjustment->player], adjustment);
    }
    return given;
}

static void
fill_in_month(const Filling *filling, const ArpadListMatch *match)
{
    const ArpadEvent *event = filling->event;
    const ArpadListFigures figures = arpad_listed_get_figures(match->listed, &event->details);
    const ArpadAdjustment *given = &filling->given[match->player];
    ArpadAdjustment filled =
        arpad_adjustments_get(event->adjustments, match->player, filling->month);

    if (!arpad_has(given->rating))
        filled.rating = figures.rating;
    if (!arpad_has(given->k))
        filled.k = figures.k;
    arpad_adjustments_set(event->adjustments, filled);
}

static void
apply(const Filling *filling, const ArpadListMatch *match)
{
    ArpadEvent *event = filling->event;
    ArpadPlayer *player = g_ptr_array_index(event->players, match->player);
    const double given = filling->given[match->player].rating;
    g_autofree char *name = arpad_words_player(player);
    ArpadListTaking taking = ARPAD_TAKE_DETAILS;
    double own = player->rating;

    note(filling->notes, name, describe_match(match, player));
    if (match->listed == NULL || arpad_list_match_is_refuted(match))
        return;
    if (filling->aim == AIM_MONTH) {
        /* A standard rating does not take over from a rapid or blitz one. */
        if (!filling->stands_in || !arpad_has(own)) {
            fill_in_month(filling, match);
            own = given;
        }
    } else if (filling->aim == AIM_START_UNLESS_GIVEN && !arpad_has(own) && arpad_has(given)) {
        own = given;
    } else if (filling->aim != AIM_NOWHERE) {
        taking = ARPAD_TAKE_MISSING;
    }
    if (filling->aim != AIM_NOWHERE)
        note(filling->notes, name, describe_rating(match->listed, own, &event->details));
    g_ptr_array_index(event->players, match->player) =
        arpad_list_take(player, match->listed, &event->details, taking);
    arpad_player_free(player);
}

static void
take_aim(Filling *filling, const ArpadListLabel *label, const char *name)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(filling->event);
    const ArpadDate first = arpad_ratings_get_first_month(ratings);

    filling->stands_in =
        !arpad_list_label_has(label, arpad_list_type_for(filling->event->details.rules.method));
    if (first != 0 && label->month_clue < ARPAD_LIST_CLUE_NAME) {
        filling->aim = AIM_START_UNLESS_GIVEN;
    } else if (arpad_ratings_has_later_month(ratings, label->month)) {
        filling->aim = AIM_MONTH;
        filling->month = label->month;
        note(filling->notes, name,
             g_strdup(_("The event is rated month by month, so ratings and K are filled in for "
                        "the list’s month only.")));
    } else if (first != 0 && label->month > first) {
        filling->aim = AIM_NOWHERE;
        note(filling->notes, name,
             g_strdup(_("The event is rated month by month and has no game that late, so no "
                        "rating or K is filled in.")));
    }
}

/* Gives a single list that does not say its type the event's. */
static bool
check_label(ArpadListLabel *label, const ArpadDetails *details, const char *name,
            GStrvBuilder *notes, GError **error)
{
    const ArpadListType type = arpad_list_type_for(details->rules.method);
    const ArpadDate month = arpad_date_month_start(details->start);

    if (label->type_clue == ARPAD_LIST_CLUE_NONE) {
        label->type = type;
        note(notes, name,
             g_strdup_printf(_("The file does not say which list it is. It is taken as: %s."),
                             arpad_list_words_type(type)));
    } else if (!arpad_list_label_has(label, type) && label->type == ARPAD_LIST_STANDARD) {
        note(notes, name,
             g_strdup_printf(_("This is the standard list, so its ratings stand in for all under "
                               "%s. The combined list has their own."),
                             arpad_words_method(details->rules.method)));
    } else if (!arpad_list_label_has(label, type)) {
        return arpad_refuse(error, _("By its name this is the list “%s”, which is not for %s."),
                            arpad_list_words_type(label->type),
                            arpad_words_method(details->rules.method));
    }

    if (label->month_clue >= ARPAD_LIST_CLUE_NAME && label->month != month) {
        note(notes, name,
             g_strdup_printf(_("The list is of %s, and the event starts in %s."),
                             arpad_text_month(label->month).str, arpad_text_month(month).str));
    }
    return true;
}

GStrv
arpad_fill_from_list(ArpadEvent *event, GInputStream *stream, const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, name, 0, NULL);
    g_autoptr(ArpadListMatcher) matcher = arpad_list_matcher_new(event);
    g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
    ArpadListLabel label;

    if (!arpad_list_reader_open(reader, &label, error) ||
        !check_label(&label, &event->details, name, notes, error) ||
        !arpad_list_reader_read(reader, label.type, arpad_list_matcher_offer, matcher, error)) {
        g_autofree char *place = arpad_list_reader_dup_place(reader);

        g_prefix_error(error, "%s: ", place);
        return NULL;
    }

    g_autoptr(GArray) matches = arpad_list_matcher_finish(matcher);
    Filling filling = { .event = event, .notes = notes };

    take_aim(&filling, &label, name);
    if (filling.aim == AIM_MONTH &&
        !arpad_check_adjustment_count(event->adjustments->len + matches->len, error)) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }

    g_autofree ArpadAdjustment *given = list_given(event, filling.month);

    filling.given = given;
    g_strv_builder_addv(notes, (const char **)arpad_list_reader_get_notes(reader));
    for (guint i = 0; i < matches->len; i++)
        apply(&filling, &g_array_index(matches, ArpadListMatch, i));
    return g_strv_builder_end(notes);
}
