#include "arpad-ticks.h"

/* A new player's id depends on the answers about the others, so they go by their name. */
static char *
identify_player(const ArpadMerge *merge, const ArpadEvent *event, ArpadPlayerId player)
{
    if (player < event->players->len - merge->new_players)
        return g_strdup_printf("%u", player);
    return g_strconcat("new ", arpad_event_get_player(event, player)->name, NULL);
}

static char *
identify(const ArpadMerge *merge, const ArpadEvent *event, const ArpadDifference *difference)
{
    if (difference->kind == ARPAD_DIFFERENCE_GONE)
        return g_strdup_printf("%d\n%u", difference->kind, difference->game.id);
    if (difference->kind == ARPAD_DIFFERENCE_RESULT) {
        const ArpadGame offered = arpad_match_align(&difference->corrected, &difference->game);

        return g_strdup_printf("%d\n%u\n%d %d %d", difference->kind, difference->game.id,
                               offered.kind, offered.sides[0].score, offered.sides[1].score);
    }

    g_autofree char *player = identify_player(merge, event, difference->player);

    if (difference->kind == ARPAD_DIFFERENCE_NAME)
        return g_strdup_printf("%d\n%s\n%" G_GUINT64_FORMAT " %s", difference->kind, player,
                               difference->row->fide_id,
                               difference->row->name != NULL ? difference->row->name : "");
    return g_strdup_printf("%d\n%s\n%a", difference->kind, player, difference->offered);
}

ArpadTicks *
arpad_ticks_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void
arpad_ticks_free(ArpadTicks *ticks)
{
    g_hash_table_unref(ticks);
}

void
arpad_ticks_keep(ArpadTicks *ticks, const ArpadMerge *merge, const ArpadEvent *event)
{
    for (guint i = 0; i < merge->differences->len; i++) {
        const ArpadDifference *difference = &g_array_index(merge->differences, ArpadDifference, i);

        g_hash_table_insert(ticks, identify(merge, event, difference),
                            GINT_TO_POINTER(difference->accepted));
    }
}

void
arpad_ticks_restore(ArpadTicks *ticks, ArpadMerge *merge, const ArpadEvent *event)
{
    for (guint i = 0; g_hash_table_size(ticks) > 0 && i < merge->differences->len; i++) {
        ArpadDifference *difference = &g_array_index(merge->differences, ArpadDifference, i);
        g_autofree char *key = identify(merge, event, difference);
        gpointer accepted = NULL;

        if (g_hash_table_lookup_extended(ticks, key, NULL, &accepted))
            difference->accepted = GPOINTER_TO_INT(accepted);
    }
}
