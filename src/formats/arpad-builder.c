#include "arpad-builder.h"

#include "arpad-date-text.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

struct ArpadBuilder {
    ArpadEvent *event; /* its start is 0 until a file gives one */
    ArpadRoster *roster;
    ArpadNotes *notes;
    ArpadMethodClaim claim;

    GHashTable *numbers; /* the start numbers that are taken */
    guint last_number;

    GArray *sort_dates; /* by game: the ArpadDate that it is sorted by */
    ArpadDate last_sort_date;
    bool unsorted;
};

static ArpadPlayer *
get_player(const ArpadEvent *event, ArpadPlayerId player)
{
    return g_ptr_array_index(event->players, player);
}

/* `wanted` if it is free, else the next after the highest. */
static guint
take_number(ArpadBuilder *builder, guint wanted)
{
    while (wanted == 0 || !g_hash_table_add(builder->numbers, GUINT_TO_POINTER(wanted)))
        wanted = builder->last_number = builder->last_number % ARPAD_MAX_START_NUMBER + 1;
    builder->last_number = MAX(builder->last_number, wanted);
    return wanted;
}

/* A game of 0 stays behind the one before it. */
static void
add_sort_date(ArpadBuilder *builder, ArpadDate date)
{
    if (date != 0) {
        builder->unsorted |= date < builder->last_sort_date;
        builder->last_sort_date = date;
    }
    g_array_append_val(builder->sort_dates, builder->last_sort_date);
}

/* Dates that never go back keep the event's games in their order. */
static void
add_sort_dates(ArpadBuilder *builder, const ArpadEvent *event)
{
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadDate date = arpad_event_get_game(event, i)->date;

        add_sort_date(builder, i > 0 ? MAX(date, builder->last_sort_date) : date);
    }
}

static int
compare_sort_dates(gconstpointer a, gconstpointer b, gpointer data)
{
    const ArpadDate *dates = data;
    const ArpadDate first = dates[((const ArpadGame *)a)->id - 1];
    const ArpadDate second = dates[((const ArpadGame *)b)->id - 1];

    return (first > second) - (first < second);
}

static void
offer_text(char **text, const char *offered)
{
    if (*text == NULL)
        *text = g_strdup(offered);
}

/* False if the value is there already, and is another. */
static bool
offer_number(double *value, double offered)
{
    *value = arpad_or(*value, offered);
    return !arpad_has(offered) || *value == offered;
}

static void
offer_details(ArpadDetails *details, const ArpadDetails *offered)
{
    offer_text(&details->name, offered->name);
    offer_text(&details->place, offered->place);
    offer_text(&details->federation, offered->federation);
    offer_text(&details->time_control, offered->time_control);
    offer_text(&details->director, offered->director);
    if (details->start == 0)
        details->start = offered->start;
    details->end = MAX(details->end, offered->end);
}

static void
offer_player(ArpadBuilder *builder, ArpadPlayerId id, const ArpadPlayer *offered)
{
    arpad_builder_offer_rating(builder, id, offered->rating, offered->k, 0);
    arpad_player_fill_in(get_player(builder->event, id), offered);
}

/* The earlier player whom this one's name alone points to, if any. `rows` is of their own file. */
static ArpadPlayerId
match_name(ArpadBuilder *builder, const ArpadPlayer *player, ArpadRoster *rows, const bool *joined)
{
    const ArpadSlice name = arpad_slice_of(player->name);
    const ArpadPlayerId match = arpad_roster_find_name(builder->roster, name);

    if (match == ARPAD_NO_PLAYER)
        return ARPAD_NO_PLAYER;
    if (match != ARPAD_SEVERAL_PLAYERS) {
        const guint64 fide_id = get_player(builder->event, match)->fide_id;

        if (joined[match] || (fide_id != 0 && player->fide_id != 0))
            return ARPAD_NO_PLAYER;
        if (arpad_roster_find_name(rows, name) != ARPAD_SEVERAL_PLAYERS)
            return match;
    }
    arpad_notes_add(builder->notes, 0,
                    _("Several players are called “%s”, so number %u of this file counts as a "
                      "new one."),
                    player->name, player->number);
    return ARPAD_NO_PLAYER;
}

