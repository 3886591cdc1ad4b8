#include "arpad-seat-item.h"

#include "arpad-game-edits.h"
#include "arpad-game-words.h"
#include "arpad-input.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

struct _ArpadSeatItem {
    ArpadItem parent_instance;
};

enum {
    FIELD_WHEN,
    FIELD_OPPONENT,
    FIELD_OPPONENT_RATING,
    FIELD_CHANGE,
    FIELD_OUTLOOK,
    FIELD_NOTE,
    FIELD_FILLED,
    FIELD_LISTED,
    FIELD_SCORE,
    FIELD_KIND,
    FIELD_COLOUR,
    FIELD_RATING_INPUT,
};

static const ArpadItemField fields[] = {
    [FIELD_WHEN] = { "when", G_TYPE_STRING },
    [FIELD_OPPONENT] = { "opponent", G_TYPE_STRING },
    [FIELD_OPPONENT_RATING] = { "opponent-rating", G_TYPE_STRING },
    [FIELD_CHANGE] = { "change", G_TYPE_STRING },
    [FIELD_OUTLOOK] = { "outlook", G_TYPE_STRING },
    [FIELD_NOTE] = { "note", G_TYPE_STRING },
    [FIELD_FILLED] = { "filled", G_TYPE_BOOLEAN },
    [FIELD_LISTED] = { "listed", G_TYPE_BOOLEAN },
    [FIELD_SCORE] = { "score", G_TYPE_INT },
    [FIELD_KIND] = { "kind", G_TYPE_INT },
    [FIELD_COLOUR] = { "colour", G_TYPE_INT },
    [FIELD_RATING_INPUT] = { "rating-input", G_TYPE_INT },
};

G_DEFINE_FINAL_TYPE(ArpadSeatItem, arpad_seat_item, ARPAD_TYPE_ITEM)

static void
describe_game(ArpadItem *item, ArpadMethod method, const ArpadGame *game, int side)
{
    ArpadColour colour = ARPAD_COLOUR_UNKNOWN;

    if (game->colours_known)
        colour = side == 0 ? ARPAD_COLOUR_WHITE : ARPAD_COLOUR_BLACK;
    if (game->round != 0 && (method != ARPAD_METHOD_LADDER || game->date == 0))
        arpad_item_take_text(item, FIELD_WHEN, g_strdup_printf("%u", game->round));
    else
        arpad_item_set_text(item, FIELD_WHEN, arpad_text_short_date(game->date).str);
    arpad_item_set_flag(item, FIELD_FILLED, game->id != 0);
    arpad_item_set_flag(item, FIELD_LISTED, game->sides[!side].kind == ARPAD_SIDE_LISTED);
    arpad_item_set_int(item, FIELD_SCORE,
                       game->kind == ARPAD_GAME_PENDING ? -1 : (int)game->sides[side].score);
    arpad_item_set_int(item, FIELD_KIND, game->kind);
    arpad_item_set_int(item, FIELD_COLOUR, colour);
}

static void
describe_opponent(ArpadItem *item, const ArpadEvent *event, const ArpadSide *opponent,
                  double rating)
{
    const ArpadInput input = arpad_input_for_rating(event->details.rules.method);
    const bool listed = opponent->kind == ARPAD_SIDE_LISTED;
    const ArpadText shown =
        listed && arpad_has(rating) ? arpad_text_rating(rating) : arpad_input_write(input, rating);

    if (listed)
        arpad_item_take_text(item, FIELD_OPPONENT, arpad_words_side(event, opponent));
    else
        arpad_item_set_text(item, FIELD_OPPONENT,
                            arpad_seat_item_get_outsider(ARPAD_SEAT_ITEM(item)).name);
    arpad_item_set_int(item, FIELD_RATING_INPUT, input);
    arpad_item_set_text(item, FIELD_OPPONENT_RATING, shown.str);
}

static void
set_figures(ArpadItem *item, const char *change, const char *outlook, const char *note)
{
    arpad_item_set_text(item, FIELD_CHANGE, change);
    arpad_item_set_text(item, FIELD_OUTLOOK, outlook);
    arpad_item_set_text(item, FIELD_NOTE, note);
}

