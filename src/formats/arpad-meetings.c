#include "arpad-meetings.h"

static int
compare(guint64 a, guint64 b)
{
    return (a > b) - (a < b);
}

static int
compare_dates(gconstpointer a, gconstpointer b)
{
    const ArpadMeeting *first = a;
    const ArpadMeeting *second = b;

    return first->date != second->date ? compare(first->date, second->date)
                                       : compare(first->index, second->index);
}

static int
compare_pairings(gconstpointer a, gconstpointer b)
{
    const ArpadMeeting *first = a;
    const ArpadMeeting *second = b;

    if (first->round != second->round)
        return compare(first->round, second->round);
    return first->pair != second->pair ? compare(first->pair, second->pair) : compare_dates(a, b);
}

static bool
is_meeting(const ArpadGame *game)
{
    return game->round != 0 && game->date != 0 && game->kind != ARPAD_GAME_PENDING;
}

static void
add(GArray *meetings, const ArpadEvent *event, const ArpadGame *game, guint index)
{
    const ArpadMeeting meeting = { arpad_match_get_pair(event, game), game->round, game->date,
                                   index };

    g_array_append_val(meetings, meeting);
}

GArray *
arpad_meetings_list_theirs(const ArpadMatching *matching)
{
    GArray *meetings = g_array_new(FALSE, FALSE, sizeof(ArpadMeeting));
    bool has_unmatched = false;

    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *game = arpad_matching_get_game(matching, i);

        if (!is_meeting(game))
            continue;
        add(meetings, matching->event, game, i);
        has_unmatched |= matching->matches[i] == ARPAD_NO_MATCH;
    }
    if (!has_unmatched)
        g_array_set_size(meetings, 0);
    g_array_sort(meetings, compare_dates);
    return meetings;
}

guint
arpad_meetings_end_tournament(const GArray *theirs, guint start)
{
    g_autoptr(GHashTable) entered = g_hash_table_new(NULL, NULL); /* a side's day of round 1 */
    guint day_start = start;

    for (guint i = start; i < theirs->len; i++) {
        const ArpadMeeting *meeting = &g_array_index(theirs, ArpadMeeting, i);
        const guint32 sides[] = { meeting->pair >> 32, (guint32)meeting->pair };

        if (meeting->date != g_array_index(theirs, ArpadMeeting, day_start).date)
            day_start = i;
        for (int side = 0; meeting->round == 1 && side < 2; side++) {
            gpointer who = GUINT_TO_POINTER(sides[side]);
            const ArpadDate day = GPOINTER_TO_UINT(g_hash_table_lookup(entered, who));

            if (day != 0 && day != meeting->date && sides[side] != ARPAD_MATCH_NOBODY)
                return day_start;
            g_hash_table_insert(entered, who, GUINT_TO_POINTER(meeting->date));
        }
    }
    return theirs->len;
}

/* The others are left out so that a small file costs a long ladder little sorting. */
GArray *
arpad_meetings_list_own(const ArpadMatching *matching)
{
    const ArpadEvent *event = matching->event;
    GArray *meetings = g_array_new(FALSE, FALSE, sizeof(ArpadMeeting));
    g_autofree bool *in_file = g_new0(bool, event->players->len + 1);

    for (guint i = 0; i < 2 * matching->games->len; i++) {
        const ArpadSide *side = &arpad_matching_get_game(matching, i / 2)->sides[i % 2];

        if (side->kind == ARPAD_SIDE_LISTED)
            in_file[side->who] = true;
    }
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);
        bool wanted = is_meeting(game);

        for (const ArpadSide *side = game->sides; wanted && side < game->sides + 2; side++)
            wanted = side->kind != ARPAD_SIDE_LISTED || in_file[side->who];
        if (wanted)
            add(meetings, event, game, i);
    }
    g_array_sort(meetings, compare_pairings);
    return meetings;
}

void
arpad_meetings_sort_by_pairing(ArpadMeeting *meetings, guint count)
{
    qsort(meetings, count, sizeof *meetings, compare_pairings);
}

const ArpadMeeting *
arpad_meetings_find(const GArray *meetings, const ArpadMeeting *pairing, ArpadDate day, int step)
{
    const ArpadMeeting wanted = { pairing->pair, pairing->round, day, 0 };
    gint64 place = 0;

    for (gint64 end = meetings->len; place < end;) {
        const gint64 middle = (place + end) / 2;

        if (compare_pairings(&g_array_index(meetings, ArpadMeeting, middle), &wanted) < 0)
            place = middle + 1;
        else
            end = middle;
    }
    place += step;
    if (place < 0 || place >= meetings->len)
        return NULL;

    const ArpadMeeting *found = &g_array_index(meetings, ArpadMeeting, place);

    return arpad_meetings_share_pairing(found, pairing) ? found : NULL;
}

GArray *
arpad_meetings_list_first_rounds(const ArpadMatching *matching)
{
    const GArray *const sides[] = { matching->event->games, matching->games };
    GArray *days = g_array_new(FALSE, FALSE, sizeof(ArpadMeeting));
    ArpadMeeting day = { 0 };

    for (int side = 0; side < 2; side++) {
        for (guint i = 0; i < sides[side]->len; i++) {
            const ArpadGame *game = &g_array_index(sides[side], ArpadGame, i);

            if (game->round == 1 && game->date != day.date) {
                day.date = game->date;
                g_array_append_val(days, day);
            }
        }
    }
    g_array_sort(days, compare_dates);
    return days;
}

ArpadDate
arpad_meetings_find_day(const GArray *first_rounds, ArpadDate day)
{
    const ArpadMeeting *found =
        arpad_meetings_find(first_rounds, &(ArpadMeeting){ 0 }, day + 1, -1);

    return found != NULL ? found->date : 0;
}
