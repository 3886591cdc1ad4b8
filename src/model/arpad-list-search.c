#include "arpad-list-search.h"

#include "arpad-list-finder.h"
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

char *
arpad_describe_pick(ArpadDocument *document, const ArpadListed *listed, ArpadPlayerId id)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadListFigures figures = arpad_listed_get_figures(listed, &event->details);
    const ArpadPlayerId holder = arpad_find_listed(document, listed);
    const ArpadListFit fit = arpad_list_fit(document);
    g_autofree char *list =
        arpad_list_words_list(figures.from, figures.from == fit.type ? fit.month : fit.standard);

    if (holder != ARPAD_NO_PLAYER && holder != id)
        return g_strdup_printf(_("This player is in the event already, with start number %u"),
                               arpad_event_get_player(event, holder)->number);
    if (figures.doubtful)
        return g_strdup(_("The list’s rating is doubtful, and was not taken"));
    if (!arpad_has(figures.k))
        return g_strdup_printf(_("From %s"), list);
    return g_strdup_printf(_("From %s, with K %s"), list, arpad_text_number(figures.k).str);
}
