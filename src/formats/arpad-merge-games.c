/* The games' part of a merge. */
#include "arpad-merge-ladder.h"
#include "arpad-merge-private.h"
#include "arpad-refusal.h"
#include "arpad-schedule.h"

#include <glib/gi18n.h>

/* The days that one of the file's rounds spans. */
typedef struct {
    bool held;
    bool has_bye;
    ArpadDate first;
    ArpadDate last;
} Round;

enum {
    BY_ROUND = 1,
    BY_DATE = 2,
};

/* What becomes of one of the event's games. */
typedef enum __attribute__((packed)) {
    UNMATCHED,
    MATCHED,
    MOVED, /* it is among those to insert */
} Fate;

/* The file's games, with the event's sides and no ids. */
static GArray *
translate(const ArpadMerging *merging, GError **error)
{
    g_autoptr(GArray) games = g_array_copy(merging->file->games);

    for (guint i = 0; i < games->len; i++) {
        ArpadGame *game = &g_array_index(games, ArpadGame, i);

        game->id = 0;
        for (ArpadSide *side = game->sides; side < game->sides + 2; side++) {
            if (side->kind == ARPAD_SIDE_LISTED) {
                side->who = merging->ids[side->who];
            } else if (side->kind == ARPAD_SIDE_OUTSIDE) {
                const ArpadOutsider *them = arpad_event_get_outsider(merging->file, side);

                side->who = arpad_event_add_outsider(merging->event, them->name, them->rating).who;
            }
        }
        if (!arpad_check_game(game, error))
            return NULL;
    }
    return g_steal_pointer(&games);
}

/* The event's game with the other's result. Only what it lacks is taken besides. */
static ArpadGame
take_result(const ArpadGame *own, const ArpadGame *offered)
{
    const ArpadGame aligned = arpad_match_align(offered, own);
    const bool takes_order =
        offered->kind == ARPAD_GAME_BYE || (offered->colours_known && !own->colours_known);
    ArpadGame game = *own;

    game.kind = aligned.kind;
    game.sides[0].score = aligned.sides[0].score;
    game.sides[1].score = aligned.sides[1].score;
    if (game.pace == ARPAD_PACE_UNKNOWN)
        game.pace = offered->pace;
    if (takes_order) {
        if (!arpad_game_equal(&aligned, offered))
            arpad_game_swap_sides(&game);
        game.colours_known = offered->colours_known;
    }
    return game;
}

static bool
has_other_result(const ArpadGame *own, const ArpadGame *offered)
{
    const ArpadGame aligned = arpad_match_align(offered, own);

    return offered->kind != ARPAD_GAME_PENDING &&
           (aligned.kind != own->kind || aligned.sides[0].score != own->sides[0].score ||
            aligned.sides[1].score != own->sides[1].score);
}

static Fate
fill_in(const ArpadMerging *merging, ArpadGame *own, const ArpadGame *offered)
{
    const bool moves = arpad_merge_ladder_moves(merging->event, own, offered);

    merging->merge->filled_games++;
    *own = take_result(own, offered);
    own->date = arpad_game_day(offered, own->date);
    return moves ? MOVED : MATCHED;
}

static Fate
compare_game(const ArpadMerging *merging, ArpadGame *own, const ArpadGame *offered)
{
    const bool differs = has_other_result(own, offered);

    if (differs && own->kind == ARPAD_GAME_PENDING)
        return fill_in(merging, own, offered);
    if (differs) {
        const ArpadDifference difference = { ARPAD_DIFFERENCE_RESULT, .game = *own,
                                             .corrected = take_result(own, offered) };

        g_array_append_val(merging->merge->differences, difference);
    }
    merging->merge->known_games++;
    return MATCHED;
}

static void
list_gone(const ArpadMerging *merging, const Fate *fates)
{
    g_autofree Round *rounds = g_new0(Round, ARPAD_MAX_ROUND + 1);
    const bool lists_byes = merging->content == ARPAD_CONTENT_TRF ||
                            merging->content == ARPAD_CONTENT_CROSSTABLE ||
                            merging->content == ARPAD_CONTENT_EVENT_FILE;

    for (guint i = 0; i < merging->file->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(merging->file, i);
        Round *round = &rounds[game->round];

        round->first = round->held ? MIN(round->first, game->date) : game->date;
        round->last = MAX(round->last, game->date);
        round->held = game->round != 0;
        round->has_bye |= game->kind == ARPAD_GAME_BYE;
    }
    for (guint i = 0; i < merging->event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(merging->event, i);
        const Round *round = &rounds[game->round];

        if (fates[i] != UNMATCHED || !round->held ||
            arpad_merge_ladder_is_apart(merging->event, game, round->first, round->last) ||
            (game->kind == ARPAD_GAME_BYE && !lists_byes && !round->has_bye))
            continue;

        const ArpadDifference difference = { ARPAD_DIFFERENCE_GONE, .game = *game };

        g_array_append_val(merging->merge->differences, difference);
    }
}

