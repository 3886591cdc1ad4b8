#include "arpad-list-search.h"

#include "arpad-list-finder.h"
#include "arpad-list-name.h"
#include "arpad-list-update.h"
#include "arpad-list-words.h"
#include "arpad-text.h"

#include <glib/gi18n.h>

enum {
    MOST_FOUND = 6
};

GPtrArray *
arpad_list_search(ArpadDocument *document, const char *text, GError **error)
{
    g_autofree char *folder = arpad_list_store_dup_folder();
    g_autoptr(GError) failure = NULL;
    g_autoptr(ArpadListFinder) finder = arpad_list_finder_new(
        folder, arpad_list_type_for(arpad_document_get_method(document)), &failure);
    GPtrArray *found =
        finder != NULL ? arpad_list_finder_search(finder, text, MOST_FOUND, &failure) : NULL;

    if (found != NULL)
        return found;
    if (!g_error_matches(failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        g_propagate_error(error, g_steal_pointer(&failure));
    return g_ptr_array_new();
}

bool
arpad_is_id_of(const char *text, const ArpadListed *listed)
{
    guint64 id = 0;

    return arpad_slice_to_whole(arpad_slice_trim(arpad_slice_of(text)), &id) && id == listed->id;
}

ArpadPlayerId
arpad_find_listed(ArpadDocument *document, const ArpadListed *listed)
{
    const ArpadEvent *event = arpad_document_get_event(document);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL && player->fide_id == listed->id)
            return id;
    }
    return ARPAD_NO_PLAYER;
}

ArpadPlayerId
arpad_find_namesake(ArpadDocument *document, const char *name, ArpadPlayerId except)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(GArray) alike = arpad_names_find(arpad_document_get_names(document), name);
    g_autoptr(GArray) near = arpad_near_find(arpad_document_get_near(document), name);

    g_array_append_vals(alike, near->data, near->len);
    for (guint i = 0; i < alike->len; i++) {
        if (g_array_index(alike, ArpadPlayerId, i) != except)
            return g_array_index(alike, ArpadPlayerId, i);
    }
    for (ArpadPlayerId id = 0; id < event->players->len && name != NULL; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (id != except && player != NULL && player->name != NULL &&
            arpad_list_name_is_same(player->name, name))
            return id;
    }
    return ARPAD_NO_PLAYER;
}

char *
arpad_pick_dup_warning(ArpadDocument *document, const ArpadListed *listed, ArpadPlayerId id)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadPlayer *player = arpad_event_get_player(event, id);
    const ArpadListFigures figures = arpad_listed_get_figures(listed, &event->details);
    const ArpadListFit fit = arpad_list_fit(document);

    if (player == NULL || figures.doubtful ||
        (arpad_same(player->rating, figures.rating) &&
         (!arpad_has(player->k) || player->k == arpad_or(figures.k, player->k))))
        return NULL;
    /* In a long event, being unrated at the start is a fact that a later list must not undo. */
    if (!arpad_has(player->rating) && !fit.later_in_event && !fit.after_event)
        return NULL;

    char *warning = arpad_list_fit_dup_warning(&fit);

    if (warning == NULL && fit.stands_in)
        return g_strdup(_("Only the standard list is loaded, and the player may have another "
                          "rating in rapid or blitz."));
    return warning;
}

char *
arpad_describe_pick(ArpadDocument *document, const ArpadListed *listed, ArpadPlayerId id)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadListFigures figures = arpad_listed_get_figures(listed, &event->details);
    const ArpadPlayerId holder = arpad_find_listed(document, listed);
    const ArpadListFit fit = arpad_list_fit(document);
    const ArpadListType from = fit.stands_in ? fit.type : figures.from;
    g_autofree char *list =
        arpad_list_words_list(from, from == fit.type ? fit.month : fit.standard);

    if (holder != ARPAD_NO_PLAYER && holder != id)
        return g_strdup_printf(_("This player is in the event already, with start number %u"),
                               arpad_event_get_player(event, holder)->number);
    if (figures.doubtful)
        return g_strdup(_("The list’s rating is doubtful, and was not taken"));
    if (!arpad_has(figures.k))
        return g_strdup_printf(_("From %s"), list);
    return g_strdup_printf(_("From %s, with K %s"), list, arpad_text_number(figures.k).str);
}
