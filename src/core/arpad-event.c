#include "arpad-event.h"

static void
clear_outsider(gpointer data)
{
    ArpadOutsider *outsider = data;

    g_free(outsider->name);
}

static int
compare_numbers(gconstpointer a, gconstpointer b, gpointer event)
{
    const guint first = arpad_event_get_player(event, *(const ArpadPlayerId *)a)->number;
    const guint second = arpad_event_get_player(event, *(const ArpadPlayerId *)b)->number;

    return (first > second) - (first < second);
}

ArpadDetails
arpad_details_copy(const ArpadDetails *details)
{
    ArpadDetails copy = *details;

    copy.name = g_strdup(details->name);
    copy.place = g_strdup(details->place);
    copy.federation = g_strdup(details->federation);
    copy.time_control = g_strdup(details->time_control);
    copy.director = g_strdup(details->director);
    return copy;
}

void
arpad_details_clear(ArpadDetails *details)
{
    g_clear_pointer(&details->name, g_free);
    g_clear_pointer(&details->place, g_free);
    g_clear_pointer(&details->federation, g_free);
    g_clear_pointer(&details->time_control, g_free);
    g_clear_pointer(&details->director, g_free);
}

bool
arpad_details_equal(const ArpadDetails *a, const ArpadDetails *b)
{
    return g_strcmp0(a->name, b->name) == 0 && g_strcmp0(a->place, b->place) == 0 &&
           g_strcmp0(a->federation, b->federation) == 0 &&
           g_strcmp0(a->time_control, b->time_control) == 0 &&
           g_strcmp0(a->director, b->director) == 0 && a->start == b->start && a->end == b->end &&
           arpad_rules_equal(&a->rules, &b->rules);
}

ArpadEvent *
arpad_event_new(ArpadDate start)
{
    ArpadEvent *event = g_new0(ArpadEvent, 1);

    event->details.start = start;
    event->details.rules = arpad_rules_default();
    event->players = g_ptr_array_new_with_free_func((GDestroyNotify)arpad_player_free);
    event->games = g_array_new(FALSE, FALSE, sizeof(ArpadGame));
    event->outsiders = g_array_new(FALSE, FALSE, sizeof(ArpadOutsider));
    g_array_set_clear_func(event->outsiders, clear_outsider);
    event->adjustments = g_array_new(FALSE, FALSE, sizeof(ArpadAdjustment));
    return event;
}

ArpadEvent *
arpad_event_copy(const ArpadEvent *event)
{
    ArpadEvent *copy = arpad_event_new(event->details.start);

    copy->details = arpad_details_copy(&event->details);
    for (guint i = 0; i < event->players->len; i++)
        arpad_event_add_player(copy, arpad_player_copy(arpad_event_get_player(event, i)));
    for (guint i = 0; i < event->outsiders->len; i++) {
        const ArpadOutsider *outsider = &g_array_index(event->outsiders, ArpadOutsider, i);

        arpad_event_add_outsider(copy, outsider->name, outsider->rating);
    }
    g_array_append_vals(copy->games, event->games->data, event->games->len);
    g_array_append_vals(copy->adjustments, event->adjustments->data, event->adjustments->len);
    copy->last_game_id = event->last_game_id;
    return copy;
}

void
arpad_event_free(ArpadEvent *event)
{
    if (event == NULL)
        return;
    arpad_details_clear(&event->details);
    g_ptr_array_unref(event->players);
    g_array_unref(event->games);
    g_array_unref(event->outsiders);
    g_array_unref(event->adjustments);
    g_free(event);
}

ArpadPlayerId
arpad_event_add_player(ArpadEvent *event, ArpadPlayer *player)
{
    g_ptr_array_add(event->players, player);
    return event->players->len - 1;
}

ArpadSide
arpad_event_add_outsider(ArpadEvent *event, const char *name, double rating)
{
    const ArpadOutsider outsider = { g_strdup(name), rating };

    g_array_append_val(event->outsiders, outsider);
    return (ArpadSide){ .who = event->outsiders->len - 1, .kind = ARPAD_SIDE_OUTSIDE };
}

void
arpad_event_add_game(ArpadEvent *event, const ArpadGame *game)
{
    ArpadGame added = *game;

    added.id = ++event->last_game_id;
    g_array_append_val(event->games, added);
}

guint
arpad_event_count_players(const ArpadEvent *event)
{
    guint count = 0;

    for (ArpadPlayerId id = 0; id < event->players->len; id++)
        count += arpad_event_get_player(event, id) != NULL;
    return count;
}

GArray *
arpad_event_list_players(const ArpadEvent *event)
{
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(ArpadPlayerId), event->players->len);
    guint last_number = 0;
    bool in_order = true;

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player == NULL)
            continue;
        g_array_append_val(ids, id);
        in_order = in_order && player->number > last_number;
        last_number = player->number;
    }
    if (!in_order)
        g_array_sort_with_data(ids, compare_numbers, (gpointer)event);
    return ids;
}

ArpadPlayerId
arpad_event_find_number(const ArpadEvent *event, guint number)
{
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL && player->number == number)
            return id;
    }
    return ARPAD_NO_PLAYER;
}

guint
arpad_event_next_number(const ArpadEvent *event)
{
    g_autoptr(GArray) ids = arpad_event_list_players(event);
    guint highest = 0;
    guint first_free = 1;

    for (guint i = 0; i < ids->len; i++) {
        highest = arpad_event_get_player(event, g_array_index(ids, ArpadPlayerId, i))->number;
        first_free += highest == first_free;
    }
    return highest < ARPAD_MAX_START_NUMBER ? highest + 1 : first_free;
}

GArray *
arpad_event_list_seats(const ArpadEvent *event, ArpadPlayerId player)
{
    GArray *seats = g_array_new(FALSE, FALSE, sizeof(ArpadSeat));

    for (guint i = 0; i < event->games->len; i++) {
        const int side = arpad_game_side_of(arpad_event_get_game(event, i), player);

        if (side >= 0) {
            const ArpadSeat seat = { i, side };

            g_array_append_val(seats, seat);
        }
    }
    return seats;
}
