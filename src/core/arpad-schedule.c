#include "arpad-schedule.h"

static bool
share_a_player(const ArpadGame *a, const ArpadGame *b)
{
    for (int side = 0; side < 2; side++) {
        if (a->sides[side].kind == ARPAD_SIDE_LISTED &&
            arpad_game_side_of(b, a->sides[side].who) >= 0)
            return true;
    }
    return false;
}

guint16
arpad_schedule_free_round(const ArpadEvent *event, const ArpadGame *game)
{
    bool taken[ARPAD_MAX_ROUND + 1] = { false };

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *other = arpad_event_get_game(event, i);

        if (other->id != game->id && share_a_player(game, other))
            taken[other->round] = true;
    }
    for (guint round = 1; round <= ARPAD_MAX_ROUND; round++) {
        if (!taken[round])
            return round;
    }
    return 0;
}

guint
arpad_schedule_position(const ArpadEvent *event, const ArpadGame *game)
{
    const guint wanted = game->date != 0 ? game->date : game->round;
    guint position = event->games->len;

    /* A game without a date or round stays behind the one before it. */
    for (guint i = event->games->len; wanted != 0 && i-- > 0;) {
        const ArpadGame *other = arpad_event_get_game(event, i);
        const guint when = game->date != 0 ? other->date : other->round;

        if (when > wanted)
            position = i;
        else if (when != 0)
            break;
    }
    return position;
}
