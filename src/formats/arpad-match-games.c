#include "arpad-merge-ladder.h"

static const ArpadPass tournament_passes[] = {
    { .by_round = true },
    { .by_date = true, .own = ARPAD_PASS_ROUNDLESS },
    { .by_date = true, .theirs = ARPAD_PASS_ROUNDLESS },
};

/* A round robin's matrix has no rounds, but it is all of its event. */
static const ArpadPass matrix_pass = { .theirs = ARPAD_PASS_LOOSE };

static void
match_tournament(const ArpadMatching *matching, ArpadContent content)
{
    for (guint i = 0; i < G_N_ELEMENTS(tournament_passes); i++)
        arpad_matching_run(matching, &tournament_passes[i]);
    if (content == ARPAD_CONTENT_CROSSTABLE)
        arpad_matching_run(matching, &matrix_pass);
}

/* The next game of a match, which is played in the same round. */
static bool
is_return_game(const ArpadGame *own, const ArpadGame *game)
{
    return own->kind != ARPAD_GAME_PENDING && own->date != 0 && game->date != 0 &&
           own->date != game->date && own->colours_known && game->colours_known &&
           own->sides[0].who != game->sides[0].who;
}

static void
part_return_games(const ArpadMatching *matching)
{
    for (guint i = 0; i < matching->games->len; i++) {
        const ArpadGame *own = arpad_matching_get_own(matching, i);

        if (own != NULL && is_return_game(own, arpad_matching_get_game(matching, i)))
            arpad_matching_part(matching, i);
    }
}

guint *
arpad_match_games(const ArpadEvent *event, GArray *games, ArpadContent content, ArpadNotes *notes)
{
    g_autofree bool *taken = g_new0(bool, event->games->len + 1);
    const ArpadMatching matching = { event, games, g_new(guint, games->len + 1), taken };

    for (guint i = 0; i < games->len; i++)
        matching.matches[i] = ARPAD_NO_MATCH;
    if (event->games->len == 0)
        return matching.matches;
    if (arpad_merge_is_into_ladder(event))
        arpad_merge_ladder_match(&matching, notes);
    else
        match_tournament(&matching, content);
    part_return_games(&matching);
    return matching.matches;
}

ArpadGame
arpad_match_align(const ArpadGame *game, const ArpadGame *match)
{
    const int listed = game->sides[0].kind == ARPAD_SIDE_LISTED ? 0 : 1;
    ArpadGame aligned = *game;

    if (arpad_game_side_of(match, game->sides[listed].who) != listed)
        arpad_game_swap_sides(&aligned);
    return aligned;
}
