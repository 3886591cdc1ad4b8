#include "arpad-merge-ladder.h"

#include "arpad-match-redated.h"
#include "arpad-proposal.h"

#include <glib/gi18n.h>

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

/* Of a match: whether it is between finished games of two days. */
static bool
spans_days(const ArpadGame *own, const ArpadGame *game)
{
    return own->kind != ARPAD_GAME_PENDING && game->kind != ARPAD_GAME_PENDING && own->date != 0 &&
           game->date != 0 && own->date != game->date;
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

static void
note_doubtful(const ArpadMatching *matching, const bool *doubtful, ArpadNotes *notes)
{
    guint count = 0;

    for (guint i = 0; i < matching->games->len; i++)
        count += doubtful[i] && matching->matches[i] == ARPAD_NO_MATCH;
    if (count > 0)
        arpad_notes_add(notes, 0,
                        ngettext("%u game is added, but may be there already under another date: "
                                 "the round, players and result are the same.",
                                 "%u games are added, but may be there already under other dates: "
                                 "the rounds, players and results are the same.",
                                 count),
                        count);
}

void
arpad_merge_ladder_match(const ArpadMatching *matching, ArpadNotes *notes)
{
    g_autofree bool *doubtful = g_new0(bool, matching->games->len + 1);

    arpad_matching_run(matching, &same_day_pass);
    arpad_match_redated(matching, doubtful);
    for (guint i = 0; i < G_N_ELEMENTS(loose_passes); i++)
        arpad_matching_run(matching, &loose_passes[i]);
    part_other_rounds(matching);
    follow_known_days(matching);
    note_doubtful(matching, doubtful, notes);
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
