#include "arpad-player-sheet.h"

#include "arpad-career.h"
#include "arpad-fide.h"
#include "arpad-input.h"
#include "arpad-k-words.h"
#include "arpad-months.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

struct _ArpadPlayerSheet {
    ArpadItem parent_instance;
};

enum {
    FIELD_NAME,
    FIELD_ABOUT,
    FIELD_EXPECTED,
    FIELD_EXPECTED_NOTE,
    FIELD_CHANGE,
    FIELD_CHANGE_NOTE,
    FIELD_NEW_RATING,
    FIELD_NEW_RATING_NOTE,
    FIELD_PERFORMANCE,
    FIELD_PERFORMANCE_NOTE,
    FIELD_RATING,
    FIELD_RATING_NOTE,
    FIELD_RATING_INPUT,
    FIELD_K,
    FIELD_K_CHOICE,
    FIELD_K_NOTE,
    FIELD_K_IS_OWN,
    FIELD_K_IS_OPEN,
};

static const ArpadItemField fields[] = {
    [FIELD_NAME] = { "name", G_TYPE_STRING },
    [FIELD_ABOUT] = { "about", G_TYPE_STRING },
    [FIELD_EXPECTED] = { "expected", G_TYPE_STRING },
    [FIELD_EXPECTED_NOTE] = { "expected-note", G_TYPE_STRING },
    [FIELD_CHANGE] = { "change", G_TYPE_STRING },
    [FIELD_CHANGE_NOTE] = { "change-note", G_TYPE_STRING },
    [FIELD_NEW_RATING] = { "new-rating", G_TYPE_STRING },
    [FIELD_NEW_RATING_NOTE] = { "new-rating-note", G_TYPE_STRING },
    [FIELD_PERFORMANCE] = { "performance", G_TYPE_STRING },
    [FIELD_PERFORMANCE_NOTE] = { "performance-note", G_TYPE_STRING },
    [FIELD_RATING] = { "rating", G_TYPE_STRING },
    [FIELD_RATING_NOTE] = { "rating-note", G_TYPE_STRING },
    [FIELD_RATING_INPUT] = { "rating-input", G_TYPE_INT },
    [FIELD_K] = { "k", G_TYPE_STRING },
    [FIELD_K_CHOICE] = { "k-choice", G_TYPE_INT },
    [FIELD_K_NOTE] = { "k-note", G_TYPE_STRING },
    [FIELD_K_IS_OWN] = { "k-is-own", G_TYPE_BOOLEAN },
    [FIELD_K_IS_OPEN] = { "k-is-open", G_TYPE_BOOLEAN },
};

const double arpad_usual_k[ARPAD_N_USUAL_K] = { 40, 20, 10 };

G_DEFINE_FINAL_TYPE(ArpadPlayerSheet, arpad_player_sheet, ARPAD_TYPE_ITEM)

static bool
is_below_list(const ArpadDetails *details, double rating)
{
    return arpad_method_is_fide(details->rules.method) &&
           arpad_fide_is_below_list(rating, details->start);
}

static char *
describe_about(const ArpadPlayer *player, const ArpadPlayerFigures *figures)
{
    GString *about = g_string_new(NULL);

    /* Translators: a start number. */
    g_string_printf(about, _("No. %u"), player->number);
    arpad_words_add_facts(about, player);
    if (figures->games > 0 || figures->points > 0)
        arpad_words_add_part(about,
                             ngettext("%s point", "%s points", (gulong)ceil(figures->points)),
                             arpad_text_points(figures->points).str);
    return g_string_free(about, FALSE);
}

static void
describe_expected(ArpadItem *item, ArpadMethod method, const ArpadPlayerFigures *figures)
{
    double expected = ARPAD_NONE;
    char *note = NULL;

    if (figures->rated_games > 0) {
        expected = figures->expected;
        note = g_strdup_printf(_("scored %s of %u"), arpad_text_points(figures->rated_score).str,
                               figures->rated_games);
    } else if (figures->pending_games > 0) {
        expected = figures->pending_expected;
        note = g_strdup_printf(ngettext("of %u game still to play", "of %u games still to play",
                                        figures->pending_games),
                               figures->pending_games);
    } else {
        note = g_strdup(_("no rated games yet"));
    }
    arpad_item_set_text(item, FIELD_EXPECTED, arpad_text_expected(method, expected).str);
    arpad_item_take_text(item, FIELD_EXPECTED_NOTE, note);
}

static char *
describe_change(const ArpadRules *rules, const ArpadPlayerFigures *figures)
{
    const double surplus = figures->rated_score - figures->expected;

    if (!arpad_has(figures->change))
        return g_strdup(_("unrated"));
    if (figures->rated_games == 0)
        return NULL;
    if (figures->floored)
        return g_strdup_printf(_("with a floor of %s"), arpad_text_rating(rules->floor).str);
    if (!arpad_change_is_one_sum(figures))
        return g_strdup(_("K varied between games"));
    return g_strdup_printf("%s × %s", arpad_text_number(figures->k).str,
                           arpad_text_surplus(rules->method, surplus).str);
}

