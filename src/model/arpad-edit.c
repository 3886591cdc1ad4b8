#include "arpad-edit.h"

#include <string.h>

typedef enum {
    CHANGE_DETAILS,
    CHANGE_PLAYER,
    CHANGE_GAMES,
    CHANGE_ADJUSTMENTS,
} ChangeKind;

/* Holds whichever version the event does not, so that doing and undoing are the same swap. */
typedef struct {
    ChangeKind kind;
    guint position; /* a player's id, or a place among the games... */
    guint length;   /* ...and how many there make way */
    union {
        ArpadDetails *details;
        ArpadPlayer *player;
        GArray *games;
        GArray *adjustments;
    };
} Change;

struct ArpadEdit {
    ArpadEvent *event;
    GArray *changes;
    guint n_slots; /* for players, when it began */
    bool undone;
};

static void
clear_change(gpointer data)
{
    Change *change = data;

    switch (change->kind) {
    case CHANGE_DETAILS:
        arpad_details_clear(change->details);
        g_free(change->details);
        break;
    case CHANGE_PLAYER:
        arpad_player_free(change->player);
        break;
    case CHANGE_GAMES:
        g_array_unref(change->games);
        break;
    case CHANGE_ADJUSTMENTS:
        g_array_unref(change->adjustments);
        break;
    }
}

static GArray *
copy_games(const ArpadGame *games, guint length)
{
    return g_array_append_vals(g_array_sized_new(FALSE, FALSE, sizeof *games, length), games,
                               length);
}

static void
swap_games(ArpadEvent *event, Change *change)
{
    GArray *games = event->games;

    /* All of them change hands without a copy. */
    if (change->length == games->len) {
        event->games = change->games;
        change->games = games;
        change->length = event->games->len;
        return;
    }

    g_autoptr(GArray) incoming = change->games;
    ArpadGame *place =
        change->length > 0 ? &g_array_index(games, ArpadGame, change->position) : NULL;

    change->games = copy_games(place, change->length);
    if (place != NULL && incoming->len == change->length) {
        memcpy(place, incoming->data, incoming->len * sizeof *place);
        return;
    }
    if (place != NULL)
        g_array_remove_range(games, change->position, change->length);
    g_array_insert_vals(games, change->position, incoming->data, incoming->len);
    change->length = incoming->len;
}

static void
swap(ArpadEvent *event, Change *change)
{
    switch (change->kind) {
    case CHANGE_DETAILS: {
        const ArpadDetails details = event->details;

        event->details = *change->details;
        *change->details = details;
        break;
    }
    case CHANGE_PLAYER: {
        ArpadPlayer *player = event->players->pdata[change->position];

        event->players->pdata[change->position] = change->player;
        change->player = player;
        break;
    }
    case CHANGE_GAMES:
        swap_games(event, change);
        break;
    case CHANGE_ADJUSTMENTS: {
        GArray *adjustments = event->adjustments;

        event->adjustments = change->adjustments;
        change->adjustments = adjustments;
        break;
    }
    }
}

static bool
holds_game(const ArpadEvent *event, guint index, const ArpadGame *game)
{
    const ArpadGame *held = arpad_event_get_game(event, index);

    return held->id == game->id && arpad_game_equal(held, game);
}

static bool
same_identity(const ArpadPlayer *a, const ArpadPlayer *b)
{
    return a != NULL && b != NULL && a->number == b->number && a->fide_id == b->fide_id &&
           g_strcmp0(a->name, b->name) == 0;
}

static void
make(ArpadEdit *self, Change change)
{
    swap(self->event, &change);
    g_array_append_val(self->changes, change);
}

ArpadEdit *
arpad_edit_new(ArpadEvent *event)
{
    ArpadEdit *self = g_new0(ArpadEdit, 1);

    self->event = event;
    self->n_slots = event->players->len;
    self->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    g_array_set_clear_func(self->changes, clear_change);
    return self;
}

void
arpad_edit_free(ArpadEdit *self)
{
    g_array_unref(self->changes);
    g_free(self);
}

const ArpadEvent *
arpad_edit_get_event(const ArpadEdit *self)
{
    return self->event;
}

bool
arpad_edit_is_empty(const ArpadEdit *self)
{
    return self->changes->len == 0;
}

void
arpad_edit_set_details(ArpadEdit *self, const ArpadDetails *details)
{
    if (arpad_details_equal(details, &self->event->details))
        return;

    const ArpadDetails copy = arpad_details_copy(details);

    make(self, (Change){ CHANGE_DETAILS, .details = g_memdup2(&copy, sizeof copy) });
}

ArpadPlayerId
arpad_edit_add_player(ArpadEdit *self, const ArpadPlayer *player)
{
    /* The slot stays when this is undone, so that the id is never given again. */
    const ArpadPlayerId id = arpad_event_add_player(self->event, NULL);

    arpad_edit_set_player(self, id, player);
    return id;
}