static void
describe_figures(ArpadItem *item, ArpadMethod method, const ArpadSideFigures *own,
                 double outsider_new_rating)
{
    if (own->outlook != ARPAD_REASON_RATED) {
        set_figures(item, NULL, _("Not rated"), arpad_words_reason(own->outlook));
        return;
    }

    const ArpadText expected = arpad_text_expected(method, own->expected);
    g_autofree char *note =
        arpad_has(outsider_new_rating)
            /* Translators: an expected score, then the opponent's new rating. */
            ? g_strdup_printf(_("expected %s · opponent → %s"), expected.str,
                              arpad_text_new_rating(method, outsider_new_rating).str)
            : g_strdup_printf(_("expected %s"), expected.str);

    if (own->reason == ARPAD_REASON_RATED) {
        set_figures(item, arpad_text_change(method, own->change).str, NULL, note);
        return;
    }

    /* Translators: what a win, a draw and a loss would each bring. */
    g_autofree char *outlook = g_strdup_printf(
        _("W %s  D %s  L %s"), arpad_text_change(method, own->change_by_score[ARPAD_SCORE_WIN]).str,
        arpad_text_change(method, own->change_by_score[ARPAD_SCORE_DRAW]).str,
        arpad_text_change(method, own->change_by_score[ARPAD_SCORE_LOSS]).str);

    set_figures(item, NULL, outlook, note);
}

static void
describe(ArpadItem *item, ArpadDocument *document, ArpadSpot spot)
{
    static const ArpadGame no_game = { 0 };
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadMethod method = event->details.rules.method;
    guint index = 0;
    const ArpadGame *game = arpad_document_find_game(document, spot.game, &index);
    const int side = game != NULL ? arpad_game_side_of(game, spot.player) : -1;
    ArpadSideFigures figures[2];

    if (side < 0) {
        describe_game(item, method, &no_game, 0);
        describe_opponent(item, event, &no_game.sides[1], ARPAD_NONE);
        set_figures(item, NULL, NULL, NULL);
        return;
    }

    arpad_ratings_get_game(arpad_document_get_ratings(document), index, figures);
    describe_game(item, method, game, side);
    describe_opponent(item, event, &game->sides[!side], figures[!side].rating);
    if (game->kind == ARPAD_GAME_BYE) {
        g_autofree char *bye = arpad_words_result(game);

        set_figures(item, NULL, bye, _("Not rated"));
        return;
    }
    describe_figures(item, method, &figures[side],
                     game->sides[!side].kind == ARPAD_SIDE_OUTSIDE ? figures[!side].new_rating
                                                                   : ARPAD_NONE);
}

static void
arpad_seat_item_class_init(ArpadSeatItemClass *klass)
{
    ARPAD_ITEM_CLASS(klass)->describe = describe;
    arpad_item_class_install(ARPAD_ITEM_CLASS(klass), fields, G_N_ELEMENTS(fields));
}

static void
arpad_seat_item_init(ArpadSeatItem *self)
{
}

const ArpadSide *
arpad_seat_item_get_opponent(ArpadSeatItem *self)
{
    const ArpadSpot spot = arpad_item_get_spot(self);
    const ArpadGame *game =
        arpad_document_find_game(arpad_item_get_document(self), spot.game, NULL);
    const int side = game != NULL ? arpad_game_side_of(game, spot.player) : -1;

    return side >= 0 ? &game->sides[!side] : NULL;
}

ArpadOutsider
arpad_seat_item_get_outsider(ArpadSeatItem *self)
{
    const ArpadSide *opponent = arpad_seat_item_get_opponent(self);

    if (opponent == NULL || opponent->kind != ARPAD_SIDE_OUTSIDE)
        return (ArpadOutsider){ NULL, ARPAD_NONE };
    return *arpad_event_get_outsider(arpad_document_get_event(arpad_item_get_document(self)),
                                     opponent);
}
