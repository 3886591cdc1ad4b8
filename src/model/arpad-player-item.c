#include "arpad-player-item.h"

#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

struct _ArpadPlayerItem {
    ArpadItem parent_instance;
};

enum {
    FIELD_NUMBER,
    FIELD_NAME,
    FIELD_RATINGS,
    FIELD_CHANGE,
};

static const ArpadItemField fields[] = {
    [FIELD_NUMBER] = { "number", G_TYPE_STRING },
    [FIELD_NAME] = { "name", G_TYPE_STRING },
    [FIELD_RATINGS] = { "ratings", G_TYPE_STRING },
    [FIELD_CHANGE] = { "change", G_TYPE_STRING },
};

G_DEFINE_FINAL_TYPE(ArpadPlayerItem, arpad_player_item, ARPAD_TYPE_ITEM)

static bool
has_moved(const ArpadPlayerFigures *figures)
{
    return figures->rated_games > 0 || figures->adjusted != 0;
}

static char *
describe_ratings(ArpadMethod method, const ArpadPlayerFigures *figures)
{
    const double after = arpad_rating_after(figures);
    g_autofree char *from = arpad_words_rating(figures->rating);

    if (!has_moved(figures) || !arpad_has(after))
        return g_steal_pointer(&from);
    /* Translators: a rating before and after an event. */
    return g_strdup_printf(_("%s → %s"), from, arpad_text_new_rating(method, after).str);
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    const ArpadPlayer *player =
        arpad_event_get_player(arpad_document_get_event(document), spot.player);

    if (player == NULL)
        return;

    const ArpadMethod method = arpad_document_get_method(document);
    const ArpadPlayerFigures *figures =
        arpad_ratings_get_player(arpad_document_get_ratings(document), spot.player);
    const bool moved = has_moved(figures) && arpad_has(figures->change);
    const ArpadText change = arpad_text_change(method, figures->change);

    arpad_item_take_text(item, FIELD_NUMBER, g_strdup_printf("%u", player->number));
    arpad_item_take_text(item, FIELD_NAME, arpad_words_player(player));
    arpad_item_take_text(item, FIELD_RATINGS, describe_ratings(method, figures));
    arpad_item_set_text(item, FIELD_CHANGE, moved ? change.str : NULL);
}

static void
arpad_player_item_class_init(ArpadPlayerItemClass *klass)
{
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_player_item_init(ArpadPlayerItem *self)
{
}
