/* Each pass sorts what is still unmatched on both sides by pair and sitting, and walks the two
 * lists together, which gives the nth game of one the nth of the other. */
#include "arpad-match.h"

typedef enum {
    ANY,
    ROUNDLESS,
    LOOSE,   /* with neither a round nor a date */
    UNFIXED, /* pending or undated: nothing says that it was played on another day */
} Sort;

typedef struct {
    bool by_round;
    bool by_date;
    Sort own;
    Sort theirs;
} Pass;

typedef struct {
    guint64 pair;
    guint64 sitting;
    guint index;
} Key;

typedef struct {
    const ArpadEvent *event;
    const GArray *games;
    guint *matches;
    bool *taken; /* by the event's game */
} Matching;

/* Of one round. */
typedef struct {
    int lead;        /* of the file's games that have a match over those that have none */
    bool has_others; /* games were played that the file lacks */
} Tally;

static const Pass tournament_passes[] = {
    { .by_round = true },
    { .by_date = true, .own = ROUNDLESS },
    { .by_date = true, .theirs = ROUNDLESS },
    { 0 },
};

/* A ladder takes in many tournaments, each with a round 1, so there the day tells games apart. */
static const Pass ladder_passes[] = {
    { .by_round = true, .by_date = true },    { .by_round = true, .own = UNFIXED },
    { .by_round = true, .theirs = UNFIXED },  { .by_date = true, .own = ROUNDLESS },
    { .by_date = true, .theirs = ROUNDLESS }, { 0 },
};

/* A round robin's matrix has no rounds, but it is all of its event. */
static const Pass matrix_pass = { .theirs = LOOSE };

/* Outside opponents have no identity, so their names stand for them, above every player's id. */
static guint32
identify(const ArpadEvent *event, const ArpadSide *side)
{
    if (side->kind != ARPAD_SIDE_OUTSIDE)
        return side->kind == ARPAD_SIDE_LISTED ? side->who : G_MAXUINT32;

    const char *name = arpad_event_get_outsider(event, side)->name;

    return 1U << 31 | g_str_hash(name != NULL ? name : "") >> 2;
}

/* 0 for a game that takes no part in the pass. */
static guint64
get_sitting(const ArpadGame *game, const Pass *pass, Sort sort)
{
    if ((pass->by_round && game->round == 0) || (pass->by_date && game->date == 0) ||
        (sort == ROUNDLESS && game->round != 0) ||
        (sort == LOOSE && (game->round != 0 || game->date != 0)) ||
        (sort == UNFIXED && game->date != 0 && game->kind != ARPAD_GAME_PENDING))
        return 0;
    return 1 +
           ((guint64)(pass->by_date ? game->date : 0) << 16 | (pass->by_round ? game->round : 0));
}

static void
add_key(GArray *keys, const ArpadEvent *event, const ArpadGame *game, guint64 sitting, guint index)
{
    const guint32 first = identify(event, &game->sides[0]);
    const guint32 second = identify(event, &game->sides[1]);
    const Key key = { (guint64)MIN(first, second) << 32 | MAX(first, second), sitting, index };

    g_array_append_val(keys, key);
}

static int
compare_keys(gconstpointer a, gconstpointer b)
{
    const Key *first = a;
    const Key *second = b;

    if (first->sitting != second->sitting)
        return first->sitting > second->sitting ? 1 : -1;
    return (first->pair > second->pair) - (first->pair < second->pair);
}

static GArray *
list_theirs(const Matching *matching, const Pass *pass)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));

    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = &g_array_index(matching->games, ArpadGame, i);
        const guint64 sitting = get_sitting(game, pass, pass->theirs);

        if (sitting != 0 && matching->matches[i] == ARPAD_NO_MATCH)
            add_key(keys, matching->event, game, sitting, i);
    }
    g_array_sort(keys, compare_keys);
    return keys;
}

/* Only those within the file's span, so that a small file costs a long event no sorting. */
static GArray *
list_own(const Matching *matching, const Pass *pass, const GArray *theirs)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));

    for (guint i = 0; theirs->len > 0 && i < matching->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(matching->event, i);
        const guint64 sitting = get_sitting(game, pass, pass->own);

        if (sitting >= g_array_index(theirs, Key, 0).sitting &&
            sitting <= g_array_index(theirs, Key, theirs->len - 1).sitting && !matching->taken[i])
            add_key(keys, matching->event, game, sitting, i);
    }
    g_array_sort(keys, compare_keys);
    return keys;
}

