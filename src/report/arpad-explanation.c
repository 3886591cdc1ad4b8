#include "arpad-explanation.h"

#include "arpad-fide.h"
#include "arpad-k-words.h"
#include "arpad-month-words.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

typedef struct {
    GArray *steps;
    const ArpadRatings *ratings;
    const ArpadDetails *details;
    ArpadMethod method;
    const ArpadSide *side;
    ArpadSideFigures own;
    ArpadSideFigures other;
    const ArpadPlayerFigures *player; /* NULL for an outside opponent */
} Story;

/* Only for a listed player's story. */
static const ArpadPlayer *
get_player(const Story *story)
{
    return arpad_event_get_player(arpad_ratings_get_event(story->ratings), story->side->who);
}

static void
clear_step(gpointer data)
{
    const ArpadStep *step = data;

    g_free(step->working);
    g_free(step->figure);
}

/* Takes `working`. */
static void
add_step(Story *story, const char *title, char *working, const char *figure)
{
    ArpadStep step = { .title = title, .figure = g_strdup(figure) };

    step.working = working;
    g_array_append_val(story->steps, step);
}

static const char *
why_not_rated(ArpadReason reason)
{
    switch (reason) {
    case ARPAD_REASON_BYE:
        return _("A bye counts for the standings, but no game was played.");
    case ARPAD_REASON_FORFEIT:
        return _("A forfeit counts for the standings, but no game was played.");
    case ARPAD_REASON_MARKED:
        return _("The game is marked as not rated. It counts for the standings only.");
    case ARPAD_REASON_NO_OPPONENT:
        return _("There is no opponent yet.");
    case ARPAD_REASON_UNRATED_OPPONENT:
        return _("The opponent has no rating, so there is no expected score.");
    case ARPAD_REASON_UNRATED_PLAYER:
        return _("Without a rating there is nothing to change. The game counts towards a first "
                 "rating, which needs five against rated players.");
    case ARPAD_REASON_GAP:
        return _("In rapid and blitz, a game is not rated when the gap is 600 or more and either "
                 "player is above 2600.");
    case ARPAD_REASON_PACE:
        return _("FIDE rates standard, rapid and blitz games apart. This event mixes them, as with "
                 "tie-breaks, and this game is not of the kind that its method rates. To rate it "
                 "anyway, change its time control in Edit Game.");
    case ARPAD_REASON_RATED:
    case ARPAD_REASON_PENDING:
        break;
    }
    g_return_val_if_reached(NULL);
}

static char *
describe_limit(const Story *story, double gap)
{
    if (story->own.gap != gap)
        return g_strdup_printf(_("A gap counts as at most %s."),
                               arpad_text_number(fabs(story->own.gap)).str);
    if (!arpad_method_is_fide(story->method))
        return NULL;

    const ArpadFideEdition *edition = arpad_fide_edition(story->method, story->details->start);

    if (fabs(gap) <= edition->gap_limit)
        return NULL;
    if (edition->limit_once)
        return g_strdup_printf(_("The limit of %d holds only in the game with the largest gap."),
                               edition->gap_limit);
    return g_strdup_printf(_("There is no limit for a player rated %d or more."),
                           edition->no_limit_from);
}

static void
explain_gap(Story *story)
{
    const double gap = story->own.rating - story->other.rating;
    g_autofree char *limit = describe_limit(story, gap);
    g_autofree char *sum =
        g_strdup_printf("%s − %s = %s", arpad_text_rating(story->own.rating).str,
                        arpad_text_rating(story->other.rating).str, arpad_text_rating(gap).str);

    add_step(story, _("Rating Gap"), g_strjoin("\n", sum, limit, NULL),
             arpad_text_rating(story->own.gap).str);
}

