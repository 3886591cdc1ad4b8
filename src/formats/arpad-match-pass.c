/* Both sides are sorted by sitting and pair, and the two lists are walked together. */
#include "arpad-match-pass.h"

typedef struct {
    guint64 pair;
    guint64 sitting;
    guint index;
} Key;

/* Outside opponents have no identity, so their names stand for them, above every player's id. */
static guint32
identify(const ArpadEvent *event, const ArpadSide *side)
{
    if (side->kind != ARPAD_SIDE_OUTSIDE)
        return side->kind == ARPAD_SIDE_LISTED ? side->who : ARPAD_MATCH_NOBODY;

    const char *name = arpad_event_get_outsider(event, side)->name;

    return 1U << 31 | g_str_hash(name != NULL ? name : "") >> 2;
}

guint64
arpad_match_get_pair(const ArpadEvent *event, const ArpadGame *game)
{
    const guint32 first = identify(event, &game->sides[0]);
    const guint32 second = identify(event, &game->sides[1]);

    return (guint64)MIN(first, second) << 32 | MAX(first, second);
}

/* 0 for a game that takes no part in the pass. */
static guint64
get_sitting(const ArpadGame *game, const ArpadPass *pass, bool is_own)
{
    const ArpadPassGames games = is_own ? pass->own : pass->theirs;
    const ArpadDate day = game->date;

    if ((pass->by_round && game->round == 0) || (pass->by_date && day == 0) ||
        (games == ARPAD_PASS_ROUNDLESS && game->round != 0) ||
        (games == ARPAD_PASS_LOOSE && (game->round != 0 || day != 0)) ||
        (games == ARPAD_PASS_UNFIXED && day != 0 && game->kind != ARPAD_GAME_PENDING))
        return 0;
    return 1 + ((guint64)(pass->by_date ? day : 0) << 16 | (pass->by_round ? game->round : 0));
}

static void
add_key(GArray *keys, const ArpadEvent *event, const ArpadGame *game, guint64 sitting, guint index)
{
    const Key key = { arpad_match_get_pair(event, game), sitting, index };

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
list_theirs(const ArpadMatching *matching, const ArpadPass *pass)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));

    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = arpad_matching_get_game(matching, i);
        const guint64 sitting =
            matching->matches[i] == ARPAD_NO_MATCH ? get_sitting(game, pass, false) : 0;

        if (sitting != 0)
            add_key(keys, matching->event, game, sitting, i);
    }
    g_array_sort(keys, compare_keys);
    return keys;
}

/* Only those within the file's span, so that a small file costs a long event no sorting. */
static GArray *
list_own(const ArpadMatching *matching, const ArpadPass *pass, const GArray *theirs)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(Key));

    for (guint i = 0; theirs->len > 0 && i < matching->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(matching->event, i);
        const guint64 sitting = get_sitting(game, pass, true);

        if (sitting >= g_array_index(theirs, Key, 0).sitting &&
            sitting <= g_array_index(theirs, Key, theirs->len - 1).sitting && !matching->taken[i])
            add_key(keys, matching->event, game, sitting, i);
    }
    g_array_sort(keys, compare_keys);
    return keys;
}

void
arpad_matching_run(const ArpadMatching *matching, const ArpadPass *pass)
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

void
arpad_matching_part(const ArpadMatching *matching, guint index)
{
    matching->taken[matching->matches[index]] = false;
    matching->matches[index] = ARPAD_NO_MATCH;
}