static char *
describe_new_rating(const ArpadDetails *details, const ArpadPlayerFigures *figures)
{
    if (!arpad_has(figures->rating))
        return arpad_words_first_rating(figures);
    if (figures->rated_games > 0 && is_below_list(details, figures->new_rating))
        return g_strdup(_("under 1400, FIDE lists as unrated"));
    if (figures->adjusted != 0 && figures->month != 0)
        return g_strdup_printf(_("from %s, last listed at %s"),
                               arpad_text_rating(figures->rating).str,
                               arpad_text_rating(figures->listed_rating).str);
    if (figures->adjusted != 0)
        return g_strdup_printf(_("from %s, adjusted by %s"), arpad_text_rating(figures->rating).str,
                               arpad_text_change(details->rules.method, figures->adjusted).str);
    return g_strdup_printf(_("from %s"), arpad_text_rating(figures->rating).str);
}

static char *
describe_rating(const ArpadDetails *details, const ArpadPlayer *player, ArpadDate first_month)
{
    if (!arpad_has(player->rating) && arpad_method_is_fide(details->rules.method))
        return g_strdup(_("Unrated: games count towards a first rating"));
    if (!arpad_has(player->rating))
        return g_strdup_printf(_("Unrated: starts at %s"),
                               arpad_text_rating(details->rules.start_rating).str);
    if (is_below_list(details, player->rating))
        return g_strdup(_("FIDE has no ratings under 1400"));
    if (details->rules.method == ARPAD_METHOD_LADDER)
        return g_strdup(_("At the start of the ladder"));
    if (first_month != 0)
        return g_strdup_printf(_("At the start, in %s"), arpad_text_month(first_month).str);
    return NULL;
}

static int
find_usual(double k)
{
    int choice = 0;

    while (choice < ARPAD_N_USUAL_K && arpad_usual_k[choice] != k)
        choice++;
    return choice;
}

/* A long event's later K, and what the limit makes of each, are shown with its months. */
static void
describe_k(ArpadItem *item, const ArpadDetails *details, const ArpadPlayer *player,
           ArpadPlayerFigures figures)
{
    const bool fide = arpad_method_is_fide(details->rules.method);
    const bool own = arpad_has(player->k) || (fide && arpad_career_is_known(player->career));

    if (figures.month != 0)
        figures.k = figures.listed_k =
            arpad_career_k_in_force(details, player, round(player->rating), &figures.k_source);
    arpad_item_set_text(item, FIELD_K, arpad_input_write(ARPAD_INPUT_K, figures.listed_k).str);
    arpad_item_set_int(item, FIELD_K_CHOICE, find_usual(figures.listed_k));
    arpad_item_take_text(item, FIELD_K_NOTE, arpad_words_k_of(details, player, &figures));
    arpad_item_set_flag(item, FIELD_K_IS_OWN, own);
    arpad_item_set_flag(item, FIELD_K_IS_OPEN, fide && !own);
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadPlayer *player = arpad_event_get_player(event, spot.player);

    if (player == NULL)
        return;

    const ArpadDetails *details = &event->details;
    const ArpadMethod method = details->rules.method;
    const ArpadInput input = arpad_input_for_rating(method);
    const ArpadRatings *ratings = arpad_document_get_ratings(document);
    const ArpadPlayerFigures *figures = arpad_ratings_get_player(ratings, spot.player);
    const double new_rating = arpad_rating_after(figures);

    arpad_item_take_text(item, FIELD_NAME, arpad_words_player(player));
    arpad_item_take_text(item, FIELD_ABOUT, describe_about(player, figures));

    describe_expected(item, method, figures);
    arpad_item_set_text(item, FIELD_CHANGE, arpad_text_change(method, figures->change).str);
    arpad_item_take_text(item, FIELD_CHANGE_NOTE, describe_change(&details->rules, figures));
    arpad_item_set_text(item, FIELD_NEW_RATING, arpad_text_new_rating(method, new_rating).str);
    arpad_item_take_text(item, FIELD_NEW_RATING_NOTE, describe_new_rating(details, figures));
    arpad_item_set_text(item, FIELD_PERFORMANCE, arpad_text_whole(figures->performance).str);
    arpad_item_take_text(item, FIELD_PERFORMANCE_NOTE,
                         arpad_has(figures->average_opponent)
                             ? g_strdup_printf(_("opponents average %s"),
                                               arpad_text_whole(figures->average_opponent).str)
                             : NULL);

    arpad_item_set_int(item, FIELD_RATING_INPUT, input);
    arpad_item_set_text(item, FIELD_RATING, arpad_input_write(input, player->rating).str);
    arpad_item_take_text(item, FIELD_RATING_NOTE,
                         describe_rating(details, player, arpad_ratings_get_first_month(ratings)));
    describe_k(item, details, player, *figures);
}

static void
arpad_player_sheet_class_init(ArpadPlayerSheetClass *klass)
{
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_player_sheet_init(ArpadPlayerSheet *self)
{
}
