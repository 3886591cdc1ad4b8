#include "arpad-checks-private.h"

static void
find_missing_results(ArpadChecks *checks)
{
    /* By round or date, which as a number is above every round: a place in `findings`, plus one. */
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    const bool by_round = arpad_rounds_are_binding(checks->event);

    for (guint i = 0; i < checks->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(checks->event, i);

        if (game->kind != ARPAD_GAME_PENDING)
            continue;

        const guint16 round = by_round || game->date == 0 ? game->round : 0;
        gpointer when = GUINT_TO_POINTER(round != 0 ? round : game->date);
        const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(found, when));

        if (place != 0) {
            g_array_index(checks->findings, ArpadFinding, place - 1).count++;
            continue;
        }

        ArpadFinding *finding =
            arpad_checks_add(checks, ARPAD_FINDING_MISSING_RESULTS, ARPAD_NO_PLAYER);

        finding->game = game->id;
        finding->round = round;
        g_hash_table_insert(found, when, GUINT_TO_POINTER(checks->findings->len));
    }
}

/* Findings on games stay in the event's order, as the sort is stable. */
static guint
number_to_sort_by(const ArpadEvent *event, const ArpadFinding *finding)
{
    const ArpadPlayer *player = arpad_event_get_player(event, finding->player);

    return player != NULL && finding->game == 0 ? player->number : 0;
}

static int
compare_findings(gconstpointer a, gconstpointer b, gpointer event)
{
    const ArpadFinding *first = a;
    const ArpadFinding *second = b;

    if (first->kind != second->kind)
        return (int)first->kind - (int)second->kind;
    if (first->round != second->round)
        return first->round - second->round;
    if (first->month != second->month)
        return first->month < second->month ? -1 : 1;
    return (int)number_to_sort_by(event, first) - (int)number_to_sort_by(event, second);
}

ArpadFinding *
arpad_checks_add(ArpadChecks *checks, ArpadFindingKind kind, ArpadPlayerId player)
{
    const ArpadFinding finding = { kind, player, ARPAD_NO_PLAYER, .count = 1 };

    g_array_append_val(checks->findings, finding);
    return &g_array_index(checks->findings, ArpadFinding, checks->findings->len - 1);
}

void
arpad_checks_point_at(const ArpadChecks *checks, ArpadFinding *finding, guint index)
{
    const ArpadGame *game = arpad_event_get_game(checks->event, index);

    finding->game = game->id;
    finding->round = game->round;
}

GArray *
arpad_checks_new(const ArpadRatings *ratings)
{
    const ArpadEvent *event = arpad_ratings_get_event(ratings);
    ArpadChecks checks = {
        .ratings = ratings,
        .event = event,
        .findings = g_array_new(FALSE, FALSE, sizeof(ArpadFinding)),
    };

    arpad_rounds_init(&checks.rounds, event);
    arpad_checks_find_repeats(&checks);
    find_missing_results(&checks);
    if (arpad_rounds_are_binding(event)) {
        arpad_checks_find_doubled(&checks);
        arpad_checks_find_idle(&checks);
    }
    arpad_checks_find_same_ids(&checks);
    arpad_checks_find_like_names(&checks);
    arpad_checks_find_odd_ratings(&checks);
    if (arpad_method_is_fide(event->details.rules.method))
        arpad_checks_find_odd_ks(&checks);
    arpad_checks_find_odd_months(&checks);

    arpad_rounds_clear(&checks.rounds);
    g_free(checks.originals);
    g_array_sort_with_data(checks.findings, compare_findings, (gpointer)event);
    return checks.findings;
}
