#include "arpad-listed.h"

#include "arpad-fide.h"

#include <string.h>

static char *
dup_unless_empty(const char *text)
{
    return *text != '\0' ? g_strdup(text) : NULL;
}

static ArpadListFigures
get_of_type(const ArpadListed *listed, ArpadListType type, const ArpadDetails *details)
{
    const ArpadListedRating *given = &listed->ratings[type];
    const bool fide = arpad_method_is_fide(details->rules.method);
    ArpadListFigures figures = { ARPAD_NONE, ARPAD_NONE, type, given->doubtful };

    if (given->doubtful || given->rating == 0 ||
        (fide && arpad_fide_is_below_list(given->rating, details->start)))
        return figures;
    figures.rating = given->rating;
    if (fide && given->k != 0)
        figures.k = given->k;
    return figures;
}

ArpadListType
arpad_list_type_for(ArpadMethod method)
{
    if (method == ARPAD_METHOD_FIDE_RAPID)
        return ARPAD_LIST_RAPID;
    return method == ARPAD_METHOD_FIDE_BLITZ ? ARPAD_LIST_BLITZ : ARPAD_LIST_STANDARD;
}

const char *
arpad_list_type_to_id(ArpadListType type)
{
    static const char *const ids[ARPAD_N_LIST_TYPES] = { "standard", "rapid", "blitz" };

    return ids[type];
}

ArpadListed *
arpad_listed_copy(const ArpadListed *listed)
{
    const gsize size = strlen(listed->name) + 1;
    ArpadListed *copy = g_malloc(sizeof *copy + size);

    *copy = *listed;
    copy->name = memcpy(copy + 1, listed->name, size);
    return copy;
}

void
arpad_listed_free(ArpadListed *listed)
{
    g_free(listed);
}

void
arpad_listed_merge(ArpadListed *listed, const ArpadListed *other)
{
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        ArpadListedRating *own = &listed->ratings[type];
        const ArpadListedRating *offered = &other->ratings[type];

        if (own->rating == 0 && !own->doubtful)
            *own = *offered;
        else if (offered->doubtful ||
                 (offered->rating != 0 && (offered->rating != own->rating || offered->k != own->k)))
            *own = (ArpadListedRating){ .doubtful = true };
    }
}

ArpadListFigures
arpad_listed_get_figures(const ArpadListed *listed, const ArpadDetails *details)
{
    const ArpadListFigures own =
        get_of_type(listed, arpad_list_type_for(details->rules.method), details);
    const ArpadListFigures standard = get_of_type(listed, ARPAD_LIST_STANDARD, details);

    if (own.doubtful || arpad_has(own.rating))
        return own;
    return standard.doubtful || arpad_has(standard.rating) ? standard : own;
}

ArpadPlayer *
arpad_listed_to_player(const ArpadListed *listed, const ArpadDetails *details)
{
    const ArpadListFigures figures = arpad_listed_get_figures(listed, details);
    ArpadPlayer *player = arpad_player_new(0, NULL, figures.rating);

    player->name = dup_unless_empty(listed->name);
    player->k = figures.k;
    player->title = dup_unless_empty(listed->title);
    player->sex = listed->sex;
    player->federation = dup_unless_empty(listed->federation);
    player->fide_id = listed->id;
    player->birth = ARPAD_DATE(listed->birth_year, 0, 0);
    return player;
}

ArpadPlayer *
arpad_list_take(const ArpadPlayer *player, const ArpadListed *listed, const ArpadDetails *details,
                ArpadListTaking taking)
{
    g_autoptr(ArpadPlayer) offered = arpad_listed_to_player(listed, details);
    ArpadPlayer *taken = arpad_player_copy(player);

    if (taking == ARPAD_TAKE_DETAILS)
        offered->rating = offered->k = ARPAD_NONE;
    arpad_player_fill_in(taken, offered);
    if (taking == ARPAD_TAKE_FIGURES && !arpad_listed_get_figures(listed, details).doubtful) {
        taken->rating = offered->rating;
        taken->k = arpad_or(offered->k, player->k);
    }
    return taken;
}
