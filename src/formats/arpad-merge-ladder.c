#include "arpad-merge-ladder.h"

#include "arpad-openings.h"
#include "arpad-proposal.h"

/* A game on its tournament's first day may have that date only for want of its own, and then stands
 * for one of any later day. A pass tries this for one side. */
typedef struct {
    const GArray *own;
    const GArray *theirs;
    bool own_lack_dates;
} Openings;

/* Of one round. */
typedef struct {
    int lead; /* of the file's games that have a match over those that have none */
    bool is_matched;
    ArpadDate first; /* the days of those matches */
    ArpadDate last;
    bool has_others; /* games were played on those days that the file lacks */
} Tally;

static const ArpadPass same_day_pass = { .by_round = true, .by_date = true };

static const ArpadPass loose_passes[] = {
    { .by_round = true, .own = ARPAD_PASS_UNFIXED },
    { .by_round = true, .theirs = ARPAD_PASS_UNFIXED },
    { .by_date = true, .own = ARPAD_PASS_ROUNDLESS },
    { .by_date = true, .theirs = ARPAD_PASS_ROUNDLESS },
};

/* A file of later rounds alone goes on with the ladder's tournament. */
static ArpadDate
get_opening(gconstpointer data, const ArpadGame *game, bool is_own)
{
    const Openings *openings = data;

    if (game->round == 0 || game->kind == ARPAD_GAME_PENDING)
        return 0;

    ArpadDate opening = is_own ? 0 : arpad_openings_find(openings->theirs, game->date);

    if (opening == 0)
        opening = arpad_openings_find(openings->own, game->date);
    return is_own != openings->own_lack_dates || opening == game->date ? opening : 0;
}

/* Of a match, which may be NULL: whether it is between finished games of two days. */
static bool
spans_days(const ArpadGame *own, const ArpadGame *game)
{
    return own != NULL && own->kind != ARPAD_GAME_PENDING && game->kind != ARPAD_GAME_PENDING &&
           own->date != 0 && game->date != 0 && own->date != game->date;
}

static bool
went_alike(const ArpadGame *own, const ArpadGame *game)
{
    const ArpadGame aligned = arpad_match_align(game, own);

    return own->sides[0].score == aligned.sides[0].score &&
           (!arpad_game_was_played(own) ||
            (own->colours_known && game->colours_known && own->sides[0].who == game->sides[0].who));
}

/* Such games are believed to be the same only if most of them have the same colours and result. */
static void
match_by_openings(const ArpadMatching *matching)
{
    g_autoptr(GArray) own = arpad_openings_new(matching->event, matching->event->games);
    g_autoptr(GArray) theirs = arpad_openings_new(matching->event, matching->games);
    Openings openings = { own, theirs };
    const ArpadPass pass = {
        .by_round = true, .by_date = true, .get_day = get_opening, .data = &openings
    };
    int lead = 0;

    if (own->len == 0)
        return;
    arpad_matching_run(matching, &pass);
    openings.own_lack_dates = true;
    arpad_matching_run(matching, &pass);
    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = arpad_matching_get_game(matching, i);
        const ArpadGame *match = arpad_matching_get_own(matching, i);

        if (spans_days(match, game))
            lead += went_alike(match, game) ? 1 : -1;
    }
    for (guint i = 0; lead <= 0 && i < matching->games->len; i++) {
        if (spans_days(arpad_matching_get_own(matching, i), arpad_matching_get_game(matching, i)))
            arpad_matching_part(matching, i);
    }
}

static Tally *
tally_rounds(const ArpadMatching *matching)
{
    Tally *rounds = g_new0(Tally, ARPAD_MAX_ROUND + 1);

    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *own = arpad_matching_get_own(matching, i);
        Tally *round = &rounds[arpad_matching_get_game(matching, i)->round];

        round->lead += own != NULL ? 1 : -1;
        if (own == NULL)
            continue;
        round->first = round->is_matched ? MIN(round->first, own->date) : own->date;
        round->last = MAX(round->last, own->date);
        round->is_matched = true;
    }
    for (guint i = 0; i < matching->event->games->len; i++) {
        const ArpadGame *own = arpad_event_get_game(matching->event, i);
        Tally *round = &rounds[own->round];

        round->has_others |= !matching->taken[i] && arpad_game_was_played(own) &&
                             own->date >= round->first && own->date <= round->last;
    }
    return rounds;
}

