#include "arpad-seating.h"

struct ArpadSeating {
    ArpadSeat *seats; /* player after player */
    guint *ends;      /* of each player's seats, by ArpadPlayerId */
};

ArpadSeating *
arpad_seating_new(const ArpadEvent *event)
{
    ArpadSeating *seating = g_new(ArpadSeating, 1);
    guint *next = g_new0(guint, event->players->len);
    guint total = 0;

    for (guint i = 0; i < 2 * event->games->len; i++) {
        const ArpadSide *side = &arpad_event_get_game(event, i / 2)->sides[i % 2];

        if (side->kind == ARPAD_SIDE_LISTED)
            next[side->who]++;
    }
    for (guint player = 0; player < event->players->len; player++) {
        const guint count = next[player];

        next[player] = total;
        total += count;
    }
    seating->seats = g_new(ArpadSeat, total + 1);
    for (guint i = 0; i < 2 * event->games->len; i++) {
        const ArpadSide *side = &arpad_event_get_game(event, i / 2)->sides[i % 2];

        if (side->kind == ARPAD_SIDE_LISTED)
            seating->seats[next[side->who]++] = (ArpadSeat){ i / 2, i % 2 };
    }
    seating->ends = next;
    return seating;
}

void
arpad_seating_free(ArpadSeating *seating)
{
    g_free(seating->seats);
    g_free(seating->ends);
    g_free(seating);
}

ArpadSeats
arpad_seating_get(const ArpadSeating *seating, ArpadPlayerId player)
{
    const guint start = player > 0 ? seating->ends[player - 1] : 0;

    return (ArpadSeats){ seating->seats + start, seating->ends[player] - start };
}
