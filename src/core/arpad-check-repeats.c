/* Games that were entered twice. A pair may well play again with the same result, so one game is a
 * repeat only where the rounds rule that out. Elsewhere it takes a run of games, as when a file is
 * given twice. */
#include "arpad-checks-private.h"
#include "arpad-multimap.h"

#include <string.h>

enum {
    SHORTEST_RUN = 4,
    /* A run this long counts even if it repeats only a part of what came before it. */
    LONG_RUN = 16,
    FEWEST_PAIRS_IN_A_RUN = 3,
    BITS_PER_GAME = 8,
};

/* Each game has an outside opponent of its own, so those go by their rating. */
static inline guint64
identify(const ArpadEvent *event, const ArpadSide *side)
{
    guint32 who = side->who;

    if (side->kind == ARPAD_SIDE_OUTSIDE)
        who = (gint32)arpad_or(arpad_event_get_outsider(event, side)->rating, G_MAXINT32);
    return (guint64)who << 8 | side->kind;
}

/* All that a game is, but for its identity. */
typedef struct {
    guint64 when;
    guint64 sides[2];
} Facts;

static inline Facts
get_facts(const ArpadEvent *event, guint index)
{
    const ArpadGame *game = arpad_event_get_game(event, index);
    const guint64 how = game->kind << 1 | game->colours_known;

    return (Facts){
        (guint64)game->date << 32 | (guint32)game->round << 16 | game->board,
        {
            identify(event, &game->sides[0]) << 16 | game->sides[0].score << 8 | how,
            identify(event, &game->sides[1]) << 16 | game->sides[1].score << 8,
        },
    };
}

static inline guint64
hash_game(const ArpadEvent *event, guint index)
{
    const Facts facts = get_facts(event, index);

    return arpad_hash_mix(arpad_hash_mix(facts.when + facts.sides[0]) + facts.sides[1]);
}

/* How many games from `copy` on, up to `end`, are the same as those from `original` on. */
static guint
count_same(const ArpadEvent *event, guint original, guint copy, guint end)
{
    guint count = 0;

    for (; copy + count < end; count++) {
        const Facts a = get_facts(event, original + count);
        const Facts b = get_facts(event, copy + count);

        if (memcmp(&a, &b, sizeof a) != 0)
            break;
    }
    return count;
}

/* The same whichever side is first. Of 64 bits, so two pairs do not share one in practice. */
static guint64
hash_pair(const ArpadEvent *event, guint index)
{
    const ArpadSide *sides = arpad_event_get_game(event, index)->sides;

    return arpad_hash_mix(identify(event, &sides[0])) + arpad_hash_mix(identify(event, &sides[1]));
}

/* A match of two players repeats itself easily. */
static bool
has_several_pairs(const ArpadEvent *event, guint start, guint end)
{
    guint64 pairs[FEWEST_PAIRS_IN_A_RUN];
    guint count = 0;

    for (guint i = start; i < end && count < FEWEST_PAIRS_IN_A_RUN; i++) {
        guint known = 0;

        pairs[count] = hash_pair(event, i);
        while (pairs[known] != pairs[count])
            known++;
        count += known == count;
    }
    return count == FEWEST_PAIRS_IN_A_RUN;
}

/* The more games and the fewer players, the longer are the runs that come again by chance. */
static guint
shortest_run(const ArpadEvent *event)
{
    const double players = MAX(arpad_event_count_players(event), 3);
    const double length = 3 * log(MAX(event->games->len, 1)) / log(players * (players - 1));

    return MAX(SHORTEST_RUN, (guint)ceil(length));
}

static void
mark(ArpadChecks *checks, guint original, guint copy, guint count)
{
    if (checks->originals == NULL)
        checks->originals = g_new0(guint, checks->event->games->len);
    for (guint i = 0; i < count; i++)
        checks->originals[copy + i] = original + i + 1;
}

/* For each game, a hash of the `length` games from it on, as far as there are that many. */
static guint32 *
hash_stretches(const ArpadEvent *event, guint length)
{
    const guint64 base = 1000003;
    guint32 *hashes = g_new0(guint32, event->games->len + 1);
    g_autofree guint64 *held = g_new0(guint64, length); /* the hashes of the stretch's games */
    guint64 weight = 1;                                 /* of the game that leaves the stretch */
    guint64 stretch = 0;

    for (guint i = 0; i < length; i++)
        weight *= base;
    for (guint i = 0, oldest = 0; i < event->games->len; i++) {
        const guint64 game = hash_game(event, i);

        stretch = stretch * base + game - weight * held[oldest];
        held[oldest] = game;
        oldest = oldest + 1 < length ? oldest + 1 : 0;
        if (i + 1 >= length)
            hashes[i + 1 - length] = arpad_hash_mix(stretch);
    }
    return hashes;
}

