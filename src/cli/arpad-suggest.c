#include "arpad-suggest.h"

#include "arpad-name.h"
#include "arpad-near-name.h"

#include <glib/gi18n.h>

enum {
    MOST_SHOWN = 5
};

/* Likeliest first. */
typedef enum {
    FIT_WHOLE, /* the name is close to the text */
    FIT_PART,  /* it holds each of its words */
    FIT_WORD,  /* one of its words is close to it */
    FIT_NONE,
} Fit;

static GStrv
split_name(const char *name)
{
    g_autofree char *key = arpad_name_search_key(name);

    return g_strsplit_set(key, " ,", -1);
}

static bool
is_close(const ArpadNearName *wanted, const char *name)
{
    g_autofree ArpadNearName *near = arpad_near_name_new(name);

    return near != NULL && arpad_near_name_compare(wanted, near) != ARPAD_CLOSENESS_NONE;
}

static Fit
find_fit(const ArpadNearName *wanted, GStrv wanted_words, const char *name)
{
    if (name == NULL)
        return FIT_NONE;
    if (is_close(wanted, name))
        return FIT_WHOLE;

    g_autofree char *key = arpad_name_search_key(name);
    g_auto(GStrv) words = split_name(name);

    if (arpad_name_matches(key, (const char *const *)wanted_words))
        return FIT_PART;
    for (char **word = words; *word != NULL; word++) {
        if (is_close(wanted, *word))
            return FIT_WORD;
    }
    return FIT_NONE;
}

char *
arpad_suggest_players(const ArpadEvent *event, const char *text)
{
    g_autofree ArpadNearName *wanted = arpad_near_name_new(text);

    if (wanted == NULL)
        return NULL;

    g_auto(GStrv) words = split_name(text);
    g_autoptr(GArray) players = arpad_event_list_players(event);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    Fit best = FIT_WORD;

    for (guint i = 0; i < players->len; i++) {
        const ArpadPlayer *player =
            arpad_event_get_player(event, g_array_index(players, ArpadPlayerId, i));
        const Fit fit = find_fit(wanted, words, player->name);

        if (fit < best)
            g_ptr_array_set_size(names, 0);
        best = MIN(best, fit);
        if (fit == best && names->len < MOST_SHOWN)
            /* Translators: a player's name and start number. */
            g_ptr_array_add(names, g_strdup_printf(_("“%s” (%u)"), player->name, player->number));
        else if (fit == best && names->len == MOST_SHOWN)
            g_ptr_array_add(names, g_strdup("…"));
    }
    return names->len > 0 ? g_strjoinv(", ", (char **)names->pdata) : NULL;
}