static void
run_pass(const Matching *matching, const Pass *pass)
{
    g_autoptr(GArray) theirs = list_theirs(matching, pass);
    g_autoptr(GArray) own = list_own(matching, pass, theirs);

    for (guint i = 0, j = 0; i < own->len && j < theirs->len;) {
        const Key *first = &g_array_index(own, Key, i);
        const Key *second = &g_array_index(theirs, Key, j);
        const int order = compare_keys(first, second);

        if (order == 0) {
            matching->matches[second->index] = first->index;
            matching->taken[first->index] = true;
        }
        i += order <= 0;
        j += order >= 0;
    }
}

/* The next game of a match, which is played in the same round. */
static bool
is_return_game(const ArpadGame *own, const ArpadGame *game)
{
    return own->kind != ARPAD_GAME_PENDING && own->date != 0 && game->date != 0 &&
           own->date != game->date && own->colours_known && game->colours_known &&
           own->sides[0].who != game->sides[0].who;
}

static void
part_return_games(const Matching *matching)
{
    for (guint i = 0; i < matching->games->len; i++) {
        if (matching->matches[i] != ARPAD_NO_MATCH &&
            is_return_game(arpad_event_get_game(matching->event, matching->matches[i]),
                           &g_array_index(matching->games, ArpadGame, i)))
            matching->matches[i] = ARPAD_NO_MATCH;
    }
}

/* Without days to go by, a ladder tells another tournament's round by its pairings: no more than
 * half of them are here, and others are. Its finished games then match only by chance. */
static void
part_other_rounds(const Matching *matching)
{
    g_autofree Tally *rounds = g_new0(Tally, ARPAD_MAX_ROUND + 1);

    for (guint i = 0; i < matching->games->len; i++)
        rounds[g_array_index(matching->games, ArpadGame, i).round].lead +=
            matching->matches[i] != ARPAD_NO_MATCH ? 1 : -1;
    for (guint i = 0; i < matching->event->games->len; i++) {
        const ArpadGame *own = arpad_event_get_game(matching->event, i);

        rounds[own->round].has_others |= !matching->taken[i] && arpad_game_was_played(own);
    }
    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = &g_array_index(matching->games, ArpadGame, i);
        const Tally *round = &rounds[game->round];

        if (matching->matches[i] == ARPAD_NO_MATCH || game->round == 0 || round->lead > 0 ||
            !round->has_others)
            continue;

        const ArpadGame *own = arpad_event_get_game(matching->event, matching->matches[i]);

        if (own->kind != ARPAD_GAME_PENDING && (own->date == 0 || game->date == 0))
            matching->matches[i] = ARPAD_NO_MATCH;
    }
}

guint *
arpad_match_games(const ArpadEvent *event, const GArray *games, ArpadContent content)
{
    g_autofree bool *taken = g_new0(bool, event->games->len + 1);
    const Matching matching = { event, games, g_new(guint, games->len + 1), taken };
    const bool ladder = event->details.rules.method == ARPAD_METHOD_LADDER;

    for (guint i = 0; i < games->len; i++)
        matching.matches[i] = ARPAD_NO_MATCH;
    if (event->games->len == 0)
        return matching.matches;
    for (const Pass *pass = ladder ? ladder_passes : tournament_passes;
         pass->by_round || pass->by_date; pass++)
        run_pass(&matching, pass);
    if (ladder)
        part_other_rounds(&matching);
    else if (content == ARPAD_CONTENT_CROSSTABLE)
        run_pass(&matching, &matrix_pass);
    part_return_games(&matching);
    return matching.matches;
}

ArpadGame
arpad_match_align(const ArpadGame *game, const ArpadGame *match)
{
    const int listed = game->sides[0].kind == ARPAD_SIDE_LISTED ? 0 : 1;
    ArpadGame aligned = *game;

    if (arpad_game_side_of(match, game->sides[listed].who) != listed)
        arpad_game_swap_sides(&aligned);
    return aligned;
}
