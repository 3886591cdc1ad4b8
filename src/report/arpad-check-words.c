#include "arpad-check-words.h"

#include "arpad-career.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

/* What a sentence is made of. Each pointer is NULL where the finding has no such thing. */
typedef struct {
    const ArpadEvent *event;
    const ArpadFinding *finding;
    const ArpadPlayer *player;
    const ArpadPlayer *other;
    const char *name;
    const char *other_name;
    const ArpadGame *game;
} Subject;

static const ArpadGame *
find_game(const ArpadEvent *event, ArpadGameId id)
{
    const guint games = event->games->len;

    /* Until games are moved or removed, the first place tried is the one. */
    for (guint i = 0; id != 0 && i < games; i++) {
        const ArpadGame *game = arpad_event_get_game(event, (id - 1 + i) % games);

        if (game->id == id)
            return game;
    }
    return NULL;
}

static char *
tell_missing_results(const Subject *subject)
{
    const guint count = subject->finding->count;

    if (subject->finding->round != 0)
        return g_strdup_printf(ngettext("%u game of round %u has no result.",
                                        "%u games of round %u have no result.", count),
                               count, subject->finding->round);
    if (subject->game->date != 0)
        /* Translators: %s is a date. */
        return g_strdup_printf(
            ngettext("%u game of %s has no result.", "%u games of %s have no result.", count),
            count, arpad_text_date(subject->game->date).str);
    return g_strdup_printf(ngettext("%u game has no result.", "%u games have no result.", count),
                           count);
}

static char *
tell_doubled(const Subject *subject)
{
    const guint count = subject->finding->count;

    return g_strdup_printf(
        ngettext("%s has %u game in round %u.", "%s has %u games in round %u.", count),
        subject->name, count, subject->finding->round);
}

static char *
tell_idle(const Subject *subject)
{
    const guint more = subject->finding->count - 1;

    if (more == 0)
        return g_strdup_printf(_("%s has no game or bye in round %u."), subject->name,
                               subject->finding->round);
    return g_strdup_printf(ngettext("%s has no game or bye in round %u, nor in %u later round.",
                                    "%s has no game or bye in round %u, nor in %u later rounds.",
                                    more),
                           subject->name, subject->finding->round, more);
}

static bool
results_differ(const ArpadGame *a, const ArpadGame *b, ArpadPlayerId player)
{
    return a->kind != b->kind || a->sides[arpad_game_side_of(a, player) == 1].score !=
                                     b->sides[arpad_game_side_of(b, player) == 1].score;
}

static char *
tell_game_twice(const Subject *subject)
{
    const ArpadFinding *finding = subject->finding;
    const ArpadGame *game = subject->game;
    const int opposite = arpad_game_side_of(game, finding->player) == 0;
    g_autofree char *opponent = arpad_words_side(subject->event, &game->sides[opposite]);
    g_autofree char *which =
        game->kind == ARPAD_GAME_BYE
            /* Translators: this and the next stand for a game in a sentence. */
            ? g_strdup_printf(_("the bye of %s"), subject->name)
            : g_strdup_printf(_("%s against %s"), subject->name, opponent);

    if (finding->count > 1)
        return g_strdup_printf(ngettext("%u game in a row is entered twice, starting with %s.",
                                        "%u games in a row are entered twice, starting with %s.",
                                        finding->count),
                               finding->count, which);
    if (finding->round == 0)
        return g_strdup_printf(_("The game %s is entered twice."), which);
    if (results_differ(game, find_game(subject->event, finding->other_game), finding->player))
        return g_strdup_printf(_("Round %u has %s twice, with different results."), finding->round,
                               which);
    return g_strdup_printf(_("Round %u has %s twice."), finding->round, which);
}

static char *
tell_same_fide_id(const Subject *subject)
{
    g_autofree char *id = g_strdup_printf("%" G_GUINT64_FORMAT, subject->player->fide_id);

    /* Translators: two names, each with its start number. */
    return g_strdup_printf(_("%s (no. %u) and %s (no. %u) have the same FIDE id, %s."),
                           subject->other_name, subject->other->number, subject->name,
                           subject->player->number, id);
}

static char *
tell_same_name(const Subject *subject)
{
    return g_strdup_printf(_("Players %u and %u are both called “%s”."), subject->other->number,
                           subject->player->number, subject->other_name);
}

static char *
tell_near_name(const Subject *subject)
{
    return g_strdup_printf(_("“%s” is close to “%s”, and may be the same player."), subject->name,
                           subject->other_name);
}

static char *
tell_rating(const Subject *subject)
{
    if (subject->game == NULL)
        return g_strdup_printf(_("%s is rated %s, which looks mistyped."), subject->name,
                               arpad_text_rating(subject->player->rating).str);

    const int side = arpad_game_side_of(subject->game, subject->finding->player) == 0;
    const ArpadOutsider *outsider =
        arpad_event_get_outsider(subject->event, &subject->game->sides[side]);

    return g_strdup_printf(_("An opponent of %s is rated %s, which looks mistyped."), subject->name,
                           arpad_text_rating(outsider->rating).str);
}