/* Where the stretch at `start` first came, which may be there. */
static guint
find_first(ArpadMultimap *firsts, const ArpadEvent *event, guint32 hash, guint start)
{
    guint cursor = 0;
    guint32 first = 0;

    while (arpad_multimap_next(firsts, hash, &cursor, &first)) {
        if (count_same(event, first, start, start + 1) > 0)
            return first;
    }
    arpad_multimap_add(firsts, hash, start);
    return start;
}

/* Sets the hash's bit, in a set of `mask` + 1 bits. Returns whether it was set before. */
static inline bool
set_bit(guint8 *bits, guint32 mask, guint32 hash, bool set)
{
    guint8 *byte = &bits[(hash & mask) / 8];
    const bool was_set = (*byte >> hash % 8 & 1) != 0;

    *byte |= set << hash % 8;
    return was_set;
}

/* Nearly every stretch comes once. A bit set tells those for certain, and unlike a table of them
 * all it fits the processor's cache. Returns the starts of the others. */
static GArray *
sift_stretches(const guint32 *hashes, guint count)
{
    const guint32 mask = (1U << g_bit_storage((gulong)count * BITS_PER_GAME | 7)) - 1;
    g_autofree guint8 *seen = g_malloc0(mask / 8 + 1);
    g_autofree guint8 *again = g_malloc0(mask / 8 + 1);
    GArray *starts = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < count; i++)
        set_bit(again, mask, hashes[i], set_bit(seen, mask, hashes[i], true));
    for (guint i = 0; i < count; i++) {
        if (set_bit(again, mask, hashes[i], false))
            g_array_append_val(starts, i);
    }
    return starts;
}

static void
mark_runs(ArpadChecks *checks, guint shortest)
{
    const ArpadEvent *event = checks->event;
    const guint games = event->games->len;
    g_autofree guint32 *hashes = hash_stretches(event, shortest);
    g_autoptr(GArray) starts = sift_stretches(hashes, MAX(games + 1, shortest) - shortest);
    g_auto(ArpadMultimap) firsts = { 0 };
    guint judged = 0;

    arpad_multimap_reserve(&firsts, starts->len);
    for (guint i = 0; i < starts->len; i++) {
        const guint start = g_array_index(starts, guint, i);
        const guint first = find_first(&firsts, event, hashes[start], start);

        if (first == start || start < judged)
            continue;

        const guint count = count_same(event, first, start, games);

        judged = start + count;
        if (count >= shortest && count >= MIN(start - first, LONG_RUN) &&
            has_several_pairs(event, start, judged))
            mark(checks, first, start, count);
    }
}

/* However short an event is, it does not go through its rounds twice. */
static void
mark_second_half(ArpadChecks *checks)
{
    const ArpadEvent *event = checks->event;
    const guint half = event->games->len / 2;

    if (half > 0 &&
        arpad_event_get_game(event, half)->round < arpad_event_get_game(event, half - 1)->round &&
        count_same(event, 0, half, 2 * half) == half)
        mark(checks, 0, half, half);
}

static guint
find_end_of_day(const ArpadEvent *event, guint start)
{
    const ArpadDate date = arpad_event_get_game(event, start)->date;
    guint end = start + 1;

    while (end < event->games->len && arpad_event_get_game(event, end)->date == date)
        end++;
    return end;
}

/* Files are interleaved by date, so one that is given twice repeats itself day by day, in runs that
 * may be one game long. */
static void
mark_days(ArpadChecks *checks, guint shortest)
{
    const ArpadEvent *event = checks->event;
    const guint games = event->games->len;

    for (guint start = 0, next = 0; start < games; start = next) {
        guint end = start; /* of the days whose second half repeats the first */

        while (end == next && end < games) {
            next = find_end_of_day(event, end);
            if (2 * count_same(event, end, end + (next - end + 1) / 2, next) == next - end)
                end = next;
        }

        const guint count = (end - start) / 2;

        if (count < shortest || (count < LONG_RUN && 2 * count < games) ||
            !has_several_pairs(event, start, end))
            continue;
        for (guint half = 0; start < end; start += 2 * half) {
            half = (find_end_of_day(event, start) - start) / 2;
            mark(checks, start, start + half, half);
        }
    }
}

