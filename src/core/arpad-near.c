#include "arpad-near.h"

#include "arpad-multimap.h"

enum {
    USUAL_HASHES_PER_NAME = 12
};

typedef struct {
    ArpadNearName *name; /* or NULL */
    guint search;        /* the last that came upon it, so that it is compared once in each */
} Entry;

struct ArpadNear {
    const ArpadEvent *event;
    GArray *entries; /* Entry by ArpadPlayerId, as far as the players are in `by_hash` */
    ArpadMultimap by_hash;
    guint searches;
};

/* What a search is for. */
typedef struct {
    const ArpadNearName *name;
    guint32 hashes[ARPAD_NEAR_HASHES];
    guint n_hashes;
    ArpadPlayerId before;
    ArpadCloseness closest;
} Query;

static void
clear_entry(gpointer data)
{
    g_free(((Entry *)data)->name);
}

static ArpadNearName *
read_name(const ArpadNear *near, ArpadPlayerId id)
{
    const ArpadPlayer *player = arpad_event_get_player(near->event, id);

    return player != NULL ? arpad_near_name_new(player->name) : NULL;
}

static void
aim(Query *query, const ArpadNearName *name)
{
    query->name = name;
    query->n_hashes = name != NULL ? arpad_near_name_hash(name, query->hashes) : 0;
}

/* Enters the next player, and leaves their name in the query. */
static void
enter_next(ArpadNear *near, Query *query)
{
    const ArpadPlayerId id = near->entries->len;
    const Entry entry = { read_name(near, id) };

    if (id == 0)
        arpad_multimap_reserve(&near->by_hash, near->event->players->len * USUAL_HASHES_PER_NAME);
    aim(query, entry.name);
    for (guint i = 0; i < query->n_hashes; i++)
        arpad_multimap_add(&near->by_hash, query->hashes[i], id);
    g_array_append_val(near->entries, entry);
}

static bool
precedes(const ArpadEvent *event, const ArpadNearMatch *a, const ArpadNearMatch *b)
{
    if (a->closeness != b->closeness)
        return a->closeness < b->closeness;
    return arpad_event_get_player(event, a->player)->number <
           arpad_event_get_player(event, b->player)->number;
}

/* Puts the match in its place among the `count` best, and returns how many they are then. */
static guint
rank(const ArpadEvent *event, ArpadNearMatch match, ArpadNearMatch *best, guint count)
{
    guint at = count;

    for (; at > 0 && precedes(event, &match, &best[at - 1]); at--) {
        if (at < ARPAD_NEAR_MOST)
            best[at] = best[at - 1];
    }
    if (at < ARPAD_NEAR_MOST)
        best[at] = match;
    return MIN(count + 1, ARPAD_NEAR_MOST);
}

static guint
search(ArpadNear *near, const Query *query, ArpadNearMatch best[ARPAD_NEAR_MOST])
{
    guint count = 0;

    near->searches++;
    for (guint i = 0; i < query->n_hashes; i++) {
        ArpadNearMatch match;
        guint cursor = 0;

        while (arpad_multimap_next(&near->by_hash, query->hashes[i], &cursor, &match.player)) {
            Entry *entry = &g_array_index(near->entries, Entry, match.player);

            if (match.player >= query->before || entry->search == near->searches)
                continue;
            entry->search = near->searches;
            match.closeness = arpad_near_name_compare(query->name, entry->name);
            if (match.closeness >= query->closest && match.closeness != ARPAD_CLOSENESS_NONE)
                count = rank(near->event, match, best, count);
        }
    }
    return count;
}

ArpadNear *
arpad_near_new(const ArpadEvent *event)
{
    ArpadNear *near = g_new0(ArpadNear, 1);

    near->event = event;
    near->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(near->entries, clear_entry);
    return near;
}

void
arpad_near_free(ArpadNear *near)
{
    if (near == NULL)
        return;
    g_array_unref(near->entries);
    arpad_multimap_clear(&near->by_hash);
    g_free(near);
}

void
arpad_near_prepare(ArpadNear *near, ArpadPlayerId until)
{
    Query unused;

    while (near->entries->len < until)
        enter_next(near, &unused);
}

GArray *
arpad_near_find(ArpadNear *near, const char *name)
{
    g_autofree ArpadNearName *sought = arpad_near_name_new(name);
    Query query = { .before = ARPAD_NO_PLAYER, .closest = ARPAD_CLOSENESS_SPELLING };
    ArpadNearMatch best[ARPAD_NEAR_MOST];
    GArray *players = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));

    arpad_near_prepare(near, near->event->players->len);
    aim(&query, sought);

    const guint count = search(near, &query, best);

    for (guint i = 0; i < count; i++)
        g_array_append_val(players, best[i].player);
    return players;
}

void
arpad_near_match_earlier(ArpadNear *near, ArpadPlayerId player, GArray *matches)
{
    Query query = { .before = player, .closest = ARPAD_CLOSENESS_SAME };
    ArpadNearMatch best[ARPAD_NEAR_MOST];

    if (player < near->entries->len)
        aim(&query, g_array_index(near->entries, Entry, player).name);
    while (near->entries->len <= player)
        enter_next(near, &query);
    g_array_append_vals(matches, best, search(near, &query, best));
}
