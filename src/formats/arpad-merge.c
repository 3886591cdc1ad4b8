/* The merge as a whole, with the event's details, players and adjustments. */
#include "arpad-date-text.h"
#include "arpad-merge-ladder.h"
#include "arpad-merge-private.h"
#include "arpad-name.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

typedef struct {
    bool *taken; /* by start number */
    guint last;
} Numbers;

static ArpadPlayer *
get_player(const ArpadEvent *event, ArpadPlayerId player)
{
    return g_ptr_array_index(event->players, player);
}

/* `wanted` if it is free, else the next after the highest. */
static guint
take_number(Numbers *numbers, guint wanted)
{
    while (numbers->taken[wanted])
        wanted = numbers->last = numbers->last % ARPAD_MAX_START_NUMBER + 1;
    numbers->taken[wanted] = true;
    numbers->last = MAX(numbers->last, wanted);
    return wanted;
}

static bool
is_new(const ArpadJoin *join)
{
    return join->own == ARPAD_NO_PLAYER && join->twin == ARPAD_NO_PLAYER;
}

static bool
add_players(const ArpadMerging *merging, const ArpadJoin *joins, GError **error)
{
    const guint count = merging->file->players->len;
    g_autofree bool *taken = g_new0(bool, ARPAD_MAX_START_NUMBER + 1);
    Numbers numbers = { taken };

    for (guint i = 0; i < count; i++)
        merging->merge->new_players += is_new(&joins[i]);
    if (!arpad_check_player_count(
            arpad_event_count_players(merging->event) + merging->merge->new_players, error))
        return false;
    for (guint i = 0; i < merging->event->players->len; i++) {
        if (get_player(merging->event, i) != NULL)
            take_number(&numbers, get_player(merging->event, i)->number);
    }
    for (guint i = 0; i < count; i++) {
        merging->ids[i] = joins[i].own;
        if (!is_new(&joins[i]))
            continue;

        ArpadPlayer *player = arpad_player_copy(get_player(merging->file, i));

        player->number = take_number(&numbers, player->number);
        merging->ids[i] = arpad_event_add_player(merging->event, player);
    }
    /* A twin is an earlier player or one of the event's, so no chain of them comes round. */
    for (guint i = 0; i < count; i++) {
        for (ArpadPlayerId twin = i; merging->ids[i] == ARPAD_NO_PLAYER; twin = joins[twin].twin)
            merging->ids[i] = merging->ids[twin];
    }
    return true;
}

static void
compare_value(const ArpadMerging *merging, ArpadDifference difference, bool relied_on)
{
    if (!arpad_has(difference.offered) || arpad_same(difference.own, difference.offered))
        return;
    difference.accepted = !arpad_has(difference.own) && !relied_on;
    g_array_append_val(merging->merge->differences, difference);
}

/* By player: whether they have played. A list of players is brought in for its ratings, whoever
 * has. */
static bool *
find_rated(const ArpadMerging *merging)
{
    bool *rated = g_new0(bool, merging->event->players->len + 1);

    for (guint i = 0; merging->file->games->len > 0 && i < merging->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(merging->event, i);

        for (const ArpadSide *side = game->sides; side < game->sides + 2; side++) {
            if (side->kind == ARPAD_SIDE_LISTED && game->kind == ARPAD_GAME_PLAYED)
                rated[side->who] = true;
        }
    }
    return rated;
}

static void
compare_name(const ArpadMerging *merging, ArpadPlayerId id, const ArpadPlayer *row)
{
    const ArpadPlayer *own = get_player(merging->event, id);
    const ArpadDifference difference = { ARPAD_DIFFERENCE_NAME, .player = id, .row = row };
    g_autofree char *own_key = arpad_name_key(own->name);
    g_autofree char *key = arpad_name_key(row->name);

    if ((row->name != NULL && !g_str_equal(own_key, key)) ||
        (row->fide_id != 0 && row->fide_id != own->fide_id))
        g_array_append_val(merging->merge->differences, difference);
}

static void
take_name(ArpadPlayer *player, const ArpadPlayer *row)
{
    if (row->name != NULL) {
        g_free(player->name);
        player->name = g_strdup(row->name);
    }
    player->fide_id = row->fide_id != 0 ? row->fide_id : player->fide_id;
}

static void
compare_players(const ArpadMerging *merging, const ArpadJoin *joins)
{
    g_autofree bool *rated = find_rated(merging);

    for (guint i = 0; i < merging->file->players->len; i++) {
        const ArpadPlayerId id = merging->ids[i];
        ArpadPlayer *own = get_player(merging->event, id);
        ArpadPlayer offered = *get_player(merging->file, i);

        compare_value(merging,
                      (ArpadDifference){ ARPAD_DIFFERENCE_RATING, .player = id, .own = own->rating,
                                         .offered = offered.rating },
                      rated[id]);
        compare_value(merging,
                      (ArpadDifference){ ARPAD_DIFFERENCE_K, .player = id, .own = own->k,
                                         .offered = offered.k },
                      rated[id]);
        offered.rating = offered.k = ARPAD_NONE;
        arpad_player_fill_in(own, &offered);
        if (joins[i].own != ARPAD_NO_PLAYER)
            compare_name(merging, id, get_player(merging->file, i));
    }
}

