#include "arpad-game-edits.h"

#include "arpad-date-text.h"
#include "arpad-schedule-edits.h"
#include "arpad-schedule.h"

/* A copy of a game that is being changed, or a new one, whose id is 0. */
typedef struct {
    ArpadDocument *document;
    ArpadEdit *edit;
    ArpadSpot spot;
    ArpadGame game;
    guint index;
    int side; /* the spot's player's */
    bool needs_round;
} Draft;

static bool
has_game(ArpadDocument *document, ArpadSpot spot)
{
    return arpad_document_find_game(document, spot.game, NULL) != NULL;
}

static Draft
start(ArpadDocument *document, ArpadSpot spot)
{
    Draft draft = { .document = document, .spot = spot };
    const ArpadGame *game = arpad_document_find_game(document, spot.game, &draft.index);

    if (game != NULL) {
        draft.game = *game;
        draft.side = MAX(arpad_game_side_of(game, spot.player), 0);
    } else {
        draft.game.sides[0] = arpad_side_listed(spot.player, ARPAD_SCORE_LOSS);
        if (arpad_document_get_method(document) == ARPAD_METHOD_LADDER)
            draft.game.date = arpad_date_today();
        else
            draft.needs_round = true;
    }
    draft.edit = arpad_document_begin(document);
    return draft;
}

static void
finish(Draft *draft, ArpadEditMode mode)
{
    const ArpadEvent *event = arpad_edit_get_event(draft->edit);
    ArpadGame *game = &draft->game;

    if (game->id == 0 && arpad_refuse_game(event) != NULL) {
        arpad_document_abort(draft->document, draft->edit);
        return;
    }
    if (draft->needs_round)
        game->round = arpad_schedule_free_round(event, game);
    if (game->id != 0)
        arpad_put_game(draft->edit, draft->index, game);
    else
        draft->spot.game = arpad_insert_games(draft->edit, game, 1);
    arpad_document_commit(draft->document, draft->edit, draft->spot, mode);
}

static void
set_opponent(Draft *draft, ArpadSide opponent)
{
    ArpadGame *game = &draft->game;
    ArpadSide *other = &game->sides[!draft->side];
    const bool was_nobody = other->kind == ARPAD_SIDE_NOBODY;

    opponent.score = other->score;
    *other = opponent;
    if (was_nobody != (opponent.kind == ARPAD_SIDE_NOBODY))
        arpad_game_set_result(game, draft->side,
                              game->kind == ARPAD_GAME_BYE ? ARPAD_GAME_PLAYED : game->kind,
                              game->sides[draft->side].score);
}

static bool
plays_in_round(const ArpadEvent *event, ArpadPlayerId player, guint16 round)
{
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (game->round == round && arpad_game_side_of(game, player) >= 0)
            return true;
    }
    return false;
}

void
arpad_set_listed_opponent(ArpadDocument *document, ArpadSpot spot, ArpadPlayerId opponent)
{
    g_return_if_fail(opponent != spot.player);

    Draft draft = start(document, spot);

    /* Putting one listed opponent right keeps the round: the other game is the next to mend. */
    if (draft.game.round != 0 && draft.game.sides[!draft.side].kind != ARPAD_SIDE_LISTED &&
        arpad_document_get_method(document) != ARPAD_METHOD_LADDER)
        draft.needs_round =
            plays_in_round(arpad_document_get_event(document), opponent, draft.game.round);
    set_opponent(&draft, arpad_side_listed(opponent, ARPAD_SCORE_LOSS));
    finish(&draft, ARPAD_EDIT_WHOLE);
}

void
arpad_set_new_opponent(ArpadDocument *document, ArpadSpot spot, const char *name, double rating)
{
    g_autoptr(ArpadPlayer) player = arpad_player_new(0, name, rating);

    arpad_add_opponent(document, spot, player);
}

void
arpad_add_opponent(ArpadDocument *document, ArpadSpot spot, const ArpadPlayer *player)
{
    ArpadPlayer numbered = *player;
    Draft draft = start(document, spot);

    numbered.number = arpad_event_next_number(arpad_edit_get_event(draft.edit));
    set_opponent(&draft,
                 arpad_side_listed(arpad_edit_add_player(draft.edit, &numbered), ARPAD_SCORE_LOSS));
    finish(&draft, ARPAD_EDIT_WHOLE);
}

