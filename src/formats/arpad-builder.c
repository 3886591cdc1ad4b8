#include "arpad-builder.h"

#include "arpad-refusal.h"

struct ArpadBuilder {
    ArpadEvent *event;
    ArpadRoster *roster;
    ArpadNotes *notes;
    ArpadClues clues;

    ArpadDate last_date;
    bool unsorted;
};

/* Games of one day that follow each other. */
typedef struct {
    ArpadDate day;
    guint start;
    guint count;
} Run;

static int
compare_runs(gconstpointer a, gconstpointer b)
{
    const ArpadDate first = ((const Run *)a)->day;
    const ArpadDate second = ((const Run *)b)->day;

    return (first > second) - (first < second);
}

/* Runs are mostly far fewer than games. GLib's sort is stable. */
static void
sort_games(ArpadEvent *event)
{
    g_autoptr(GArray) games = event->games;
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    Run run = { 0 };

    for (guint i = 0; i < games->len; i++) {
        const ArpadDate day = arpad_game_day(arpad_event_get_game(event, i), run.day);

        if (day != run.day) {
            g_array_append_val(runs, run);
            run = (Run){ day, i };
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
    builder->event = arpad_event_new(0);
    builder->roster = arpad_roster_new(builder->event);
    return builder;
}

void
arpad_builder_free(ArpadBuilder *builder)
{
    arpad_roster_free(builder->roster);
    arpad_event_free(builder->event);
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
        arpad_notes_add_unused(builder->notes, line, known, ARPAD_VALUE_RATING, rating);
    if (!offer_number(&known->k, k))
        arpad_notes_add_unused(builder->notes, line, known, ARPAD_VALUE_K, k);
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

ArpadEvent *
arpad_builder_finish(ArpadBuilder *builder)
{
    if (builder->unsorted)
        sort_games(builder->event);
    arpad_clues_look_at(&builder->clues, builder->event);
    return g_steal_pointer(&builder->event);
}