static void
offer_text(char **text, const char *offered)
{
    if (*text == NULL)
        *text = g_strdup(offered);
}

static void
merge_details(const ArpadMerging *merging)
{
    ArpadDetails *details = &merging->event->details;
    const ArpadDetails *offered = &merging->file->details;
    const bool begun = merging->event->games->len > 0;

    if (details->start == 0 || (!begun && offered->start != 0 && offered->start < details->start))
        details->start = offered->start;
    if (arpad_merge_ladder_keeps_details(merging->event))
        return;
    offer_text(&details->name, offered->name);
    offer_text(&details->place, offered->place);
    offer_text(&details->federation, offered->federation);
    offer_text(&details->time_control, offered->time_control);
    offer_text(&details->director, offered->director);
    if (offered->end >= details->start)
        details->end = MAX(details->end, offered->end);
}

static bool
clashes(double own, double offered)
{
    return arpad_has(own) && arpad_has(offered) && own != offered;
}

/* Fills in what the player's adjustment of that day lacks. False if there is none. */
static bool
offer_adjustment(const ArpadMerging *merging, const ArpadAdjustment *offered)
{
    GArray *adjustments = merging->event->adjustments;
    ArpadAdjustment known = arpad_adjustments_get(adjustments, offered->player, offered->date);
    const char *name = get_player(merging->event, offered->player)->name;

    if (arpad_adjustment_is_empty(&known))
        return false;
    if (clashes(known.rating, offered->rating) || clashes(known.k, offered->k))
        arpad_notes_add(merging->notes, 0,
                        _("“%s” already has another adjustment on %s, which stands."),
                        name != NULL ? name : "", arpad_date_to_iso(known.date).str);

    ArpadAdjustment both = *offered;

    arpad_adjustment_update(&both, &known);
    arpad_adjustments_set(adjustments, both);
    return true;
}

static bool
merge_adjustments(const ArpadMerging *merging, GError **error)
{
    GArray *adjustments = merging->event->adjustments;
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(ArpadAdjustment));

    for (guint i = 0; i < merging->file->adjustments->len; i++) {
        ArpadAdjustment adjustment = *arpad_event_get_adjustment(merging->file, i);

        adjustment.player = merging->ids[adjustment.player];
        if (!offer_adjustment(merging, &adjustment))
            g_array_append_val(added, adjustment);
    }
    /* All at once, as inserting each would move the rest every time. */
    g_array_append_vals(adjustments, added->data, added->len);
    arpad_adjustments_sort(adjustments);
    return arpad_check_adjustment_count(adjustments->len, error);
}

ArpadMerge *
arpad_merge(ArpadEvent *event, const ArpadEvent *file, ArpadContent content, const GArray *joins,
            ArpadNotes *notes, GError **error)
{
    g_autoptr(ArpadMerge) merge = g_new0(ArpadMerge, 1);
    g_autofree ArpadPlayerId *ids = g_new0(ArpadPlayerId, file->players->len + 1);
    const ArpadMerging merging = { event, file, content, ids, notes, merge };

    merge->differences = g_array_new(FALSE, FALSE, sizeof(ArpadDifference));
    if (!add_players(&merging, (const ArpadJoin *)joins->data, error))
        return NULL;
    compare_players(&merging, (const ArpadJoin *)joins->data);
    merge_details(&merging);
    if (!arpad_merge_games(&merging, error) || !merge_adjustments(&merging, error))
        return NULL;
    return g_steal_pointer(&merge);
}

void
arpad_merge_free(ArpadMerge *merge)
{
    g_array_unref(merge->differences);
    g_free(merge);
}

void
arpad_merge_settle(const ArpadMerge *merge, ArpadEvent *event)
{
    g_autoptr(GHashTable) by_game = g_hash_table_new(NULL, NULL);
    guint kept = 0;

    for (guint i = 0; i < merge->differences->len; i++) {
        ArpadDifference *difference = &g_array_index(merge->differences, ArpadDifference, i);

        if (!difference->accepted)
            continue;
        if (difference->kind == ARPAD_DIFFERENCE_RATING)
            get_player(event, difference->player)->rating = difference->offered;
        else if (difference->kind == ARPAD_DIFFERENCE_K)
            get_player(event, difference->player)->k = difference->offered;
        else if (difference->kind == ARPAD_DIFFERENCE_NAME)
            take_name(get_player(event, difference->player), difference->row);
        else
            g_hash_table_insert(by_game, GUINT_TO_POINTER(difference->game.id), difference);
    }
    if (g_hash_table_size(by_game) == 0)
        return;
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        const ArpadDifference *difference =
            g_hash_table_lookup(by_game, GUINT_TO_POINTER(game->id));

        if (difference == NULL || difference->kind == ARPAD_DIFFERENCE_RESULT)
            g_array_index(event->games, ArpadGame, kept++) =
                difference != NULL ? difference->corrected : *game;
    }
    g_array_set_size(event->games, kept);
}