/* For each of the event's players, the earlier one who is the same, or ARPAD_NO_PLAYER. */
static ArpadPlayerId *
match_players(ArpadBuilder *builder, const ArpadEvent *event)
{
    g_autoptr(ArpadRoster) rows = arpad_roster_new(event);
    g_autofree bool *joined = g_new0(bool, builder->event->players->len + 1);
    const guint count = event->players->len;
    ArpadPlayerId *matches = g_new0(ArpadPlayerId, count + 1);

    /* All ids go first, so that a name can't take the player whom a later row's id points to. */
    for (guint i = 0; i < count; i++) {
        matches[i] = arpad_roster_find_fide_id(builder->roster, get_player(event, i)->fide_id);
        if (matches[i] >= ARPAD_SEVERAL_PLAYERS || joined[matches[i]])
            matches[i] = ARPAD_NO_PLAYER;
        else
            joined[matches[i]] = true;
    }
    for (guint i = 0; i < count; i++) {
        if (matches[i] == ARPAD_NO_PLAYER && get_player(event, i)->name != NULL)
            matches[i] = match_name(builder, get_player(event, i), rows, joined);
    }
    return matches;
}

static void
merge_games(ArpadBuilder *builder, const ArpadEvent *event, const ArpadPlayerId *matches)
{
    for (guint i = 0; i < event->games->len; i++) {
        ArpadGame game = *arpad_event_get_game(event, i);

        for (ArpadSide *side = game.sides; side < game.sides + 2; side++) {
            if (side->kind == ARPAD_SIDE_LISTED) {
                side->who = matches[side->who];
            } else if (side->kind == ARPAD_SIDE_OUTSIDE) {
                const ArpadOutsider *them = arpad_event_get_outsider(event, side);

                side->who = arpad_event_add_outsider(builder->event, them->name, them->rating).who;
            }
        }
        arpad_event_add_game(builder->event, &game);
    }
}

/* Fills in what the player's adjustment of that day lacks. False if there is none. */
static bool
offer_adjustment(ArpadBuilder *builder, const ArpadAdjustment *offered)
{
    GArray *adjustments = builder->event->adjustments;
    ArpadAdjustment known = arpad_adjustments_get(adjustments, offered->player, offered->date);
    const char *name = get_player(builder->event, offered->player)->name;

    if (arpad_adjustment_is_empty(&known))
        return false;

    const bool rating_fits = offer_number(&known.rating, offered->rating);
    const bool k_fits = offer_number(&known.k, offered->k);

    if (!rating_fits || !k_fits)
        arpad_notes_add(builder->notes, 0,
                        _("“%s” already has another adjustment on %s, which stands."),
                        name != NULL ? name : "", arpad_date_to_iso(known.date).str);
    arpad_adjustments_set(adjustments, known);
    return true;
}

static void
merge_adjustments(ArpadBuilder *builder, const ArpadEvent *event, const ArpadPlayerId *matches)
{
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(ArpadAdjustment));

    for (guint i = 0; i < event->adjustments->len; i++) {
        ArpadAdjustment adjustment = *arpad_event_get_adjustment(event, i);

        adjustment.player = matches[adjustment.player];
        if (!offer_adjustment(builder, &adjustment))
            g_array_append_val(added, adjustment);
    }
    /* All at once, as inserting each would move the rest every time. */
    g_array_append_vals(builder->event->adjustments, added->data, added->len);
    arpad_adjustments_sort(builder->event->adjustments);
}

static bool
merge_copy(ArpadBuilder *builder, const ArpadEvent *event, GError **error)
{
    g_autofree ArpadPlayerId *matches = match_players(builder, event);

    for (guint i = 0; i < event->players->len; i++) {
        const ArpadPlayer *player = get_player(event, i);

        if (matches[i] == ARPAD_NO_PLAYER)
            matches[i] = arpad_event_add_player(
                builder->event,
                arpad_player_new(take_number(builder, player->number), NULL, ARPAD_NONE));
        offer_player(builder, matches[i], player);
    }
    arpad_roster_reset(builder->roster);
    if (!arpad_check_player_count(builder->event->players->len, error) ||
        !arpad_builder_check_room(builder, event->games->len, error))
        return false;
    merge_games(builder, event, matches);
    offer_details(&builder->event->details, &event->details);
    merge_adjustments(builder, event, matches);
    return arpad_check_adjustment_count(builder->event->adjustments->len, error);
}

