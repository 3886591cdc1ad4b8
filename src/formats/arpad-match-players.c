#include "arpad-match.h"

#include "arpad-name.h"

#include <glib/gi18n.h>

typedef struct {
    const ArpadEvent *event;
    ArpadRoster *roster;
    ArpadRoster *rows; /* of the file */
    bool *joined;      /* by the event's player */
    ArpadNotes *notes;

    /* Players plus one, by name and rating. Both are NULL until a name is not enough. */
    GHashTable *own_rated;
    GHashTable *rows_rated;
    const ArpadEvent *file;
} Matching;

static ArpadPlayerId
match_fide_id(const Matching *matching, const ArpadPlayer *player)
{
    const ArpadPlayerId match = arpad_roster_find_fide_id(matching->roster, player->fide_id);

    return match >= ARPAD_SEVERAL_PLAYERS || matching->joined[match] ? ARPAD_NO_PLAYER : match;
}

static char *
make_rated_key(const ArpadPlayer *player)
{
    g_autofree char *name = arpad_name_key(player->name);

    return g_strdup_printf("%a %s", player->rating, name);
}

static GHashTable *
index_by_rating(const ArpadEvent *event)
{
    GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);
        char *key = player != NULL && arpad_has(player->rating) ? make_rated_key(player) : NULL;

        if (key != NULL)
            g_hash_table_insert(
                index, key,
                GUINT_TO_POINTER((g_hash_table_contains(index, key) ? ARPAD_SEVERAL_PLAYERS : id) +
                                 1));
    }
    return index;
}

/* Namesakes, and the nameless, are told apart by a rating that only one of them has. */
static ArpadPlayerId
find_by_rating(Matching *matching, const ArpadPlayer *player)
{
    g_autofree char *key = make_rated_key(player);

    if (matching->own_rated == NULL) {
        matching->own_rated = index_by_rating(matching->event);
        matching->rows_rated = index_by_rating(matching->file);
    }

    const ArpadPlayerId row = GPOINTER_TO_UINT(g_hash_table_lookup(matching->rows_rated, key)) - 1;
    const ArpadPlayerId own = GPOINTER_TO_UINT(g_hash_table_lookup(matching->own_rated, key)) - 1;

    return row < ARPAD_SEVERAL_PLAYERS && own < ARPAD_SEVERAL_PLAYERS ? own : ARPAD_SEVERAL_PLAYERS;
}

static ArpadPlayerId
find_by_name(Matching *matching, const ArpadPlayer *player)
{
    if (player->name == NULL)
        return find_by_rating(matching, player);

    const ArpadSlice name = arpad_slice_of(player->name);
    const ArpadPlayerId match = arpad_roster_find_name(matching->roster, name);

    if (match == ARPAD_NO_PLAYER)
        return ARPAD_NO_PLAYER;
    if (match != ARPAD_SEVERAL_PLAYERS &&
        (matching->joined[match] ||
         arpad_roster_find_name(matching->rows, name) != ARPAD_SEVERAL_PLAYERS))
        return match;
    return find_by_rating(matching, player);
}

static ArpadPlayerId
match_name(Matching *matching, const ArpadPlayer *player)
{
    const ArpadPlayerId match = find_by_name(matching, player);

    if (match == ARPAD_SEVERAL_PLAYERS && player->name == NULL)
        arpad_notes_add(matching->notes, 0,
                        _("Number %u of this file has no name, and so counts as a new player."),
                        player->number);
    else if (match == ARPAD_SEVERAL_PLAYERS)
        arpad_notes_add(matching->notes, 0,
                        _("Several players are called “%s”, so number %u of this file counts as a "
                          "new one."),
                        player->name, player->number);
    if (match >= ARPAD_SEVERAL_PLAYERS || matching->joined[match])
        return ARPAD_NO_PLAYER;
    if (arpad_event_get_player(matching->event, match)->fide_id == 0 || player->fide_id == 0)
        return match;
    if (player->name != NULL)
        arpad_notes_add(matching->notes, 0,
                        _("“%s” has another FIDE id than the player of that name, and so counts "
                          "as a new one."),
                        player->name);
    return ARPAD_NO_PLAYER;
}

GArray *
arpad_match_players(const ArpadEvent *event, ArpadRoster *roster, const ArpadEvent *file,
                    ArpadNotes *notes)
{
    g_autoptr(ArpadRoster) rows = arpad_roster_new(file);
    g_autofree bool *joined = g_new0(bool, event->players->len + 1);
    Matching matching = { event, roster, rows, joined, notes, .file = file };
    const bool anyone = arpad_event_count_players(event) > 0;
    GArray *joins = g_array_sized_new(FALSE, FALSE, sizeof(ArpadJoin), file->players->len);

    /* All ids go first, so that a name can't take the player whom a later row's id points to. */
    for (guint i = 0; i < file->players->len; i++) {
        const ArpadJoin join = { match_fide_id(&matching, arpad_event_get_player(file, i)),
                                 ARPAD_NO_PLAYER };

        if (join.own != ARPAD_NO_PLAYER)
            joined[join.own] = true;
        g_array_append_val(joins, join);
    }
    for (guint i = 0; anyone && i < joins->len; i++) {
        ArpadJoin *join = &g_array_index(joins, ArpadJoin, i);

        if (join->own == ARPAD_NO_PLAYER)
            join->own = match_name(&matching, arpad_event_get_player(file, i));
    }
    g_clear_pointer(&matching.own_rated, g_hash_table_unref);
    g_clear_pointer(&matching.rows_rated, g_hash_table_unref);
    return joins;
}
