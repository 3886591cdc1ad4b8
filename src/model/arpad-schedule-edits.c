#include "arpad-schedule-edits.h"

#include "arpad-date-text.h"
#include "arpad-round-robin.h"
#include "arpad-schedule.h"

static bool
stays_in_place(const ArpadEvent *event, const ArpadGame *old, const ArpadGame *game)
{
    if (arpad_schedule_goes_by_round(event, old) || arpad_schedule_goes_by_round(event, game))
        return game->round == old->round;
    return game->date == old->date || game->date == 0;
}

static ArpadSpot
spot_of(ArpadGameId id)
{
    return (ArpadSpot){ ARPAD_NO_PLAYER, id };
}

ArpadGameId
arpad_insert_games(ArpadEdit *edit, const ArpadGame *games, guint n_games)
{
    if (n_games == 0)
        return 0;

    const ArpadEvent *event = arpad_edit_get_event(edit);
    g_auto(ArpadSplice) splice = arpad_schedule_insert(event, games, n_games);

    arpad_edit_splice_games(edit, splice.position, splice.n_removed,
                            (const ArpadGame *)splice.games->data, splice.games->len);
    return arpad_event_get_game(event, splice.last)->id;
}

void
arpad_put_game(ArpadEdit *edit, guint index, const ArpadGame *game)
{
    const ArpadEvent *event = arpad_edit_get_event(edit);
    const ArpadGame *old = arpad_event_get_game(event, index);
    ArpadGame moved = *game;

    if (stays_in_place(event, old, game)) {
        arpad_edit_set_game(edit, index, game);
        return;
    }
    /* The date was the old round's. */
    if (arpad_schedule_goes_by_round(event, old) && arpad_schedule_goes_by_round(event, game) &&
        game->date == old->date)
        moved.date = 0;
    arpad_edit_splice_games(edit, index, 1, NULL, 0);
    arpad_insert_games(edit, &moved, 1);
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
arpad_game_copy_result(ArpadGame *game, const ArpadGame *from)
{
    const int side = arpad_game_side_of(from, game->sides[0].who);

    arpad_game_take_result(
        game, (ArpadResult){ from->kind, { from->sides[side].score, from->sides[!side].score } });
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

    if (arpad_document_find_game(document, game->id, &index) == NULL)
        return;

    ArpadEdit *edit = arpad_document_begin(document);

    arpad_put_game(edit, index, game);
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