static char *
tell_k(const Subject *subject)
{
    const ArpadDetails *details = &subject->event->details;
    const ArpadPlayer *player = subject->player;
    const guint count = subject->finding->count;

    if (player == NULL)
        return g_strdup_printf(ngettext("The event’s K does not fit %u player under FIDE’s rules.",
                                        "The event’s K does not fit %u players under FIDE’s rules.",
                                        count),
                               count);

    ArpadKSource source = ARPAD_K_OWN;
    const double suggested = arpad_career_k(details, player, round(player->rating), &source);

    if (!arpad_k_source_is_suggested(source))
        return g_strdup_printf(_("%s has K %s, where the answers to “Which K Is Mine?” give %s."),
                               subject->name, arpad_text_number(player->k).str,
                               arpad_text_number(suggested).str);
    return g_strdup_printf(
        source == ARPAD_K_SUGGESTED_JUNIOR
            ? _("%s has K %s, where FIDE’s rules suggest %s for a junior rated %s.")
            : _("%s has K %s, where FIDE’s rules suggest %s for a player rated %s."),
        subject->name, arpad_text_number(player->k).str, arpad_text_number(suggested).str,
        arpad_text_rating(player->rating).str);
}

static char *
tell_month_rating(const Subject *subject)
{
    /* Translators: a name, a rating and a month. */
    return g_strdup_printf(_("%s is rated %s for %s, which looks mistyped."), subject->name,
                           arpad_text_rating(subject->finding->value).str,
                           arpad_text_month(subject->finding->month).str);
}

static char *
tell_month_k(const Subject *subject)
{
    /* Translators: a name, a K and a month. */
    return g_strdup_printf(_("%s has K %s for %s, which does not fit FIDE’s rules."), subject->name,
                           arpad_text_number(subject->finding->value).str,
                           arpad_text_month(subject->finding->month).str);
}

static char *
tell_stale_ratings(const Subject *subject)
{
    const ArpadText month = arpad_text_month(subject->finding->month);
    const guint more = subject->finding->count - 1;

    if (more == 0)
        return g_strdup_printf(_("%s has no rating for %s, so an older one is used."),
                               subject->name, month.str);
    return g_strdup_printf(
        ngettext("%s and %u other player have no rating for %s, so older ones are used.",
                 "%s and %u other players have no rating for %s, so older ones are used.", more),
        subject->name, more, month.str);
}

static char *
tell_zero_k(const Subject *subject)
{
    return g_strdup_printf(ngettext("%s has %u rated game in one month. The 700 limit makes K 0, "
                                    "so the rating does not move.",
                                    "%s has %u rated games in one month. The 700 limit makes K 0, "
                                    "so the rating does not move.",
                                    subject->finding->count),
                           subject->name, subject->finding->count);
}

static const struct {
    const char *heading;
    char *(*tell)(const Subject *subject);
} kinds[ARPAD_N_FINDING_KINDS] = {
    [ARPAD_FINDING_MISSING_RESULTS] = { N_("Missing Results"), tell_missing_results },
    [ARPAD_FINDING_DOUBLED] = { N_("Too Many Games in a Round"), tell_doubled },
    [ARPAD_FINDING_IDLE] = { N_("No Game in a Round"), tell_idle },
    [ARPAD_FINDING_GAME_TWICE] = { N_("Games Entered Twice"), tell_game_twice },
    [ARPAD_FINDING_SAME_FIDE_ID] = { N_("Same FIDE Id"), tell_same_fide_id },
    [ARPAD_FINDING_SAME_NAME] = { N_("Same Name"), tell_same_name },
    [ARPAD_FINDING_NEAR_NAME] = { N_("Similar Names"), tell_near_name },
    [ARPAD_FINDING_RATING] = { N_("Unlikely Ratings"), tell_rating },
    [ARPAD_FINDING_K] = { N_("Unlikely K-Factors"), tell_k },
    [ARPAD_FINDING_MONTH_RATING] = { N_("Unlikely Ratings for a Month"), tell_month_rating },
    [ARPAD_FINDING_MONTH_K] = { N_("Unlikely K-Factors for a Month"), tell_month_k },
    [ARPAD_FINDING_STALE_RATINGS] = { N_("Months Without Their Ratings"), tell_stale_ratings },
    [ARPAD_FINDING_ZERO_K] = { N_("K-Factors of 0"), tell_zero_k },
};

const char *
arpad_check_words_kind(ArpadFindingKind kind)
{
    return _(kinds[kind].heading);
}

char *
arpad_check_words_finding(const ArpadRatings *ratings, const ArpadFinding *finding)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    const ArpadPlayer *player = arpad_event_get_player(event, finding->player);
    const ArpadPlayer *other = arpad_event_get_player(event, finding->other);
    g_autofree char *name = player != NULL ? arpad_words_player(player) : NULL;
    g_autofree char *other_name = other != NULL ? arpad_words_player(other) : NULL;
    const Subject subject = {
        event, finding, player, other, name, other_name, find_game(event, finding->game),
    };

    return kinds[finding->kind].tell(&subject);
}
