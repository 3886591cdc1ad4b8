#include "arpad-schedule-edits.h"

#include "arpad-date-text.h"
#include "arpad-round-robin.h"
#include "arpad-schedule.h"

typedef struct {
    ArpadGame game;
    guint position; /* among the games that are there already */
    guint when;     /* orders those that go to one position */
} Placing;

static bool
goes_by_round(const ArpadEvent *event, const ArpadGame *game)
{
    return game->round != 0 && event->details.rules.method != ARPAD_METHOD_LADDER;
}

static Placing
place(const ArpadEvent *event, const ArpadGame *game, const Placing *last)
{
    const bool by_round = goes_by_round(event, game);
    const ArpadGame probe = { .round = by_round ? game->round : 0,
                              .date = by_round ? 0 : game->date };
    Placing placing = { *game, event->games->len, by_round ? probe.round : probe.date };

    if (last != NULL && (last->when == placing.when || placing.when == 0)) {
        /* A game with neither a round nor a date stays behind the one before it. */
        placing.position = last->position;
        placing.when = last->when;
    } else {
        placing.position = arpad_schedule_position(event, &probe);
    }

    /* Ratings that move by round also move wherever the date changes. */
    if (by_round && game->date == 0 && placing.position > 0 &&
        arpad_event_get_game(event, placing.position - 1)->round == game->round)
        placing.game.date = arpad_event_get_game(event, placing.position - 1)->date;
    return placing;
}

static int
compare_placings(gconstpointer a, gconstpointer b)
{
    const Placing *first = a;
    const Placing *second = b;

    if (first->position != second->position)
        return first->position < second->position ? -1 : 1;
    return (first->when > second->when) - (first->when < second->when);
}

static ArpadSpot
spot_of(ArpadGameId id)
{
    return (ArpadSpot){ ARPAD_NO_PLAYER, id };
}

ArpadGameId
arpad_insert_games(ArpadEdit *edit, const ArpadGame *games, guint n_games)
{
    const ArpadEvent *event = arpad_edit_get_event(edit);
    g_autoptr(GArray) placings = g_array_sized_new(FALSE, FALSE, sizeof(Placing), n_games);
    g_autoptr(GArray) merged = g_array_sized_new(FALSE, FALSE, sizeof(ArpadGame), n_games);

    if (n_games == 0)
        return 0;
    for (guint i = 0; i < n_games; i++) {
        const Placing placing =
            place(event, &games[i], i > 0 ? &g_array_index(placings, Placing, i - 1) : NULL);

        g_array_append_val(placings, placing);
    }
    g_array_sort(placings, compare_placings);

    const guint first = g_array_index(placings, Placing, 0).position;
    guint next = first;

    for (guint i = 0; i < n_games; i++) {
        const Placing *placing = &g_array_index(placings, Placing, i);

        for (; next < placing->position; next++)
            g_array_append_vals(merged, arpad_event_get_game(event, next), 1);
        g_array_append_val(merged, placing->game);
    }
    arpad_edit_splice_games(edit, first, next - first, (ArpadGame *)merged->data, merged->len);
    return arpad_event_get_game(event, first + merged->len - 1)->id;
}

void
arpad_game_take_result(ArpadGame *game, ArpadResult result)
{
    if (game->kind == ARPAD_GAME_BYE && result.kind == ARPAD_GAME_PENDING)
        return;
    if (game->kind != ARPAD_GAME_BYE &&
        (game->kind != ARPAD_GAME_NOT_RATED || result.kind != ARPAD_GAME_PLAYED))
        game->kind = result.kind;
    for (int side = 0; side < 2; side++)
        game->sides[side].score =
            game->sides[side].kind != ARPAD_SIDE_NOBODY ? result.scores[side] : ARPAD_SCORE_LOSS;
}

void
arpad_set_game_result(ArpadDocument *document, ArpadGameId id, const char *result)
{
    const ArpadGame *found = arpad_document_find_game(document, id, NULL);
    ArpadResult read = { ARPAD_GAME_PENDING };

    if (found == NULL)
        return;

    ArpadGame game = *found;

    arpad_result_scan(arpad_slice_of(result), &read);
    arpad_game_take_result(&game, read);
    arpad_correct_game(document, &game);
}

void
arpad_correct_game(ArpadDocument *document, const ArpadGame *game)
{
    guint index = 0;
    const ArpadGame *old = arpad_document_find_game(document, game->id, &index);

    if (old == NULL)
        return;

    const bool by_round = goes_by_round(arpad_document_get_event(document), game);
    ArpadEdit *edit = arpad_document_begin(document);

    if (by_round ? game->round == old->round : game->date == old->date || game->date == 0) {
        arpad_edit_set_game(edit, index, game);
    } else {
        ArpadGame moved = *game;

        /* The date was the old round's. */
        if (by_round && moved.date == old->date)
            moved.date = 0;
        arpad_edit_splice_games(edit, index, 1, NULL, 0);
        arpad_insert_games(edit, &moved, 1);
    }
    arpad_document_commit(document, edit, spot_of(game->id), ARPAD_EDIT_WHOLE);
}

void
arpad_swap_colours(ArpadDocument *document, ArpadGameId id)
{
    const ArpadGame *found = arpad_document_find_game(document, id, NULL);

    if (found == NULL || found->kind == ARPAD_GAME_BYE)
        return;

    ArpadGame game = *found;

    arpad_game_swap_sides(&game);
    arpad_correct_game(document, &game);
}

void
arpad_shift_game(ArpadDocument *document, ArpadGameId id, int places)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const bool ladder = event->details.rules.method == ARPAD_METHOD_LADDER;
    guint index = 0;

    if (arpad_document_find_game(document, id, &index) == NULL)
        return;

    ArpadGame game = *arpad_event_get_game(event, index);
    guint other = index + places;

    while (!ladder && other < event->games->len &&
           arpad_event_get_game(event, other)->round != game.round)
        other += places;
    if (other >= event->games->len)
        return;

    const ArpadGame neighbour = *arpad_event_get_game(event, other);
    ArpadEdit *edit = arpad_document_begin(document);

    if (ladder && neighbour.date != 0 && game.date != 0 && neighbour.date != game.date) {
        game.date = neighbour.date;
        arpad_edit_set_game(edit, index, &game);
    } else {
        arpad_edit_splice_games(edit, index, 1, &neighbour, 1);
        arpad_edit_splice_games(edit, other, 1, &game, 1);
    }
    arpad_document_commit(document, edit, spot_of(id), ARPAD_EDIT_WHOLE);
}

int
arpad_fill_round_robin(ArpadDocument *document, bool twice)
{
    g_autoptr(GArray) games = arpad_round_robin_new(arpad_document_get_event(document), twice);
    const ArpadDate date =
        arpad_document_get_method(document) == ARPAD_METHOD_LADDER ? arpad_date_today() : 0;

    if (games == NULL)
        return -1;

    ArpadEdit *edit = arpad_document_begin(document);

    for (guint i = 0; i < games->len; i++)
        g_array_index(games, ArpadGame, i).date = date;
    arpad_insert_games(edit, (ArpadGame *)games->data, games->len);
    arpad_document_commit(document, edit, ARPAD_NOWHERE, ARPAD_EDIT_WHOLE);
    return (int)games->len;
}