void
arpad_set_outside_opponent(ArpadDocument *document, ArpadSpot spot, const char *name, double rating,
                           ArpadEditMode mode)
{
    const bool nobody = name == NULL && !arpad_has(rating);

    if (nobody && !has_game(document, spot))
        return;

    Draft draft = start(document, spot);
    const ArpadSide *other = &draft.game.sides[!draft.side];
    const ArpadOutsider *known =
        other->kind == ARPAD_SIDE_OUTSIDE
            ? arpad_event_get_outsider(arpad_document_get_event(document), other)
            : NULL;

    if (nobody)
        set_opponent(&draft, (ArpadSide){ .kind = ARPAD_SIDE_NOBODY });
    else if (known == NULL || g_strcmp0(known->name, name) != 0 ||
             !arpad_same(known->rating, rating))
        set_opponent(&draft, arpad_edit_add_outsider(draft.edit, name, rating));
    finish(&draft, mode);
}

void
arpad_set_score(ArpadDocument *document, ArpadSpot spot, ArpadScore score)
{
    Draft draft = start(document, spot);
    ArpadGameKind kind = draft.game.kind;

    if (kind == ARPAD_GAME_PENDING || (kind == ARPAD_GAME_FORFEIT && score == ARPAD_SCORE_DRAW))
        kind = ARPAD_GAME_PLAYED;
    arpad_game_set_result(&draft.game, draft.side, kind, score);
    finish(&draft, ARPAD_EDIT_WHOLE);
}

void
arpad_set_result(ArpadDocument *document, ArpadSpot spot, ArpadGameKind kind, ArpadScore own,
                 ArpadScore other)
{
    g_return_if_fail(own + other <= ARPAD_SCORE_WIN);

    Draft draft = start(document, spot);
    ArpadGame *game = &draft.game;

    if (kind == ARPAD_GAME_BYE) {
        game->sides[0] = game->sides[draft.side];
        game->sides[1] = (ArpadSide){ .kind = ARPAD_SIDE_NOBODY };
        game->colours_known = false;
        draft.side = 0;
    }
    arpad_game_set_result(game, draft.side, kind, own);
    game->sides[!draft.side].score = MIN(game->sides[!draft.side].score, other);
    finish(&draft, ARPAD_EDIT_WHOLE);
}

void
arpad_set_rated(ArpadDocument *document, ArpadSpot spot, bool rated)
{
    if (!has_game(document, spot))
        return;

    Draft draft = start(document, spot);

    if (draft.game.kind != ARPAD_GAME_PENDING && draft.game.kind != ARPAD_GAME_BYE)
        draft.game.kind = rated ? ARPAD_GAME_PLAYED : ARPAD_GAME_NOT_RATED;
    finish(&draft, ARPAD_EDIT_WHOLE);
}

void
arpad_set_colour(ArpadDocument *document, ArpadSpot spot, ArpadColour colour)
{
    if (!has_game(document, spot))
        return;

    Draft draft = start(document, spot);

    draft.game.colours_known = colour != ARPAD_COLOUR_UNKNOWN && draft.game.kind != ARPAD_GAME_BYE;
    if (draft.game.colours_known && draft.side != (colour == ARPAD_COLOUR_BLACK))
        arpad_game_swap_sides(&draft.game);
    finish(&draft, ARPAD_EDIT_WHOLE);
}

void
arpad_remove_game(ArpadDocument *document, ArpadSpot spot)
{
    Draft draft = start(document, spot);

    arpad_edit_splice_games(draft.edit, draft.index, draft.game.id != 0, NULL, 0);
    arpad_document_commit(document, draft.edit, spot, ARPAD_EDIT_WHOLE);
}

void
arpad_remove_game_if_empty(ArpadDocument *document, ArpadSpot spot)
{
    const ArpadGame *game = arpad_document_find_game(document, spot.game, NULL);

    if (game != NULL && game->kind == ARPAD_GAME_PENDING &&
        (game->sides[0].kind == ARPAD_SIDE_NOBODY || game->sides[1].kind == ARPAD_SIDE_NOBODY))
        arpad_remove_game(document, spot);
}