static char *
describe_table_row(double gap)
{
    const ArpadFideRow row = arpad_fide_row((guint)fabs(gap));
    const ArpadText higher = arpad_text_expected(ARPAD_METHOD_FIDE, row.higher / 100.0);
    const ArpadText lower = arpad_text_expected(ARPAD_METHOD_FIDE, (100 - row.higher) / 100.0);

    if (row.to == G_MAXUINT)
        return g_strdup_printf(_("FIDE’s table 8.1.2, gaps from %u: %s for the higher rating, %s "
                                 "for the lower"),
                               row.from, higher.str, lower.str);
    return g_strdup_printf(_("FIDE’s table 8.1.2, gaps of %u to %u: %s for the higher rating, %s "
                             "for the lower"),
                           row.from, row.to, higher.str, lower.str);
}

static void
explain_expected(Story *story)
{
    const double gap = story->own.gap;

    add_step(story, _("Expected Score"),
             arpad_method_is_fide(story->method)
                 ? describe_table_row(gap)
                 : g_strdup_printf("1 / (1 + 10^(%s / 400))", arpad_text_rating(-gap).str),
             arpad_text_expected(story->method, story->own.expected).str);
}

static char *
describe_k(const Story *story)
{
    if (story->player == NULL)
        return g_strdup(_("An outside opponent is given the player’s K"));

    /* The player's figures tell of the K in force at the end, and this game's may be another. */
    ArpadPlayerFigures then = *story->player;

    then.k = story->own.k;
    then.k_source = story->own.k_source;
    then.listed_k = story->own.listed_k;
    then.other_games = story->own.other_games;
    return arpad_words_k_of(story->details, get_player(story), &then);
}

static char *
describe_floor(const Story *story)
{
    return g_strdup_printf(_("The floor of %s cuts the loss."),
                           arpad_text_rating(story->details->rules.floor).str);
}

static void
explain_change(Story *story, const char *title, ArpadScore score)
{
    const ArpadSideFigures *own = &story->own;
    const double change = own->change_by_score[score];
    const bool cut = change - own->k * (arpad_score_points(score) - own->expected) > 1e-4;
    g_autofree char *sum = g_strdup_printf("%s × (%s − %s)", arpad_text_number(own->k).str,
                                           arpad_text_points(arpad_score_points(score)).str,
                                           arpad_text_expected(story->method, own->expected).str);
    g_autofree char *floor_note = cut ? describe_floor(story) : NULL;

    add_step(story, title, g_strjoin("\n", sum, floor_note, NULL),
             arpad_text_change(story->method, change).str);
}

static char *
describe_total(const Story *story, double from, double change, guint games)
{
    return g_strdup_printf(
        /* Translators: the old rating, the change, and the number of games. */
        ngettext("From %s, with %s over %u rated game", "From %s, with %s over %u rated games",
                 games),
        arpad_text_rating(from).str, arpad_text_change(story->method, change).str, games);
}

static void
explain_month(Story *story)
{
    add_step(story, _("Month"),
             g_strdup(_("An event of more than 30 days is rated month by month, each with its own "
                        "ratings and K.")),
             arpad_text_month(story->own.month).str);
}

static void
explain_end_of_month(Story *story)
{
    g_autoptr(GArray) months = arpad_months_new(story->ratings, story->side->who);
    const ArpadMonthFigures *month = &g_array_index(months, ArpadMonthFigures, 0);

    while (month->month != story->own.month)
        month++;

    g_autofree char *total =
        describe_total(story, month->rating_given ? month->rating : month->forecast, month->change,
                       month->rated_games);

    add_step(story, _("After This Month"),
             g_strjoin("\n", total, _("Each month’s total is rounded to a whole number."), NULL),
             arpad_text_new_rating(story->method, month->new_rating).str);
    if (month->month != story->player->month)
        add_step(story, _("New Rating"),
                 g_strdup_printf(_("After %s"), arpad_text_month(story->player->month).str),
                 arpad_text_new_rating(story->method, story->player->new_rating).str);
}

static void
append_record(GString *working, const char *label, const ArpadRecord *record)
{
    g_autofree char *score =
        arpad_words_score_against(record->half_points, record->games, arpad_fide_average(record));

    g_string_append_printf(working, "%s %s\n", label, score);
}

