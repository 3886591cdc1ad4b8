#include "arpad-list-matcher.h"

#include "arpad-list-name.h"
#include "arpad-multimap.h"
#include "arpad-name.h"

#include <string.h>

/* The listed players who fit an ID or a name. */
typedef struct {
    ArpadListed *first; /* or NULL */
    bool several;
} Finds;

/* All of the event's players with one ID, or with one name and no ID, are looked for as one. */
typedef struct {
    guint64 id;     /* or 0... */
    char *name_key; /* ...and then arpad_name_key() */
    guint n_players;
    Finds alike;
    Finds same; /* with the very name, if that says by a comma which is the surname */
} Wanted;

typedef struct {
    guint64 key;
    guint wanted;
} Clue;

struct ArpadListMatcher {
    const ArpadEvent *event;
    GArray *wanted;      /* Wanted */
    guint *wanted_of;    /* by ArpadPlayerId: a place in `wanted` plus one, or 0 */
    GArray *clues;       /* Clue */
    ArpadMultimap by_id; /* to places in `clues`, as is the next */
    ArpadMultimap by_name;
};

static void
clear_wanted(gpointer data)
{
    const Wanted *wanted = data;

    g_free(wanted->name_key);
    arpad_listed_free(wanted->alike.first);
    arpad_listed_free(wanted->same.first);
}

static void
clear_match(gpointer data)
{
    arpad_listed_free(((ArpadListMatch *)data)->listed);
}

static void
add_clue(ArpadListMatcher *self, ArpadMultimap *map, guint64 key)
{
    const Clue clue = { key, self->wanted->len };

    arpad_multimap_add(map, arpad_hash_mix(key), self->clues->len);
    g_array_append_val(self->clues, clue);
}

/* Gives those who are wanted under the key one by one, then NULL. `cursor` starts as 0. */
static inline Wanted *
next_wanted(const ArpadListMatcher *self, const ArpadMultimap *map, guint64 key, guint *cursor)
{
    guint32 place = 0;

    while (arpad_multimap_next(map, arpad_hash_mix(key), cursor, &place)) {
        const Clue *clue = &g_array_index(self->clues, Clue, place);

        if (clue->key == key)
            return &g_array_index(self->wanted, Wanted, clue->wanted);
    }
    return NULL;
}

/* Returns the place in `wanted` plus one. `known` has those of the players so far. */
static guint
want(ArpadListMatcher *self, const ArpadPlayer *player, GHashTable *known)
{
    Wanted wanted = { player->fide_id, player->fide_id == 0 ? arpad_name_key(player->name) : NULL };
    /* No name's key has a tab. */
    char *label = wanted.id != 0 ? g_strdup_printf("\t%" G_GUINT64_FORMAT, wanted.id)
                                 : g_strdup(wanted.name_key);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(known, label));
    guint64 keys[ARPAD_LIST_MAX_KEYS];

    if (place != 0) {
        clear_wanted(&wanted);
    } else {
        if (wanted.id != 0)
            add_clue(self, &self->by_id, wanted.id);
        for (guint i = wanted.id == 0 ? arpad_list_name_get_keys(player->name, keys) : 0; i > 0;
             i--)
            add_clue(self, &self->by_name, keys[i - 1]);
        place = g_array_append_val(self->wanted, wanted)->len;
    }
    g_hash_table_insert(known, label, GUINT_TO_POINTER(place));
    g_array_index(self->wanted, Wanted, place - 1).n_players++;
    return place;
}

static void
add_find(Finds *finds, const ArpadListed *listed)
{
    if (finds->first == NULL)
        finds->first = arpad_listed_copy(listed);
    else if (finds->first->id == listed->id)
        arpad_listed_merge(finds->first, listed);
    else
        finds->several = true;
}

static void
add_namesake(Wanted *wanted, const ArpadListed *listed)
{
    add_find(&wanted->alike, listed);
    if (wanted->same.several || strchr(wanted->name_key, ',') == NULL)
        return;

    g_autofree char *key = arpad_name_key(listed->name);

    if (g_str_equal(key, wanted->name_key))
        add_find(&wanted->same, listed);
}

static const Finds *
get_finds(const Wanted *wanted)
{
    return wanted->same.first != NULL ? &wanted->same : &wanted->alike;
}

/* For each listed ID, how many of the event's players it may be. The keys are borrowed. */
static GHashTable *
count_claims(const ArpadListMatcher *self)
{
    GHashTable *claims = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (guint i = 0; i < self->wanted->len; i++) {
        const Wanted *wanted = &g_array_index(self->wanted, Wanted, i);
        const Finds *finds = get_finds(wanted);

        if (finds->first == NULL || finds->several)
            continue;

        const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(claims, &finds->first->id));

        g_hash_table_insert(claims, &finds->first->id, GUINT_TO_POINTER(count + wanted->n_players));
    }
    return claims;
}