void
arpad_edit_set_player(ArpadEdit *self, ArpadPlayerId id, const ArpadPlayer *player)
{
    if (!arpad_player_equal(player, arpad_event_get_player(self->event, id)))
        make(self, (Change){ CHANGE_PLAYER, id, .player = arpad_player_copy(player) });
}

ArpadSide
arpad_edit_add_outsider(ArpadEdit *self, const char *name, double rating)
{
    return arpad_event_add_outsider(self->event, name, rating);
}

void
arpad_edit_splice_games(ArpadEdit *self, guint position, guint n_removed, const ArpadGame *added,
                        guint n_added)
{
    if (n_removed == 0 && n_added == 0)
        return;

    GArray *games = copy_games(added, n_added);

    for (guint i = 0; i < n_added; i++) {
        if (added[i].id == 0)
            g_array_index(games, ArpadGame, i).id = ++self->event->last_game_id;
    }
    make(self, (Change){ CHANGE_GAMES, position, n_removed, .games = games });
}

void
arpad_edit_set_game(ArpadEdit *self, guint index, const ArpadGame *game)
{
    if (!holds_game(self->event, index, game))
        arpad_edit_splice_games(self, index, 1, game, 1);
}

void
arpad_edit_take_games(ArpadEdit *self, GArray *all)
{
    const ArpadGame *games = (const ArpadGame *)all->data;
    guint n_games = all->len;
    guint n_old = self->event->games->len;
    guint head = 0;

    while (head < MIN(n_old, n_games) && holds_game(self->event, head, &games[head]))
        head++;
    while (head < MIN(n_old, n_games) && holds_game(self->event, n_old - 1, &games[n_games - 1])) {
        n_old--;
        n_games--;
    }
    if (n_old - head > self->event->games->len / 2) {
        make(self, (Change){ CHANGE_GAMES, 0, self->event->games->len, .games = all });
        return;
    }
    arpad_edit_splice_games(self, head, n_old - head, games + head, n_games - head);
    g_array_unref(all);
}

void
arpad_edit_take_adjustments(ArpadEdit *self, GArray *adjustments)
{
    const GArray *old = self->event->adjustments;
    bool same = old->len == adjustments->len;

    for (guint i = 0; same && i < old->len; i++) {
        const ArpadAdjustment *a = &g_array_index(old, ArpadAdjustment, i);
        const ArpadAdjustment *b = &g_array_index(adjustments, ArpadAdjustment, i);

        same = a->player == b->player && a->date == b->date && arpad_same(a->rating, b->rating) &&
               arpad_same(a->k, b->k) && a->other_games == b->other_games;
    }
    if (same)
        g_array_unref(adjustments);
    else
        make(self, (Change){ CHANGE_ADJUSTMENTS, .adjustments = adjustments });
}

void
arpad_edit_become(ArpadEdit *self, ArpadEvent *later)
{
    ArpadEvent *event = self->event;

    arpad_edit_set_details(self, &later->details);
    g_ptr_array_set_size(event->players, (int)MAX(event->players->len, later->players->len));
    for (guint i = 0; i < later->players->len; i++)
        arpad_edit_set_player(self, i, arpad_event_get_player(later, i));
    for (guint i = event->outsiders->len; i < later->outsiders->len; i++) {
        const ArpadOutsider *outsider = &g_array_index(later->outsiders, ArpadOutsider, i);

        arpad_edit_add_outsider(self, outsider->name, outsider->rating);
    }
    event->last_game_id = MAX(event->last_game_id, later->last_game_id);
    arpad_edit_take_games(self, g_steal_pointer(&later->games));
    later->games = copy_games(NULL, 0);
    arpad_edit_take_adjustments(self, g_array_copy(later->adjustments));
}

bool
arpad_edit_changes_identities(const ArpadEdit *self)
{
    for (guint i = 0; i < self->changes->len; i++) {
        const Change *change = &g_array_index(self->changes, Change, i);

        if (change->kind == CHANGE_PLAYER &&
            !same_identity(change->player, arpad_event_get_player(self->event, change->position)))
            return true;
    }
    return false;
}

void
arpad_edit_take_back(ArpadEdit *self)
{
    arpad_edit_reverse(self);
    g_ptr_array_set_size(self->event->players, (int)self->n_slots);
    g_array_set_size(self->changes, 0);
}

void
arpad_edit_absorb(ArpadEdit *self, ArpadEdit *later)
{
    g_array_append_vals(self->changes, later->changes->data, later->changes->len);
    g_array_set_clear_func(later->changes, NULL);
    arpad_edit_free(later);
}

void
arpad_edit_reverse(ArpadEdit *self)
{
    const guint length = self->changes->len;

    for (guint i = 0; i < length; i++)
        swap(self->event, &g_array_index(self->changes, Change, self->undone ? i : length - 1 - i));
    self->undone = !self->undone;
}
