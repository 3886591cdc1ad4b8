#include "arpad-proposal.h"

void
arpad_clues_look_at(ArpadClues *clues, const ArpadEvent *event)
{
    for (guint i = 0; i < event->players->len && !clues->has_ratings; i++) {
        const ArpadPlayer *player = arpad_event_get_player(event, i);

        clues->has_ratings = player != NULL && arpad_has(player->rating);
    }
    for (guint i = 0; i < event->games->len && !clues->has_rounds; i++)
        clues->has_rounds = arpad_event_get_game(event, i)->round != 0;
}

void
arpad_clues_add(ArpadClues *clues, const ArpadClues *later)
{
    clues->own_rules |= later->own_rules;
    clues->is_report |= later->is_report;
    clues->is_crosstable |= later->is_crosstable;
    clues->ratings_move |= later->ratings_move;
    clues->has_ratings |= later->has_ratings;
    clues->has_rounds |= later->has_rounds;
    if (clues->pace == ARPAD_PACE_UNKNOWN)
        clues->pace = later->pace;
}

ArpadMethod
arpad_propose_method(const ArpadClues *clues)
{
    const bool tournament =
        clues->has_ratings && (clues->is_crosstable || (clues->has_rounds && !clues->ratings_move));

    if (!clues->is_report && !tournament)
        return ARPAD_METHOD_LADDER;
    if (clues->pace == ARPAD_PACE_RAPID)
        return ARPAD_METHOD_FIDE_RAPID;
    return clues->pace == ARPAD_PACE_BLITZ ? ARPAD_METHOD_FIDE_BLITZ : ARPAD_METHOD_FIDE;
}

ArpadDate
arpad_earliest_date(const ArpadEvent *event, ArpadDate fallback)
{
    ArpadDate earliest = 0;

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadDate date = arpad_event_get_game(event, i)->date;

        if (date != 0 && (earliest == 0 || date < earliest))
            earliest = date;
    }
    return earliest != 0 ? earliest : fallback;
}
