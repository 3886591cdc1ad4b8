#include "arpad-game.h"

G_STATIC_ASSERT(sizeof(ArpadGame) == 32);

static bool
side_equal(const ArpadSide *a, const ArpadSide *b)
{
    return a->who == b->who && a->kind == b->kind && a->score == b->score;
}

void
arpad_game_set_result(ArpadGame *game, int side, ArpadGameKind kind, ArpadScore score)
{
    ArpadSide *other = &game->sides[!side];
    const bool pending = kind == ARPAD_GAME_PENDING;

    game->kind = kind;
    game->sides[side].score = pending ? ARPAD_SCORE_LOSS : score;
    other->score = pending || other->kind == ARPAD_SIDE_NOBODY ? ARPAD_SCORE_LOSS
                                                               : arpad_score_opposite(score);
}

void
arpad_game_swap_sides(ArpadGame *game)
{
    const ArpadSide first = game->sides[0];

    game->sides[0] = game->sides[1];
    game->sides[1] = first;
}

bool
arpad_game_equal(const ArpadGame *a, const ArpadGame *b)
{
    return a->date == b->date && a->round == b->round && a->board == b->board &&
           a->kind == b->kind && a->colours_known == b->colours_known && a->pace == b->pace &&
           side_equal(&a->sides[0], &b->sides[0]) && side_equal(&a->sides[1], &b->sides[1]);
}
