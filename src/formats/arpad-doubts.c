#include "arpad-doubts.h"

#include "arpad-checks.h"
#include "arpad-merge-ladder.h"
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
    g_array_append_vals(candidates, &join, candidates->len < ARPAD_NEAR_MOST);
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

/* A round and one of the event's players, within the 32 bits of a pointer. */
static gpointer
make_seat(guint round, ArpadPlayerId player)
{
    return GUINT_TO_POINTER(player * (ARPAD_MAX_ROUND + 1) + round);
}

static bool
is_a_round_of_two(const ArpadGame *game)
{
    return game->round != 0 && arpad_game_is_between_players(game);
}

/* A name may have been corrected where a new player has the opponent, in the same round, of one
 * whom the file lacks. */
static void
search_seats(const Search *search)
{
    g_autoptr(GHashTable) vacated = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < search->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(search->event, i);

        for (int side = 0; side < 2 && is_a_round_of_two(game); side++) {
            if (!search->joined[game->sides[side].who] && search->joined[game->sides[!side].who])
                g_hash_table_insert(vacated, make_seat(game->round, game->sides[!side].who),
                                    GUINT_TO_POINTER(game->sides[side].who));
        }
    }
    for (guint i = 0; i < search->file->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(search->file, i);

        for (int side = 0; side < 2 && is_a_round_of_two(game); side++) {
            const ArpadPlayerId player = game->sides[side].who;
            const ArpadPlayerId opponent = search->joins[game->sides[!side].who].own;
            gpointer own = NULL;

            if (search->joins[player].own == ARPAD_NO_PLAYER && opponent != ARPAD_NO_PLAYER &&
                g_hash_table_lookup_extended(vacated, make_seat(game->round, opponent), NULL, &own))
                add_candidate(search, player,
                              (ArpadJoin){ GPOINTER_TO_UINT(own), ARPAD_NO_PLAYER });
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
    if (!arpad_merge_is_into_ladder(event))
        search_seats(&search);
    if (by_names)
        search_file(&search);
    return search.doubts;
}
