#include "arpad-roster.h"

#include "arpad-name.h"

enum {
    /* Spellings, unlike players, have no limit, so they are forgotten when they take this much. */
    MAX_SPELLING_BYTES = 64 * 1024 * 1024,
};

typedef struct {
    ArpadSlice name; /* in `text`; first, so that a slice can look a spelling up */
    const char *key; /* in `text` too */
    ArpadPlayerId player;
    guint indexed; /* the roster's, when `player` was found */
    char text[];
} Spelling;

struct ArpadRoster {
    const ArpadEvent *event;
    guint indexed; /* the players before this one are in the next two */
    GHashTable *by_key;
    GHashTable *by_fide_id;
    GHashTable *spellings;
    gsize spelling_bytes;

    /* Apart from the others, as no file needs it. */
    guint numbered;
    GHashTable *by_number;
};

static guint
hash_slice(gconstpointer data)
{
    const ArpadSlice *slice = data;
    guint hash = 5381;

    for (gsize i = 0; i < slice->len; i++)
        hash = hash * 33 + (guchar)slice->str[i];
    return hash;
}

static gboolean
slices_equal(gconstpointer a, gconstpointer b)
{
    const ArpadSlice *first = a;
    const ArpadSlice *second = b;

    return first->len == second->len && memcmp(first->str, second->str, first->len) == 0;
}

/* Players are stored plus one, which makes an absent entry ARPAD_NO_PLAYER. */
static ArpadPlayerId
look_up(GHashTable *table, gconstpointer key)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(table, key)) - 1;
}

/* Takes the key. */
static void
enter(GHashTable *table, gpointer key, ArpadPlayerId player)
{
    if (g_hash_table_contains(table, key))
        player = ARPAD_SEVERAL_PLAYERS;
    g_hash_table_insert(table, key, GUINT_TO_POINTER(player + 1));
}

static void
catch_up(ArpadRoster *roster)
{
    for (; roster->indexed < roster->event->players->len; roster->indexed++) {
        const ArpadPlayer *player = arpad_event_get_player(roster->event, roster->indexed);

        if (player != NULL && player->name != NULL)
            enter(roster->by_key, arpad_name_key(player->name), roster->indexed);
        if (player != NULL && player->fide_id != 0)
            enter(roster->by_fide_id, g_memdup2(&player->fide_id, sizeof player->fide_id),
                  roster->indexed);
    }
}

static void
forget_spellings(ArpadRoster *roster)
{
    g_hash_table_remove_all(roster->spellings);
    roster->spelling_bytes = 0;
}

static Spelling *
add_spelling(ArpadRoster *roster, ArpadSlice name)
{
    g_autofree char *copy = g_strndup(name.str, name.len);
    g_autofree char *key = arpad_name_key(copy);
    const gsize key_size = strlen(key) + 1;
    const gsize size = sizeof(Spelling) + name.len + key_size;
    Spelling *spelling = g_malloc0(size);

    spelling->name = (ArpadSlice){ memcpy(spelling->text, name.str, name.len), name.len };
    spelling->key = memcpy(spelling->text + name.len, key, key_size);
    spelling->player = ARPAD_NO_PLAYER;
    if (roster->spelling_bytes > MAX_SPELLING_BYTES)
        forget_spellings(roster);
    roster->spelling_bytes += size;
    g_hash_table_add(roster->spellings, spelling);
    return spelling;
}

ArpadRoster *
arpad_roster_new(const ArpadEvent *event)
{
    ArpadRoster *roster = g_new0(ArpadRoster, 1);

    roster->event = event;
    roster->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->by_fide_id = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    roster->spellings = g_hash_table_new_full(hash_slice, slices_equal, g_free, NULL);
    roster->by_number = g_hash_table_new(NULL, NULL);
    return roster;
}

void
arpad_roster_free(ArpadRoster *roster)
{
    g_hash_table_unref(roster->by_key);
    g_hash_table_unref(roster->by_fide_id);
    g_hash_table_unref(roster->spellings);
    g_hash_table_unref(roster->by_number);
    g_free(roster);
}

void
arpad_roster_reset(ArpadRoster *roster)
{
    roster->indexed = roster->numbered = 0;
    g_hash_table_remove_all(roster->by_number);
    g_hash_table_remove_all(roster->by_key);
    g_hash_table_remove_all(roster->by_fide_id);
    forget_spellings(roster);
}

ArpadPlayerId
arpad_roster_find_name(ArpadRoster *roster, ArpadSlice name)
{
    Spelling *spelling = g_hash_table_lookup(roster->spellings, &name);

    if (spelling == NULL)
        spelling = add_spelling(roster, name);
    if (spelling->indexed != roster->event->players->len) {
        catch_up(roster);
        spelling->player = look_up(roster->by_key, spelling->key);
        spelling->indexed = roster->indexed;
    }
    return spelling->player;
}

ArpadPlayerId
arpad_roster_find_fide_id(ArpadRoster *roster, guint64 fide_id)
{
    catch_up(roster);
    return look_up(roster->by_fide_id, &fide_id);
}

ArpadPlayerId
arpad_roster_find_number(ArpadRoster *roster, guint number)
{
    for (; roster->numbered < roster->event->players->len; roster->numbered++) {
        const ArpadPlayer *player = arpad_event_get_player(roster->event, roster->numbered);

        if (player != NULL)
            enter(roster->by_number, GUINT_TO_POINTER(player->number), roster->numbered);
    }
    return look_up(roster->by_number, GUINT_TO_POINTER(number));
}

bool
arpad_roster_has_prefix(ArpadRoster *roster, ArpadSlice text)
{
    /* With one more letter, which is then dropped, the key keeps a space at the end. */
    g_autofree char *longer = g_strdup_printf("%.*sx", ARPAD_SLICE_ARGS(text));
    g_autofree char *prefix = arpad_name_key(longer);
    const gsize length = strlen(prefix) - 1;
    GHashTableIter iter;
    gpointer key = NULL;

    catch_up(roster);
    g_hash_table_iter_init(&iter, roster->by_key);
    while (g_hash_table_iter_next(&iter, &key, NULL)) {
        if (strncmp(key, prefix, length) == 0)
            return true;
    }
    return false;
}
