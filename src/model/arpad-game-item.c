#include "arpad-game-item.h"

#include "arpad-game-words.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

struct _ArpadGameItem {
    ArpadItem parent_instance;
};

/* A side's field follows the first side's. */
enum {
    FIELD_NAME,
    FIELD_NOTE = FIELD_NAME + 2,
    FIELD_CHANGE = FIELD_NOTE + 2,
    FIELD_WHEN = FIELD_CHANGE + 2,
    FIELD_RESULT,
    FIELD_SCORE,
    FIELD_USUAL,
};

static const ArpadItemField fields[] = {
    [FIELD_NAME] = { "first-name", G_TYPE_STRING },
    [FIELD_NAME + 1] = { "second-name", G_TYPE_STRING },
    [FIELD_NOTE] = { "first-note", G_TYPE_STRING },
    [FIELD_NOTE + 1] = { "second-note", G_TYPE_STRING },
    [FIELD_CHANGE] = { "first-change", G_TYPE_STRING },
    [FIELD_CHANGE + 1] = { "second-change", G_TYPE_STRING },
    [FIELD_WHEN] = { "when", G_TYPE_STRING },
    [FIELD_RESULT] = { "result", G_TYPE_STRING },
    [FIELD_SCORE] = { "score", G_TYPE_INT },
    [FIELD_USUAL] = { "usual", G_TYPE_BOOLEAN },
};

G_DEFINE_FINAL_TYPE(ArpadGameItem, arpad_game_item, ARPAD_TYPE_ITEM)

static char *
describe_name(const ArpadEvent *event, const ArpadSide *side)
{
    if (side->kind == ARPAD_SIDE_NOBODY)
        return NULL;

    g_autofree char *name = arpad_words_side(event, side);

    if (side->kind == ARPAD_SIDE_OUTSIDE || event->details.rules.method == ARPAD_METHOD_LADDER)
        return g_steal_pointer(&name);
    /* Translators: a player's name and start number. */
    return g_strdup_printf(_("%s (%u)"), name, arpad_event_get_player(event, side->who)->number);
}

static char *
describe_note(ArpadMethod method, const ArpadSideFigures *figures)
{
    g_autofree char *rating = arpad_words_rating(figures->rating);

    if (figures->outlook != ARPAD_REASON_RATED)
        return g_strdup_printf("%s · %s", rating, arpad_words_reason(figures->outlook));
    return g_strdup_printf(_("%s · expected %s"), rating,
                           arpad_text_expected(method, figures->expected).str);
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadMethod method = event->details.rules.method;
    guint index = 0;
    const ArpadGame *game = arpad_document_find_game(document, spot.game, &index);
    ArpadSideFigures figures[2];

    if (game == NULL)
        return;

    const bool played = arpad_game_was_played(game) &&
                        game->sides[0].score + game->sides[1].score == ARPAD_SCORE_WIN;

    arpad_ratings_get_game(arpad_document_get_ratings(document), index, figures);
    for (int side = 0; side < 2; side++) {
        const bool someone = game->sides[side].kind != ARPAD_SIDE_NOBODY;
        const ArpadText change = arpad_text_change(method, figures[side].change);

        arpad_item_take_text(item, FIELD_NAME + side, describe_name(event, &game->sides[side]));
        arpad_item_take_text(item, FIELD_NOTE + side,
                             someone ? describe_note(method, &figures[side]) : NULL);
        arpad_item_set_text(item, FIELD_CHANGE + side,
                            arpad_has(figures[side].change) ? change.str : NULL);
    }
    if (method == ARPAD_METHOD_LADDER)
        arpad_item_set_text(item, FIELD_WHEN, arpad_text_short_date(game->date).str);
    else
        arpad_item_take_text(item, FIELD_WHEN,
                             game->board != 0 ? g_strdup_printf("%u", game->board) : NULL);
    arpad_item_take_text(item, FIELD_RESULT, arpad_words_result(game));
    arpad_item_set_int(item, FIELD_SCORE, played ? (int)game->sides[0].score : -1);
    arpad_item_set_flag(item, FIELD_USUAL, played || game->kind == ARPAD_GAME_PENDING);
}

static void
arpad_game_item_class_init(ArpadGameItemClass *klass)
{
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_game_item_init(ArpadGameItem *self)
{
}
