#include "arpad-match-redated.h"

#include "arpad-meetings.h"

enum {
    ONE_IN = 5,        /* of the games of one tournament may differ between two files */
    BEYOND_CHANCE = 4, /* games that went alike */
};

typedef struct {
    const ArpadMatching *matching;
    const GArray *own;          /* ArpadMeeting, by pairing */
    const GArray *first_rounds; /* the days of either side's */
    bool *doubtful;
} Search;

/* One of the file's tournaments. */
typedef struct {
    ArpadMeeting *games; /* by pairing */
    guint count;
    guint *twins;    /* by those: the ladder's game of that pairing, or ARPAD_NO_MATCH */
    guint round;     /* the first that both have */
    ArpadDate from;  /* when the ladder has that round... */
    ArpadDate until; /* ...and when it has it again */
} Tournament;

/* Of the games that both have. Each pair is for the ladder and then the file. */
typedef struct {
    guint twins;
    guint alike;
    guint moved; /* those with two dates */
    guint moved_alike;
    bool lacks_colours;
    guint last_round;
    ArpadDate first[2];
    ArpadDate last[2];
} Likeness;

static const ArpadGame *
get_own(const Search *search, guint index)
{
    return arpad_event_get_game(search->matching->event, index);
}

static const ArpadGame *
get_theirs(const Search *search, const ArpadMeeting *meeting)
{
    return arpad_matching_get_game(search->matching, meeting->index);
}

/* `own` may be ARPAD_NO_MATCH. */
static bool
went_alike(const Search *search, guint own, const ArpadMeeting *meeting)
{
    if (own == ARPAD_NO_MATCH)
        return false;

    const ArpadGame *known = get_own(search, own);
    const ArpadGame *game = get_theirs(search, meeting);

    return known->sides[0].score == arpad_match_align(game, known).sides[0].score &&
           (!known->colours_known || !game->colours_known ||
            known->sides[0].who == game->sides[0].who);
}

/* The ladder's game of this pairing, so many on from the first that is not before the day. */
static guint
find_own(const Search *search, const ArpadMeeting *meeting, ArpadDate day, int step)
{
    const ArpadMeeting *own = arpad_meetings_find(search->own, meeting, day, step);

    return own != NULL ? own->index : ARPAD_NO_MATCH;
}

static guint
find_nearest(const Search *search, const ArpadMeeting *meeting)
{
    const guint before = find_own(search, meeting, meeting->date, -1);
    const guint after = find_own(search, meeting, meeting->date, 0);

    if (before == ARPAD_NO_MATCH || after == ARPAD_NO_MATCH)
        return MIN(before, after);
    return arpad_date_days_between(get_own(search, before)->date, meeting->date) <=
                   arpad_date_days_between(meeting->date, get_own(search, after)->date)
               ? before
               : after;
}

/* False if the ladder has nothing like it. */
static bool
locate(const Search *search, Tournament *tournament)
{
    tournament->from = tournament->until = G_MAXUINT32;
    for (guint i = 0; i < tournament->count; i++) {
        const ArpadMeeting *meeting = &tournament->games[i];

        if (tournament->round != 0 && meeting->round != tournament->round)
            break;

        const guint nearest = find_nearest(search, meeting);

        if (!went_alike(search, nearest, meeting))
            continue;

        const ArpadDate day = get_own(search, nearest)->date;
        const guint again = find_own(search, meeting, day + 1, 0);

        tournament->round = meeting->round;
        tournament->from = MIN(tournament->from, day);
        if (again != ARPAD_NO_MATCH)
            tournament->until = MIN(tournament->until, get_own(search, again)->date);
    }
    return tournament->round != 0;
}

static void
find_twins(const Search *search, const Tournament *tournament)
{
    int nth = 0;

    for (guint i = 0; i < tournament->count; i++) {
        const ArpadMeeting *meeting = &tournament->games[i];

        nth = i > 0 && arpad_meetings_share_pairing(meeting - 1, meeting) ? nth + 1 : 0;

        const guint own = find_own(search, meeting, tournament->from, nth);
        const bool is_free = own != ARPAD_NO_MATCH && !search->matching->taken[own] &&
                             get_own(search, own)->date < tournament->until;
        const guint match = search->matching->matches[meeting->index];

        tournament->twins[i] = match == ARPAD_NO_MATCH && is_free ? own : match;
    }
}

