#include "arpad-fill.h"

#include "arpad-list-matcher.h"
#include "arpad-list-reader.h"
#include "arpad-list-words.h"
#include "arpad-refusal.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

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
    if (match->kind == ARPAD_MATCH_ID)
        return NULL;
    if (match->kind == ARPAD_MATCH_AMBIGUOUS)
        return g_strdup(_("Several listed players have this name, so none is taken."));
    if (match->kind == ARPAD_MATCH_CONTESTED)
        return g_strdup(_("The listed player of this name may be another of the event’s, and is "
                          "not taken."));
    if (match->kind == ARPAD_MATCH_NONE)
        return g_strdup(player->fide_id != 0 ? _("This FIDE ID is not in the list.")
                                             : _("This name is not in the list."));

    g_autofree char *facts = arpad_list_words_facts(match->listed);

    return g_strdup_printf(_("Matched by name to “%s” (%s)."), match->listed->name, facts);
}

static char *
describe_rating(const ArpadListed *listed, const ArpadPlayer *player, const ArpadDetails *details)
{
    const ArpadListFigures figures = arpad_listed_get_figures(listed, details);
    const ArpadText own = arpad_text_rating(player->rating);

    if (figures.doubtful)
        return g_strdup(_("The list’s rating is doubtful, and is not taken."));
    if (!arpad_has(player->rating))
        return figures.from != arpad_list_type_for(details->rules.method)
                   ? g_strdup_printf(_("The standard rating of %s stands in."),
                                     arpad_text_rating(figures.rating).str)
                   : NULL;
    if (!arpad_has(figures.rating))
        return g_strdup_printf(_("Rated %s in the event, but unrated in the list. The event’s "
                                 "rating is kept."),
                               own.str);
    if (figures.rating == player->rating)
        return NULL;
    return g_strdup_printf(_("Rated %s in the event, but %s in the list. The event’s rating is "
                             "kept."),
                           own.str, arpad_text_rating(figures.rating).str);
}

static void
apply(ArpadEvent *event, const ArpadListMatch *match, GStrvBuilder *notes)
{
    ArpadPlayer *player = g_ptr_array_index(event->players, match->player);
    g_autofree char *name = arpad_words_player(player);

    note(notes, name, describe_match(match, player));
    if (match->listed == NULL)
        return;
    note(notes, name, describe_rating(match->listed, player, &event->details));
    g_ptr_array_index(event->players, match->player) =
        arpad_list_take(player, match->listed, &event->details, ARPAD_TAKE_MISSING);
    arpad_player_free(player);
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

    g_strv_builder_addv(notes, (const char **)arpad_list_reader_get_notes(reader));
    for (guint i = 0; i < matches->len; i++)
        apply(event, &g_array_index(matches, ArpadListMatch, i), notes);
    return g_strv_builder_end(notes);
}
