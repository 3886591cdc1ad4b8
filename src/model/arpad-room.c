#include "arpad-room.h"

#include "arpad-refusal.h"

static const char *
refuse_another(bool (*check_count)(guint64 count, GError **error), guint count)
{
    g_autoptr(GError) error = NULL;

    return check_count(count + 1ULL, &error) ? NULL : g_intern_string(error->message);
}

const char *
arpad_refuse_player(const ArpadEvent *event)
{
    return refuse_another(arpad_check_player_count, arpad_event_count_players(event));
}

const char *
arpad_refuse_game(const ArpadEvent *event)
{
    return refuse_another(arpad_check_game_count, event->games->len);
}

const char *
arpad_refuse_adjustment(const ArpadEvent *event)
{
    return refuse_another(arpad_check_adjustment_count, event->adjustments->len);
}
