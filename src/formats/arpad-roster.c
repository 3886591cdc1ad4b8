#include "arpad-roster.h"

#include "arpad-memo.h"
#include "arpad-name.h"

typedef struct {
    ArpadPlayerId player;
    guint indexed; /* the roster's, when `player` was found */
    char key[];
} Spelling;

struct ArpadRoster {
    const ArpadEvent *event;
    guint indexed; /* the players before this one are in the next two */
    GHashTable *by_key;
    GHashTable *by_fide_id;
    ArpadMemo *spellings;

    /* Apart from the others, as no file needs it. */
    guint numbered;
    GHashTable *by_number;
};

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

void
arpad_roster_prepare(ArpadRoster *roster, ArpadPlayerId until)
{
    for (; roster->indexed < until; roster->indexed++) {
        const ArpadPlayer *player = arpad_event_get_player(roster->event, roster->indexed);

        if (player != NULL && player->name != NULL)
            enter(roster->by_key, arpad_name_key(player->name), roster->indexed);
        if (player != NULL && player->fide_id != 0)
            enter(roster->by_fide_id, g_memdup2(&player->fide_id, sizeof player->fide_id),
                  roster->indexed);
    }
}

static void
catch_up(ArpadRoster *roster)
{
    arpad_roster_prepare(roster, roster->event->players->len);
}

static Spelling *
add_spelling(ArpadRoster *roster, ArpadSlice name)
{
    g_autofree char *key = arpad_slice_key(name);
    const gsize key_size = strlen(key) + 1;
    Spelling *spelling = arpad_memo_add(roster->spellings, name, sizeof(Spelling) + key_size);

    *spelling = (Spelling){ ARPAD_NO_PLAYER };
    memcpy(spelling->key, key, key_size);
    return spelling;
}

ArpadRoster *
arpad_roster_new(const ArpadEvent *event)
{
    ArpadRoster *roster = g_new0(ArpadRoster, 1);

    roster->event = event;
    roster->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    roster->by_fide_id = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    roster->spellings = arpad_memo_new();
    roster->by_number = g_hash_table_new(NULL, NULL);
    return roster;
}

void
arpad_roster_free(ArpadRoster *roster)
{
    g_hash_table_unref(roster->by_key);
    g_hash_table_unref(roster->by_fide_id);
    arpad_memo_free(roster->spellings);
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
    arpad_memo_forget(roster->spellings);
}

ArpadPlayerId
arpad_roster_find_name(ArpadRoster *roster, ArpadSlice name)
{
    Spelling *spelling = arpad_memo_find(roster->spellings, name);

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
