#include "arpad-player.h"

ArpadPlayer *
arpad_player_new(guint number, const char *name, double rating)
{
    ArpadPlayer *player = g_new0(ArpadPlayer, 1);

    player->number = number;
    player->name = g_strdup(name);
    player->rating = rating;
    player->k = ARPAD_NONE;
    return player;
}

ArpadPlayer *
arpad_player_copy(const ArpadPlayer *player)
{
    if (player == NULL)
        return NULL;

    ArpadPlayer *copy = g_memdup2(player, sizeof *player);

    copy->name = g_strdup(player->name);
    copy->title = g_strdup(player->title);
    copy->federation = g_strdup(player->federation);
    copy->club = g_strdup(player->club);
    return copy;
}

void
arpad_player_free(ArpadPlayer *player)
{
    if (player == NULL)
        return;
    g_free(player->name);
    g_free(player->title);
    g_free(player->federation);
    g_free(player->club);
    g_free(player);
}

void
arpad_player_fill_in(ArpadPlayer *player, const ArpadPlayer *other)
{
    char **const texts[] = { &player->name, &player->title, &player->federation, &player->club };
    const char *const offered[] = { other->name, other->title, other->federation, other->club };

    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (*texts[i] == NULL)
            *texts[i] = g_strdup(offered[i]);
    }
    player->rating = arpad_or(player->rating, other->rating);
    player->k = arpad_or(player->k, other->k);
    if (player->sex == ARPAD_SEX_UNKNOWN)
        player->sex = other->sex;
    if (player->fide_id == 0)
        player->fide_id = other->fide_id;
    if (player->birth == 0)
        player->birth = other->birth;
    if (!arpad_career_is_known(player->career))
        player->career = other->career;
    if (player->other_games == 0)
        player->other_games = other->other_games;
    if (player->earlier.games == 0)
        player->earlier = other->earlier;
}

bool
arpad_player_equal(const ArpadPlayer *a, const ArpadPlayer *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    return a->number == b->number && g_strcmp0(a->name, b->name) == 0 &&
           arpad_same(a->rating, b->rating) && arpad_same(a->k, b->k) &&
           g_strcmp0(a->title, b->title) == 0 && a->sex == b->sex &&
           g_strcmp0(a->federation, b->federation) == 0 && g_strcmp0(a->club, b->club) == 0 &&
           a->fide_id == b->fide_id && a->birth == b->birth && a->career.peak == b->career.peak &&
           a->career.under_30_games == b->career.under_30_games &&
           a->other_games == b->other_games && a->earlier.games == b->earlier.games &&
           a->earlier.half_points == b->earlier.half_points &&
           a->earlier.average == b->earlier.average;
}