/* Without the same day to go by, another tournament's round is told by its pairings: no more than
 * half of them are here, and others are. Its finished games then match only by chance. */
static void
part_other_rounds(const ArpadMatching *matching)
{
    g_autofree Tally *rounds = tally_rounds(matching);

    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = arpad_matching_get_game(matching, i);
        const ArpadGame *own = arpad_matching_get_own(matching, i);
        const Tally *round = &rounds[game->round];

        if (own != NULL && own->kind != ARPAD_GAME_PENDING && game->round != 0 &&
            round->lead <= 0 && round->has_others &&
            (own->date == 0 || game->date == 0 || spans_days(own, game)))
            arpad_matching_part(matching, i);
    }
}

/* Where the ladder knows better days than the file's start, the file's new games take that of their
 * round or of the round before, so that they are rated after the earlier rounds. */
static void
follow_known_days(const ArpadMatching *matching)
{
    ArpadDate days[ARPAD_MAX_ROUND + 1] = { 0 };
    ArpadDate start = 0;

    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = arpad_matching_get_game(matching, i);
        const ArpadGame *own = arpad_matching_get_own(matching, i);

        if (start != 0 && game->date != start)
            return;
        start = game->date;
        if (own != NULL && own->kind != ARPAD_GAME_PENDING && game->date != 0 &&
            own->date >= start && (days[game->round] == 0 || own->date < days[game->round]))
            days[game->round] = own->date;
    }
    for (guint round = 2; round <= ARPAD_MAX_ROUND; round++)
        days[round] = MAX(days[round], days[round - 1]);
    for (guint i = 0; i < matching->games->len; i++) {
        ArpadGame *game = arpad_matching_get_game(matching, i);

        if (arpad_matching_get_own(matching, i) == NULL && game->date != 0)
            game->date = MAX(game->date, days[game->round]);
    }
}

void
arpad_merge_ladder_match(const ArpadMatching *matching)
{
    arpad_matching_run(matching, &same_day_pass);
    match_by_openings(matching);
    for (guint i = 0; i < G_N_ELEMENTS(loose_passes); i++)
        arpad_matching_run(matching, &loose_passes[i]);
    part_other_rounds(matching);
    follow_known_days(matching);
}

void
arpad_merge_ladder_date_file(const ArpadEvent *event, ArpadEvent *file, ArpadContent content)
{
    if (!arpad_merge_is_into_ladder(event) || content == ARPAD_CONTENT_EVENT_FILE ||
        file->details.start == 0 || arpad_earliest_date(file, 0) != 0)
        return;
    for (guint i = 0; i < file->games->len; i++)
        g_array_index(file->games, ArpadGame, i).date = file->details.start;
}

void
arpad_merge_ladder_settle_start(ArpadEvent *event)
{
    if (arpad_merge_is_into_ladder(event))
        event->details.start = MIN(event->details.start, arpad_earliest_date(event, G_MAXUINT32));
}

bool
arpad_merge_ladder_keeps_details(const ArpadEvent *event)
{
    return arpad_merge_is_into_ladder(event) && event->games->len > 0;
}

bool
arpad_merge_ladder_moves(const ArpadEvent *event, const ArpadGame *own, const ArpadGame *offered)
{
    return arpad_merge_is_into_ladder(event) && offered->date != 0 && offered->date != own->date;
}

bool
arpad_merge_ladder_is_apart(const ArpadEvent *event, const ArpadGame *own, ArpadDate first,
                            ArpadDate last)
{
    return arpad_merge_is_into_ladder(event) && own->date != 0 &&
           (own->date < first || own->date > last);
}