/* In a double-round event the second games often go as the first did. But an event that is all
 * there twice only looks like one. */
static void
excuse_double_rounds(ArpadChecks *checks)
{
    const guint games = checks->event->games->len;
    guint marked = 0;

    if (checks->originals == NULL || checks->rounds.usual == 1)
        return;
    for (guint i = 0; i < games; i++)
        marked += checks->originals[i] != 0;
    if (2 * marked < games)
        g_clear_pointer(&checks->originals, g_free);
}

/* A pair meets once in a round, or in a double round once with each colour. */
static void
mark_in_rounds(ArpadChecks *checks)
{
    const ArpadEvent *event = checks->event;
    const ArpadRounds *rounds = &checks->rounds;
    const bool single = rounds->usual == 1;
    g_auto(ArpadMultimap) met = { 0 };

    for (guint at = 0; at < rounds->starts[rounds->last + 1]; at++) {
        const guint index = rounds->games[at];
        const ArpadGame *game = arpad_event_get_game(event, index);

        if (!arpad_game_is_between_players(game) || (!single && !game->colours_known) ||
            (checks->originals != NULL && checks->originals[index] != 0))
            continue;

        const guint64 pair = hash_pair(event, index);
        const guint32 hash = single ? arpad_hash_mix(pair + game->round) : hash_game(event, index);
        guint cursor = 0;
        guint32 earlier = 0;
        bool found = false;

        while (!found && arpad_multimap_next(&met, hash, &cursor, &earlier)) {
            const ArpadGame *other = arpad_event_get_game(event, earlier);

            found = single ? other->round == game->round && hash_pair(event, earlier) == pair
                           : arpad_game_equal(other, game);
        }
        if (found)
            mark(checks, earlier, index, 1);
        else
            arpad_multimap_add(&met, hash, index);
    }
}

/* Without rounds, what is left to go by is that a rematch changes colours. */
static void
mark_neighbours(ArpadChecks *checks)
{
    for (guint i = 1; i < checks->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(checks->event, i);

        if (game->round == 0 && game->colours_known &&
            arpad_game_equal(game, arpad_event_get_game(checks->event, i - 1)))
            mark(checks, i - 1, i, 1);
    }
}

static void
report(ArpadChecks *checks)
{
    const guint *originals = checks->originals;
    ArpadFinding *finding = NULL;
    guint last = 0; /* of the finding's games */

    for (guint i = 0; originals != NULL && i < checks->event->games->len; i++) {
        if (originals[i] == 0)
            continue;

        const guint original = originals[i] - 1;
        const ArpadSide *sides = arpad_event_get_game(checks->event, i)->sides;
        const bool exact = count_same(checks->event, original, i, i + 1) > 0;

        /* The run goes on with the next game, or with the next day's. */
        if (finding != NULL && exact &&
            ((i == last + 1 && original == originals[last]) || original == last + 1)) {
            finding->count++;
        } else {
            const int listed = sides[0].kind != ARPAD_SIDE_LISTED;

            finding = arpad_checks_add(checks, ARPAD_FINDING_GAME_TWICE, sides[listed].who);
            arpad_checks_point_at(checks, finding, i);
            finding->other_game = arpad_event_get_game(checks->event, original)->id;
            if (sides[!listed].kind == ARPAD_SIDE_LISTED)
                finding->other = sides[!listed].who;
        }
        if (!exact)
            finding = NULL;
        last = i;
    }
}

void
arpad_checks_find_repeats(ArpadChecks *checks)
{
    ArpadRounds *rounds = &checks->rounds;
    const guint shortest = shortest_run(checks->event);
    const bool all_in_rounds = rounds->starts[rounds->last + 1] == checks->event->games->len;

    /* Whoever is in a repeated game has two in its round. */
    if (all_in_rounds && rounds->most <= 1)
        return;

    mark_runs(checks, shortest);
    mark_days(checks, shortest);
    mark_second_half(checks);
    excuse_double_rounds(checks);
    rounds->left_out = checks->originals;
    if (rounds->left_out != NULL)
        arpad_rounds_count_games(rounds);

    if (arpad_rounds_are_binding(checks->event) && rounds->most > 1 && rounds->usual <= 2)
        mark_in_rounds(checks);
    if (arpad_method_is_fide(checks->event->details.rules.method))
        mark_neighbours(checks);
    rounds->left_out = checks->originals;
    report(checks);
}