/* Takes the event in place of the one so far. */
static void
adopt(ArpadBuilder *builder, ArpadEvent *event)
{
    g_clear_pointer(&builder->roster, arpad_roster_free);
    arpad_event_free(builder->event);
    builder->event = event;
    builder->roster = arpad_roster_new(event);
    for (guint i = 0; i < event->players->len; i++)
        take_number(builder, get_player(event, i)->number);
}

ArpadMethod
arpad_propose_method(const ArpadEvent *event)
{
    bool rounds = false;
    bool ratings = false;

    for (guint i = 0; i < event->players->len && !ratings; i++)
        ratings = get_player(event, i) != NULL && arpad_has(get_player(event, i)->rating);
    for (guint i = 0; i < event->games->len && ratings && !rounds; i++)
        rounds = arpad_event_get_game(event, i)->round != 0;
    return rounds ? ARPAD_METHOD_FIDE : ARPAD_METHOD_LADDER;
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

ArpadBuilder *
arpad_builder_new(void)
{
    ArpadBuilder *builder = g_new0(ArpadBuilder, 1);

    builder->notes = arpad_notes_new();
    builder->numbers = g_hash_table_new(NULL, NULL);
    builder->sort_dates = g_array_new(FALSE, FALSE, sizeof(ArpadDate));
    adopt(builder, arpad_event_new(0));
    return builder;
}

void
arpad_builder_free(ArpadBuilder *builder)
{
    arpad_roster_free(builder->roster);
    arpad_event_free(builder->event);
    arpad_notes_free(builder->notes);
    g_hash_table_unref(builder->numbers);
    g_array_unref(builder->sort_dates);
    g_free(builder);
}

ArpadNotes *
arpad_builder_get_notes(const ArpadBuilder *builder)
{
    return builder->notes;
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

    if (!arpad_check_name(tidy, error) ||
        !arpad_check_player_count(builder->event->players->len + 1, error))
        return false;
    *player = arpad_event_add_player(builder->event,
                                     arpad_player_new(take_number(builder, 0), tidy, ARPAD_NONE));
    return true;
}

void
arpad_builder_offer_rating(ArpadBuilder *builder, ArpadPlayerId player, double rating, double k,
                           guint line)
{
    ArpadPlayer *known = get_player(builder->event, player);
    const char *name = known->name != NULL ? known->name : "";

    if (!offer_number(&known->rating, rating))
        arpad_notes_add(builder->notes, line,
                        _("“%s” already has the rating %g, so %g is not used."), name,
                        known->rating, rating);
    if (!offer_number(&known->k, k))
        arpad_notes_add(builder->notes, line, _("“%s” already has K %g, so %g is not used."), name,
                        known->k, k);
}

bool
arpad_builder_check_room(const ArpadBuilder *builder, guint games, GError **error)
{
    return arpad_check_game_count((guint64)builder->event->games->len + games, error);
}

bool
arpad_builder_add_game(ArpadBuilder *builder, const ArpadGame *game, GError **error)
{
    if (!arpad_check_game(game, error) || !arpad_builder_check_room(builder, 1, error))
        return false;
    arpad_event_add_game(builder->event, game);
    add_sort_date(builder, game->date);
    return true;
}

bool
arpad_builder_merge(ArpadBuilder *builder, ArpadEvent *event, ArpadMethodClaim claim,
                    GError **error)
{
    g_autoptr(ArpadEvent) taken = event;

    add_sort_dates(builder, event);
    if (builder->claim == ARPAD_CLAIM_NONE && builder->event->players->len == 0)
        adopt(builder, g_steal_pointer(&taken));
    else if (!merge_copy(builder, event, error))
        return false;
    if (claim > builder->claim) {
        builder->event->details.rules = event->details.rules;
        builder->claim = claim;
    }
    return true;
}

ArpadEvent *
arpad_builder_finish(ArpadBuilder *builder, ArpadDate today)
{
    ArpadEvent *event = g_steal_pointer(&builder->event);

    /* GLib's sort is stable. */
    if (builder->unsorted)
        g_array_sort_with_data(event->games, compare_sort_dates, builder->sort_dates->data);
    if (event->details.start == 0)
        event->details.start = arpad_earliest_date(event, today);
    if (builder->claim == ARPAD_CLAIM_NONE)
        event->details.rules.method = arpad_propose_method(event);
    return event;
}