static ArpadMatchKind
judge(const Wanted *wanted, GHashTable *claims)
{
    const Finds *finds = get_finds(wanted);

    if (finds->first == NULL)
        return ARPAD_MATCH_NONE;
    if (wanted->id != 0)
        return ARPAD_MATCH_ID;
    if (finds->several)
        return ARPAD_MATCH_AMBIGUOUS;
    return GPOINTER_TO_UINT(g_hash_table_lookup(claims, &finds->first->id)) == 1
               ? ARPAD_MATCH_NAME
               : ARPAD_MATCH_CONTESTED;
}

static ArpadDifferences
find_differences(const ArpadPlayer *player, const ArpadListed *listed)
{
    const guint year = arpad_date_year(player->birth);
    ArpadDifferences found = 0;

    if (year != 0 && listed->birth_year != 0 && year != listed->birth_year)
        found |= ARPAD_DIFFERS_BIRTH;
    if (player->fide_id != 0)
        return arpad_list_name_compare(player->name, listed->name) == ARPAD_NAMES_APART
                   ? found | ARPAD_DIFFERS_NAME
                   : found;
    if (player->federation != NULL && *listed->federation != '\0' &&
        g_ascii_strcasecmp(player->federation, listed->federation) != 0)
        found |= ARPAD_DIFFERS_FEDERATION;
    if (player->sex != ARPAD_SEX_UNKNOWN && listed->sex != ARPAD_SEX_UNKNOWN &&
        player->sex != listed->sex)
        found |= ARPAD_DIFFERS_SEX;
    return found;
}

bool
arpad_list_match_is_refuted(const ArpadListMatch *match)
{
    if (match->kind == ARPAD_MATCH_ID)
        return match->differences == (ARPAD_DIFFERS_NAME | ARPAD_DIFFERS_BIRTH);
    return (match->differences & ARPAD_DIFFERS_BIRTH) != 0 ||
           match->differences == (ARPAD_DIFFERS_FEDERATION | ARPAD_DIFFERS_SEX);
}

ArpadListMatcher *
arpad_list_matcher_new(const ArpadEvent *event)
{
    ArpadListMatcher *self = g_new0(ArpadListMatcher, 1);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    self->event = event;
    self->wanted = g_array_new(FALSE, FALSE, sizeof(Wanted));
    self->wanted_of = g_new0(guint, event->players->len);
    self->clues = g_array_new(FALSE, FALSE, sizeof(Clue));
    g_array_set_clear_func(self->wanted, clear_wanted);
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL && (player->fide_id != 0 || player->name != NULL))
            self->wanted_of[id] = want(self, player, known);
    }
    return self;
}

void
arpad_list_matcher_free(ArpadListMatcher *self)
{
    g_array_unref(self->wanted);
    g_free(self->wanted_of);
    g_array_unref(self->clues);
    arpad_multimap_clear(&self->by_id);
    arpad_multimap_clear(&self->by_name);
    g_free(self);
}

bool
arpad_list_matcher_offer(gpointer matcher, const ArpadListed *listed, GError **error)
{
    const ArpadListMatcher *self = matcher;
    guint64 keys[ARPAD_LIST_MAX_KEYS];
    const guint n_keys = self->by_name.count > 0 ? arpad_list_name_get_keys(listed->name, keys) : 0;
    guint cursor = 0;
    Wanted *wanted = next_wanted(self, &self->by_id, listed->id, &cursor);

    if (wanted != NULL)
        add_find(&wanted->alike, listed);
    for (guint i = 0; i < n_keys; i++) {
        for (cursor = 0; (wanted = next_wanted(self, &self->by_name, keys[i], &cursor)) != NULL;)
            add_namesake(wanted, listed);
    }
    return true;
}

GArray *
arpad_list_matcher_finish(ArpadListMatcher *self)
{
    g_autoptr(GArray) players = arpad_event_list_players(self->event);
    g_autoptr(GHashTable) claims = count_claims(self);
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(ArpadListMatch));

    g_array_set_clear_func(matches, clear_match);
    for (guint i = 0; i < players->len; i++) {
        ArpadListMatch match = { g_array_index(players, ArpadPlayerId, i) };
        const guint place = self->wanted_of[match.player];

        if (place == 0)
            continue;

        const Wanted *wanted = &g_array_index(self->wanted, Wanted, place - 1);

        match.kind = judge(wanted, claims);
        if (match.kind == ARPAD_MATCH_ID || match.kind == ARPAD_MATCH_NAME) {
            match.listed = arpad_listed_copy(get_finds(wanted)->first);
            match.differences =
                find_differences(arpad_event_get_player(self->event, match.player), match.listed);
        }
        g_array_append_val(matches, match);
    }
    return matches;
}
