#include "arpad-builder.h"

#include "arpad-refusal.h"

#include <glib/gi18n.h>

typedef struct {
    guint game;
    gint32 time;
} Timed;

struct ArpadBuilder {
    ArpadEvent *event;
    ArpadRoster *roster;
    ArpadNotes *notes;
    ArpadClues clues;

    ArpadDate last_date;
    bool unsorted;
    GArray *times; /* Timed, by rising game */
};

/* Games of one day and time that follow each other. */
typedef struct {
    ArpadDate day;
    guint start;
    guint count;
    gint32 time;
} Run;

static int
compare_runs(gconstpointer a, gconstpointer b)
{
    const Run *first = a;
    const Run *second = b;

    if (first->day != second->day)
        return first->day > second->day ? 1 : -1;
    return (first->time > second->time) - (first->time < second->time);
}

/* Whether a game is earlier than the one before it on its day. Rounds that rise outrank the times,
 * which in a broadcast are those at which the boards were set up. */
static bool
is_mistimed(const ArpadBuilder *builder)
{
    g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL); /* Timed by day */
    const Timed *before = NULL;
    ArpadDate day = 0;

    for (guint i = 0; i < builder->times->len; i++) {
        const Timed *timed = &g_array_index(builder->times, Timed, i);
        const ArpadGame *game = arpad_event_get_game(builder->event, timed->game);

        if (game->date != day) {
            g_hash_table_insert(latest, GUINT_TO_POINTER(day), (gpointer)before);
            day = game->date;
            before = g_hash_table_lookup(latest, GUINT_TO_POINTER(day));
        }
        if (before != NULL && timed->time < before->time &&
            (game->round == 0 ||
             game->round < arpad_event_get_game(builder->event, before->game)->round))
            return true;
        before = timed;
    }
    return false;
}

/* Runs are mostly far fewer than games. GLib's sort is stable. */
static void
sort_games(ArpadEvent *event, const GArray *times)
{
    g_autoptr(GArray) games = event->games;
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    Run run = { 0 };

    for (guint i = 0, next = 0; i < games->len; i++) {
        const ArpadDate day = arpad_game_day(arpad_event_get_game(event, i), run.day);
        gint32 time = day == run.day ? run.time : G_MININT32;

        if (next < times->len && g_array_index(times, Timed, next).game == i)
            time = g_array_index(times, Timed, next++).time;
        if (day != run.day || time != run.time) {
            g_array_append_val(runs, run);
            run = (Run){ day, i, .time = time };
        }
        run.count++;
    }
    g_array_append_val(runs, run);
    g_array_sort(runs, compare_runs);

    event->games = g_array_sized_new(FALSE, FALSE, sizeof(ArpadGame), games->len);
    for (guint i = 0; i < runs->len; i++) {
        run = g_array_index(runs, Run, i);
        g_array_append_vals(event->games, &g_array_index(games, ArpadGame, run.start), run.count);
    }
}

/* False if the value is there already, and is another. */
static bool
offer_number(double *value, double offered)
{
    *value = arpad_or(*value, offered);
    return !arpad_has(offered) || *value == offered;
}

ArpadBuilder *
arpad_builder_new(ArpadNotes *notes)
{
    ArpadBuilder *builder = g_new0(ArpadBuilder, 1);

    builder->notes = notes;
    builder->times = g_array_new(FALSE, FALSE, sizeof(Timed));
    builder->event = arpad_event_new(0);
    builder->roster = arpad_roster_new(builder->event);
    return builder;
}

void
arpad_builder_free(ArpadBuilder *builder)
{
    arpad_roster_free(builder->roster);
    arpad_event_free(builder->event);
    g_array_unref(builder->times);
    g_free(builder);
}

ArpadNotes *
arpad_builder_get_notes(const ArpadBuilder *builder)
{
    return builder->notes;
}

ArpadEvent *
arpad_builder_get_event(const ArpadBuilder *builder)
{
    return builder->event;
}

ArpadClues *
arpad_builder_get_clues(ArpadBuilder *builder)
{
    return &builder->clues;
}

ArpadRoster *
arpad_builder_get_roster(const ArpadBuilder *builder)
{
    return builder->roster;
}

bool
arpad_builder_add_player(ArpadBuilder *builder, ArpadSlice name, ArpadPlayerId *player,
                         GError **error)
{
    g_autofree char *tidy = arpad_slice_tidy(name);
    const guint number = builder->event->players->len + 1;

    if (!arpad_check_name(tidy, error) || !arpad_check_player_count(number, error))
        return false;
    *player = arpad_event_add_player(builder->event, arpad_player_new(number, tidy, ARPAD_NONE));
    return true;
}

void
arpad_builder_offer_rating(ArpadBuilder *builder, ArpadPlayerId player, double rating, double k,
                           guint line)
{
    ArpadPlayer *known = g_ptr_array_index(builder->event->players, player);

    if (!offer_number(&known->rating, rating))
        arpad_notes_add_unused(builder->notes, line, known, ARPAD_PLAYER_RATING, rating);
    if (!offer_number(&known->k, k))
        arpad_notes_add_unused(builder->notes, line, known, ARPAD_PLAYER_K, k);
}

bool
arpad_builder_add_game(ArpadBuilder *builder, const ArpadGame *game, GError **error)
{
    if (!arpad_check_game(game, error) ||
        !arpad_check_game_count(builder->event->games->len + 1, error))
        return false;
    arpad_event_add_game(builder->event, game);
    builder->unsorted |= game->date != 0 && game->date < builder->last_date;
    builder->last_date = arpad_game_day(game, builder->last_date);
    return true;
}

void
arpad_builder_time_game(ArpadBuilder *builder, gint32 time)
{
    const Timed timed = { builder->event->games->len - 1, time };

    if (arpad_event_get_game(builder->event, timed.game)->date != 0)
        g_array_append_val(builder->times, timed);
}

ArpadEvent *
arpad_builder_finish(ArpadBuilder *builder)
{
    if (is_mistimed(builder))
        arpad_notes_add(builder->notes, 0,
                        _("The games of each day are put in the order of their times."));
    else
        g_array_set_size(builder->times, 0);
    if (builder->unsorted || builder->times->len > 0)
        sort_games(builder->event, builder->times);
    arpad_clues_look_at(&builder->clues, builder->event);
    return g_steal_pointer(&builder->event);
}
