#include "arpad-doubts.h"

#include "arpad-checks.h"
#include "arpad-near.h"

typedef struct {
    const ArpadEvent *event;
    const ArpadEvent *file;
    const ArpadJoin *joins;
    bool *joined; /* by the event's player */
    GArray *doubts;
} Search;

static void
clear_doubt(gpointer data)
{
    ArpadDoubt *doubt = data;

    g_array_unref(doubt->candidates);
}

static void
add_candidate(const Search *search, ArpadPlayerId player, ArpadJoin join)
{
    guint index = 0;

    while (index < search->doubts->len &&
           g_array_index(search->doubts, ArpadDoubt, index).player != player)
        index++;
    if (index == ARPAD_MAX_DOUBTS)
        return;
    if (index == search->doubts->len) {
        const ArpadDoubt doubt = { player, g_array_new(FALSE, FALSE, sizeof join) };

        g_array_append_val(search->doubts, doubt);
    }

    GArray *candidates = g_array_index(search->doubts, ArpadDoubt, index).candidates;

    for (guint i = 0; i < candidates->len; i++) {
        if (memcmp(&g_array_index(candidates, ArpadJoin, i), &join, sizeof join) == 0)
            return;
    }
    g_array_append_val(candidates, join);
}

/* Two FIDE ids are two players, however close their names. */
static void
add_close_name(const Search *search, ArpadPlayerId player, ArpadJoin join)
{
    const guint64 fide_id = arpad_event_get_player(search->file, player)->fide_id;
    const ArpadPlayer *candidate = join.own != ARPAD_NO_PLAYER
                                       ? arpad_event_get_player(search->event, join.own)
                                       : arpad_event_get_player(search->file, join.twin);

    if (fide_id == 0 || candidate->fide_id == 0 || fide_id == candidate->fide_id)
        add_candidate(search, player, join);
}

/* The event's players who have a game in one of the file's rounds, and whom the file lacks. */
static GArray *
list_vanished(const Search *search)
{
    g_autofree bool *listed = g_memdup2(search->joined, search->event->players->len + 1);
    GArray *vanished = g_array_new(FALSE, FALSE, sizeof(ArpadPlayerId));
    bool held[ARPAD_MAX_ROUND + 1] = { false };

    for (guint i = 0; i < search->file->games->len; i++)
        held[arpad_event_get_game(search->file, i)->round] = true;
    for (guint i = 0; i < search->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(search->event, i);

        for (const ArpadSide *side = game->sides; side < game->sides + 2; side++) {
            if (game->round != 0 && held[game->round] && game->kind != ARPAD_GAME_BYE &&
                side->kind == ARPAD_SIDE_LISTED && !listed[side->who]) {
                listed[side->who] = true;
                g_array_append_val(vanished, side->who);
            }
        }
    }
    return vanished;
}

/* Where a few have gone from a tournament's file and others have come, a name was corrected. Those
 * with the same rating are the likeliest. */
static void
search_vanished(const Search *search)
{
    g_autoptr(GArray) vanished = list_vanished(search);

    if (vanished->len > ARPAD_NEAR_MOST ||
        2 * vanished->len >= arpad_event_count_players(search->event))
        return;
    for (guint i = 0; i < search->file->players->len; i++) {
        const double rating = arpad_event_get_player(search->file, i)->rating;

        if (search->joins[i].own != ARPAD_NO_PLAYER)
            continue;
        for (guint pass = 0; pass < 2; pass++) {
            for (guint j = 0; j < vanished->len; j++) {
                const ArpadPlayerId own = g_array_index(vanished, ArpadPlayerId, j);

                if (pass > 0 || arpad_event_get_player(search->event, own)->rating == rating)
                    add_candidate(search, i, (ArpadJoin){ own, ARPAD_NO_PLAYER });
            }
        }
    }
}

/* The file's new players join a list of the event's that no row has claimed, so that one search
 * finds both the same name and a close one. */
static void
search_event(const Search *search)
{
    g_autoptr(ArpadEvent) list = arpad_event_new(0);
    g_autoptr(ArpadNear) near = arpad_near_new(list);
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(ArpadNearMatch));
    const guint n_own = search->event->players->len;

    for (guint i = 0; i < n_own; i++)
        arpad_event_add_player(
            list,
            search->joined[i] ? NULL : arpad_player_copy(arpad_event_get_player(search->event, i)));
    if (arpad_event_count_players(list) == 0)
        return;
    for (guint i = 0; i < search->file->players->len; i++) {
        if (search->joins[i].own != ARPAD_NO_PLAYER)
            continue;

        const ArpadPlayerId id = arpad_event_add_player(
            list, arpad_player_copy(arpad_event_get_player(search->file, i)));

        g_array_set_size(matches, 0);
        arpad_near_match_earlier(near, id, matches);
        for (guint j = 0; j < matches->len; j++) {
            const ArpadPlayerId match = g_array_index(matches, ArpadNearMatch, j).player;

            if (match < n_own)
                add_close_name(search, i, (ArpadJoin){ match, ARPAD_NO_PLAYER });
        }
    }
}

static void
search_file(const Search *search)
{
    g_autoptr(ArpadRatings) ratings = arpad_rate(search->file);
    g_autoptr(GArray) findings = arpad_checks_new(ratings);

    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);
        const ArpadPlayerId earlier = MIN(finding->player, finding->other);
        const ArpadPlayerId later = MAX(finding->player, finding->other);

        if (finding->kind != ARPAD_FINDING_NEAR_NAME)
            continue;
        if (search->joins[later].own == ARPAD_NO_PLAYER)
            add_close_name(search, later, (ArpadJoin){ ARPAD_NO_PLAYER, earlier });
        else if (search->joins[earlier].own == ARPAD_NO_PLAYER)
            add_close_name(search, earlier, (ArpadJoin){ ARPAD_NO_PLAYER, later });
    }
}

GArray *
arpad_doubts_new(const ArpadEvent *event, const ArpadEvent *file, const GArray *joins,
                 bool by_names)
{
    g_autofree bool *joined = g_new0(bool, event->players->len + 1);
    const Search search = { event, file, (const ArpadJoin *)joins->data, joined,
                            g_array_new(FALSE, FALSE, sizeof(ArpadDoubt)) };

    g_array_set_clear_func(search.doubts, clear_doubt);
    for (guint i = 0; i < joins->len; i++) {
        if (search.joins[i].own != ARPAD_NO_PLAYER)
            joined[search.joins[i].own] = true;
    }
    search_event(&search);
    if (event->details.rules.method != ARPAD_METHOD_LADDER)
        search_vanished(&search);
    if (by_names)
        search_file(&search);
    return search.doubts;
}
