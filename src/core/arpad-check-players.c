/* One person who is listed as two players. */
#include "arpad-checks-private.h"
#include "arpad-near.h"

/* For each player, the earlier ones with a like name. One who turns out to be someone else gets
 * ARPAD_CLOSENESS_NONE. */
typedef struct {
    GArray *matches; /* ArpadNearMatch, player after player */
    guint *starts;   /* by ArpadPlayerId, and one more */
} Suspects;

static ArpadNearMatch *
first_match(const Suspects *suspects, ArpadPlayerId player)
{
    return &g_array_index(suspects->matches, ArpadNearMatch, suspects->starts[player]);
}

static void
add_pair(ArpadChecks *checks, ArpadFindingKind kind, ArpadPlayerId a, ArpadPlayerId b)
{
    const bool higher = arpad_event_get_player(checks->event, a)->number >
                        arpad_event_get_player(checks->event, b)->number;

    arpad_checks_add(checks, kind, higher ? a : b)->other = higher ? b : a;
}

static bool
differ(guint64 a, guint64 b)
{
    return a != 0 && b != 0 && a != b;
}

/* Two players with one FIDE id are reported for that. */
static bool
details_settle_it(const ArpadPlayer *a, const ArpadPlayer *b)
{
    return (a->fide_id != 0 && b->fide_id != 0) || differ(a->sex, b->sex) ||
           differ(arpad_date_year(a->birth), arpad_date_year(b->birth));
}

static void
list_suspects(Suspects *suspects, const ArpadEvent *event)
{
    g_autoptr(ArpadNear) near = arpad_near_new(event);
    GArray *matches = suspects->matches;

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        guint kept = matches->len;

        arpad_near_match_earlier(near, id, matches);
        for (guint i = kept; i < matches->len; i++) {
            const ArpadNearMatch match = g_array_index(matches, ArpadNearMatch, i);

            if (!details_settle_it(arpad_event_get_player(event, id),
                                   arpad_event_get_player(event, match.player)))
                g_array_index(matches, ArpadNearMatch, kept++) = match;
        }
        g_array_set_size(matches, kept);
        suspects->starts[id + 1] = kept;
    }
}

static void
acquit_opponents(const Suspects *suspects, const ArpadEvent *event)
{
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        const ArpadSide *sides = game->sides;
        const ArpadPlayerId later = MAX(sides[0].who, sides[1].who);

        if (!arpad_game_is_between_players(game))
            continue;
        for (ArpadNearMatch *match = first_match(suspects, later);
             match < first_match(suspects, later + 1); match++) {
            if (match->player == MIN(sides[0].who, sides[1].who))
                match->closeness = ARPAD_CLOSENESS_NONE;
        }
    }
}

/* A no-show proves nothing: it is just what a second entry of one person does. */
static guint
count_appearances(const ArpadRounds *rounds, ArpadPlayerId player)
{
    return rounds->presence[player].games - rounds->presence[player].no_shows;
}

/* Two who have more games in a round between them than one person has. */
static void
acquit_by_rounds(const Suspects *suspects, ArpadRounds *rounds)
{
    for (guint round = 1; round <= rounds->last; round++) {
        arpad_rounds_open(rounds, round);
        for (guint i = 0; i < rounds->n_present; i++) {
            const ArpadPlayerId player = rounds->present[i];
            const guint own = count_appearances(rounds, player);

            for (ArpadNearMatch *match = first_match(suspects, player);
                 own > 0 && match < first_match(suspects, player + 1); match++) {
                const guint other = count_appearances(rounds, match->player);

                if (other > 0 && own + other > rounds->usual)
                    match->closeness = ARPAD_CLOSENESS_NONE;
            }
        }
    }
}

void
arpad_checks_find_like_names(ArpadChecks *checks)
{
    const guint ids = checks->event->players->len;
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(ArpadNearMatch));
    g_autofree guint *starts = g_new0(guint, ids + 1);
    Suspects suspects = { matches, starts };

    list_suspects(&suspects, checks->event);
    if (matches->len == 0)
        return;
    acquit_opponents(&suspects, checks->event);
    acquit_by_rounds(&suspects, &checks->rounds);

    /* The closest alone, so that findings do not grow with the square of a crowd. */
    for (ArpadPlayerId id = 0; id < ids; id++) {
        const ArpadNearMatch *match = first_match(&suspects, id);
        const ArpadNearMatch *end = first_match(&suspects, id + 1);

        while (match < end && match->closeness == ARPAD_CLOSENESS_NONE)
            match++;
        if (match < end)
            add_pair(checks,
                     match->closeness == ARPAD_CLOSENESS_SAME ? ARPAD_FINDING_SAME_NAME
                                                              : ARPAD_FINDING_NEAR_NAME,
                     id, match->player);
    }
}

void
arpad_checks_find_same_ids(ArpadChecks *checks)
{
    g_autoptr(GHashTable) holders = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (ArpadPlayerId id = 0; id < checks->event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(checks->event, id);
        gpointer holder = NULL;

        if (player == NULL || player->fide_id == 0)
            continue;
        if (g_hash_table_lookup_extended(holders, &player->fide_id, NULL, &holder))
            add_pair(checks, ARPAD_FINDING_SAME_FIDE_ID, id, GPOINTER_TO_UINT(holder));
        else
            g_hash_table_insert(holders, (gpointer)&player->fide_id, GUINT_TO_POINTER(id));
    }
}