static void
remove_moved(ArpadEvent *event, const Fate *fates)
{
    guint kept = 0;

    for (guint i = 0; i < event->games->len; i++) {
        if (fates[i] != MOVED)
            g_array_index(event->games, ArpadGame, kept++) = *arpad_event_get_game(event, i);
    }
    g_array_set_size(event->games, kept);
}

/* The first file's games keep their own order. */
static void
insert(ArpadEvent *event, GArray *games)
{
    for (guint i = 0; i < games->len; i++) {
        if (g_array_index(games, ArpadGame, i).id == 0)
            g_array_index(games, ArpadGame, i).id = ++event->last_game_id;
    }
    if (event->games->len == 0 || games->len == 0) {
        g_array_append_vals(event->games, games->data, games->len);
        return;
    }

    g_auto(ArpadSplice) splice =
        arpad_schedule_insert(event, (const ArpadGame *)games->data, games->len);

    if (splice.n_removed > 0)
        g_array_remove_range(event->games, splice.position, splice.n_removed);
    g_array_insert_vals(event->games, splice.position, splice.games->data, splice.games->len);
}

static guint
get_bearings(const ArpadGame *game)
{
    return (game->round != 0 ? BY_ROUND : 0) | (game->date != 0 ? BY_DATE : 0);
}

/* `added` are the games to insert. */
static void
note_uncompared(const ArpadMerging *merging, const GArray *added, const Fate *fates)
{
    bool uncompared[BY_ROUND + BY_DATE + 1] = { false }; /* by a new game's bearings */
    guint count = 0;

    for (guint i = 0; i < merging->event->games->len; i++) {
        const guint own = get_bearings(arpad_event_get_game(merging->event, i));

        for (guint bearings = 0; fates[i] == UNMATCHED && bearings < sizeof uncompared; bearings++)
            uncompared[bearings] |= (bearings & own) == 0;
    }
    for (guint i = 0; i < added->len; i++)
        count += uncompared[get_bearings(&g_array_index(added, ArpadGame, i))];
    if (count > 0)
        arpad_notes_add(merging->notes, 0,
                        ngettext("%u game is added even if it is there already: a round or a date "
                                 "to compare by is missing.",
                                 "%u games are added even if they are there already: a round or a "
                                 "date to compare by is missing.",
                                 count),
                        count);
}

static void
note_other_days(const ArpadMerging *merging, guint count)
{
    if (count > 0)
        arpad_notes_add(merging->notes, 0,
                        ngettext("%u game has another date, but is not added: its pair has a game "
                                 "in that round already.",
                                 "%u games have other dates, but are not added: their pairs have a "
                                 "game in that round already.",
                                 count),
                        count);
}

bool
arpad_merge_games(const ArpadMerging *merging, GError **error)
{
    ArpadEvent *event = merging->event;
    g_autoptr(GArray) games = translate(merging, error);

    if (games == NULL)
        return false;

    g_autofree guint *matches = arpad_match_games(event, games, merging->content, merging->notes);
    g_autofree Fate *fates = g_new0(Fate, event->games->len + 1);
    guint to_insert = 0;
    guint other_days = 0;

    for (guint i = 0; i < games->len; i++) {
        ArpadGame game = g_array_index(games, ArpadGame, i);

        if (matches[i] == ARPAD_NO_MATCH) {
            merging->merge->new_games++;
        } else {
            ArpadGame *own = &g_array_index(event->games, ArpadGame, matches[i]);

            fates[matches[i]] = compare_game(merging, own, &game);
            other_days += game.date != 0 && own->date != 0 && game.date != own->date;
            if (fates[matches[i]] != MOVED)
                continue;
            game = *own;
        }
        g_array_index(games, ArpadGame, to_insert++) = game;
    }
    g_array_set_size(games, to_insert);
    if (!arpad_check_game_count((guint64)event->games->len + merging->merge->new_games, error))
        return false;
    note_other_days(merging, other_days);
    note_uncompared(merging, games, fates);
    list_gone(merging, fates);
    remove_moved(event, fates);
    insert(event, games);
    return true;
}