static void
explain_first_rating(Story *story)
{
    const ArpadPlayerFigures *figures = story->player;
    const ArpadRecord earlier = arpad_fide_pool(&(ArpadRecord){ 0 }, &get_player(story)->earlier);
    const ArpadRecord with_two_draws = arpad_fide_add_two_draws(&figures->first_rating_pool);
    g_autofree char *state = arpad_words_first_rating(figures);
    GString *working = g_string_new(NULL);

    if (earlier.games > 0)
        append_record(working, _("Earlier:"), &earlier);
    if (figures->record.games > 0)
        append_record(working, _("This event:"), &figures->record);
    if (arpad_has(figures->first_rating)) {
        append_record(working, _("With two draws against 1800:"), &with_two_draws);
        g_string_append(working, _("The performance of that, up to 2200"));
    } else {
        g_string_append_printf(working, _("Not yet: %s"), state);
    }
    add_step(story, _("First Rating"), g_string_free(working, FALSE),
             arpad_text_new_rating(story->method, figures->first_rating).str);
}

static void
explain_new_rating(Story *story)
{
    const bool whole_event = story->player != NULL && story->method != ARPAD_METHOD_LADDER;
    const double from = whole_event ? story->player->rating : story->own.rating;
    const double change = whole_event ? story->player->change : story->own.change;
    const guint games = whole_event ? story->player->rated_games : 1;
    g_autofree char *total = describe_total(story, from, change, games);
    GString *working = g_string_new(total);

    if (arpad_method_is_fide(story->method))
        g_string_append_printf(working, "\n%s", _("The total is rounded once, to a whole number."));
    if (whole_event && story->player->floored) {
        g_autofree char *floor_note = describe_floor(story);

        g_string_append_printf(working, "\n%s", floor_note);
    }
    add_step(story, _("New Rating"), g_string_free(working, FALSE),
             arpad_text_new_rating(story->method, story->own.new_rating).str);
}

GArray *
arpad_explain(const ArpadRatings *ratings, guint index, int side)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadGame *game = arpad_event_get_game(event, index);
    ArpadSideFigures figures[2];

    arpad_ratings_get_game(ratings, index, figures);

    Story story = {
        .steps = g_array_new(FALSE, FALSE, sizeof(ArpadStep)),
        .ratings = ratings,
        .details = &event->details,
        .method = event->details.rules.method,
        .side = &game->sides[side],
        .own = figures[side],
        .other = figures[!side],
    };

    g_array_set_clear_func(story.steps, clear_step);
    if (story.side->kind == ARPAD_SIDE_LISTED)
        story.player = arpad_ratings_get_player(ratings, story.side->who);
    if (story.own.outlook != ARPAD_REASON_RATED) {
        add_step(&story, _("Not Rated"), g_strdup(why_not_rated(story.own.outlook)), "");
        if (story.own.outlook == ARPAD_REASON_UNRATED_PLAYER && story.player != NULL &&
            !arpad_has(story.player->rating))
            explain_first_rating(&story);
        return story.steps;
    }

    if (story.own.month != 0)
        explain_month(&story);
    explain_gap(&story);
    explain_expected(&story);
    add_step(&story, _("K-Factor"), describe_k(&story), arpad_text_number(story.own.k).str);
    if (game->kind == ARPAD_GAME_PENDING) {
        explain_change(&story, _("Change for a Win"), ARPAD_SCORE_WIN);
        explain_change(&story, _("Change for a Draw"), ARPAD_SCORE_DRAW);
        explain_change(&story, _("Change for a Loss"), ARPAD_SCORE_LOSS);
    } else {
        explain_change(&story, _("Change"), story.side->score);
        if (story.own.month != 0 && story.player != NULL)
            explain_end_of_month(&story);
        else
            explain_new_rating(&story);
    }
    return story.steps;
}