static Likeness
measure(const Search *search, const Tournament *tournament)
{
    Likeness likeness = { .first = { G_MAXUINT32, G_MAXUINT32 } };

    for (guint i = 0; i < tournament->count; i++) {
        if (tournament->twins[i] == ARPAD_NO_MATCH)
            continue;

        const ArpadGame *games[] = { get_own(search, tournament->twins[i]),
                                     get_theirs(search, &tournament->games[i]) };
        const bool alike = went_alike(search, tournament->twins[i], &tournament->games[i]);
        const bool moved = games[0]->date != games[1]->date;

        likeness.twins++;
        likeness.alike += alike;
        likeness.moved += moved;
        likeness.moved_alike += moved && alike;
        likeness.last_round = games[0]->round;
        for (int side = 0; side < 2; side++) {
            likeness.lacks_colours |=
                arpad_game_was_played(games[side]) && !games[side]->colours_known;
            likeness.first[side] = MIN(likeness.first[side], games[side]->date);
            likeness.last[side] = MAX(likeness.last[side], games[side]->date);
        }
    }
    return likeness;
}

static bool
is_at_same_time(const Search *search, const Tournament *tournament, const Likeness *likeness)
{
    const int earlier = likeness->first[0] <= likeness->first[1] ? 0 : 1;
    const ArpadDate later_start = likeness->first[1 - earlier];
    guint over = 0;

    for (guint i = 0; i < tournament->count; i++) {
        if (tournament->twins[i] != ARPAD_NO_MATCH)
            over += (earlier == 0 ? get_own(search, tournament->twins[i])->date
                                  : tournament->games[i].date) < later_start;
    }
    if (2 * over < likeness->twins)
        return true;

    /* Later rounds alone began with the last round 1, whose day a file may give to all games. */
    const ArpadDate opening = arpad_meetings_find_day(search->first_rounds, later_start);

    return tournament->round > 1 && !likeness->lacks_colours &&
           likeness->first[earlier] == opening && likeness->last[earlier] == opening;
}

static void
take_twins(const Search *search, const Tournament *tournament, const Likeness *likeness)
{
    for (guint i = 0; i < tournament->count; i++) {
        const ArpadMeeting *meeting = &tournament->games[i];
        const guint twin = tournament->twins[i];

        if (twin != ARPAD_NO_MATCH) {
            search->matching->matches[meeting->index] = twin;
            search->matching->taken[twin] = true;
        } else if (meeting->round <= likeness->last_round) {
            /* The ladder may have it with a date from before the tournament. */
            const guint stray = find_own(search, meeting, tournament->from, -1);

            search->doubtful[meeting->index] =
                went_alike(search, stray, meeting) && !search->matching->taken[stray];
        }
    }
}

static void
match_tournament(const Search *search, ArpadMeeting *games, guint count)
{
    g_autofree guint *twins = g_new(guint, count);
    Tournament tournament = { games, count, twins };

    arpad_meetings_sort_by_pairing(games, count);
    if (!locate(search, &tournament))
        return;
    find_twins(search, &tournament);

    const Likeness likeness = measure(search, &tournament);

    if (likeness.alike == 0 || 2 * likeness.moved_alike < likeness.moved)
        return;

    const bool agrees = ONE_IN * (likeness.twins - likeness.alike) <= likeness.twins;
    const bool concurs = is_at_same_time(search, &tournament, &likeness);

    if (agrees && concurs) {
        take_twins(search, &tournament, &likeness);
    } else if (concurs ||
               (agrees && (2 * likeness.alike > count || likeness.alike >= BEYOND_CHANCE))) {
        for (guint i = 0; i < count; i++)
            search->doubtful[games[i].index] = went_alike(search, twins[i], &games[i]);
    }
}

void
arpad_match_redated(const ArpadMatching *matching, bool *doubtful)
{
    g_autoptr(GArray) theirs = arpad_meetings_list_theirs(matching);

    if (theirs->len == 0)
        return;

    g_autoptr(GArray) own = arpad_meetings_list_own(matching);
    g_autoptr(GArray) first_rounds = arpad_meetings_list_first_rounds(matching);
    Search search = { matching, own, first_rounds };

    search.doubtful = doubtful;
    for (guint start = 0, end = 0; own->len > 0 && start < theirs->len; start = end) {
        end = arpad_meetings_end_tournament(theirs, start);
        match_tournament(&search, &g_array_index(theirs, ArpadMeeting, start), end - start);
    }
}
