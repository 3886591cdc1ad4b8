#include "arpad-names.h"

#include "arpad-name.h"
#include "arpad-words.h"

#include <string.h>

typedef enum {
    KEY_SAME,
    KEY_SEARCH,
    KEY_SORT,
} KeyKind;

enum {
    N_KEYS = KEY_SORT + 1
};

typedef enum {
    FIT_WHOLE,
    FIT_START,
    FIT_WORD_START,
    FIT_INSIDE,
} Fit;

/* The keys of a player who had this name and number, each NULL until it is needed. */
typedef struct {
    char *name;
    guint number;
    char *keys[N_KEYS];
} Entry;

struct ArpadNames {
    const ArpadEvent *event;
    GArray *entries; /* by ArpadPlayerId */
};

static void
clear_entry(gpointer data)
{
    Entry *entry = data;

    g_clear_pointer(&entry->name, g_free);
    for (int kind = 0; kind < N_KEYS; kind++)
        g_clear_pointer(&entry->keys[kind], g_free);
}

static char *
make_key(const ArpadPlayer *player, KeyKind kind)
{
    if (kind == KEY_SORT)
        return arpad_words_sort_key(player);

    /* A nameless player is found as what the window calls them. */
    g_autofree char *name = arpad_words_player(player);

    return kind == KEY_SAME ? arpad_name_key(name) : arpad_name_search_key(name);
}

static const char *
get_key(ArpadNames *self, ArpadPlayerId id, KeyKind kind)
{
    const ArpadPlayer *player = arpad_event_get_player(self->event, id);

    if (id >= self->entries->len)
        g_array_set_size(self->entries, self->event->players->len);

    Entry *entry = &g_array_index(self->entries, Entry, id);

    if (entry->number != player->number || g_strcmp0(entry->name, player->name) != 0) {
        clear_entry(entry);
        entry->name = g_strdup(player->name);
        entry->number = player->number;
    }
    if (entry->keys[kind] == NULL)
        entry->keys[kind] = make_key(player, kind);
    return entry->keys[kind];
}

static Fit
get_fit(const char *key, const char *typed)
{
    const char *found = strstr(key, typed);

    if (found == key)
        return strcmp(key, typed) == 0 ? FIT_WHOLE : FIT_START;
    for (; found != NULL; found = strstr(found + 1, typed)) {
        if (strchr(" ,-", found[-1]) != NULL)
            return FIT_WORD_START;
    }
    return FIT_INSIDE;
}

ArpadNames *
arpad_names_new(const ArpadEvent *event)
{
    ArpadNames *self = g_new0(ArpadNames, 1);

    self->event = event;
    self->entries = g_array_new(FALSE, TRUE, sizeof(Entry));
    g_array_set_clear_func(self->entries, clear_entry);
    return self;
}

void
arpad_names_free(ArpadNames *self)
{
    g_array_unref(self->entries);
    g_free(self);
}

void
arpad_names_prepare(ArpadNames *self, ArpadPlayerId player)
{
    if (arpad_event_get_player(self->event, player) == NULL)
        return;
    get_key(self, player, KEY_SAME);
    get_key(self, player, KEY_SEARCH);
}

GArray *
arpad_names_find(ArpadNames *self, const char *name)
{
    g_autofree char *key = arpad_name_key(name);
    GArray *ids = arpad_event_list_players(self->event);
    guint kept = 0;

    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, i);

        if (strcmp(get_key(self, id, KEY_SAME), key) == 0)
            g_array_index(ids, ArpadPlayerId, kept++) = id;
    }
    return g_array_set_size(ids, kept);
}

GArray *
arpad_names_search(ArpadNames *self, const char *text)
{
    g_autofree char *key = arpad_name_search_key(text);
    g_auto(GStrv) words = g_strsplit_set(key, " ,", -1);
    GArray *ids = arpad_event_list_players(self->event);
    guint64 number = 0;
    guint kept = 0;

    if (*key == '\0')
        return ids;
    g_ascii_string_to_unsigned(key, 10, 1, ARPAD_MAX_START_NUMBER, &number, NULL);
    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, i);

        if (arpad_event_get_player(self->event, id)->number == number ||
            arpad_name_matches(get_key(self, id, KEY_SEARCH), (const char *const *)words))
            g_array_index(ids, ArpadPlayerId, kept++) = id;
    }
    return g_array_set_size(ids, kept);
}

GArray *
arpad_names_complete(ArpadNames *self, const char *text, ArpadPlayerId except, guint most)
{
    g_autoptr(GArray) found = arpad_names_search(self, text);
    g_autofree char *typed = arpad_name_search_key(text);
    GArray *best = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));

    for (Fit fit = FIT_WHOLE; fit <= FIT_INSIDE && *typed != '\0'; fit++) {
        for (guint i = 0; i < found->len && best->len < most; i++) {
            const ArpadPlayerId id = g_array_index(found, ArpadPlayerId, i);

            if (id != except && get_fit(get_key(self, id, KEY_SEARCH), typed) == fit)
                g_array_append_val(best, id);
        }
    }
    return best;
}

ArpadPlayerId
arpad_names_identify(ArpadNames *self, const char *text)
{
    g_autofree char *key = arpad_name_key(text);
    guint64 number = 0;

    if (g_ascii_string_to_unsigned(key, 10, 1, ARPAD_MAX_START_NUMBER, &number, NULL))
        return arpad_event_find_number(self->event, number);

    g_autoptr(GArray) found = arpad_names_find(self, text);

    return found->len == 1 ? g_array_index(found, ArpadPlayerId, 0) : ARPAD_NO_PLAYER;
}

char *
arpad_names_dup_unique(ArpadNames *self, ArpadPlayerId player)
{
    const ArpadPlayer *facts = arpad_event_get_player(self->event, player);

    if (facts->name != NULL && arpad_names_identify(self, facts->name) == player)
        return g_strdup(facts->name);
    return g_strdup_printf("%u", facts->number);
}

int
arpad_names_compare(ArpadNames *self, ArpadPlayerId a, ArpadPlayerId b)
{
    const bool a_nameless = arpad_event_get_player(self->event, a)->name == NULL;
    const bool b_nameless = arpad_event_get_player(self->event, b)->name == NULL;

    if (a_nameless || b_nameless)
        return a_nameless - b_nameless;

    const char *first = get_key(self, a, KEY_SORT);

    return strcmp(first, get_key(self, b, KEY_SORT));
}
