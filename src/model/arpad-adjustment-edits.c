#include "arpad-adjustment-edits.h"

#include <glib/gi18n.h>

static void
set_adjustment(ArpadEdit *edit, ArpadAdjustment adjustment)
{
    GArray *adjustments = g_array_copy(arpad_edit_get_event(edit)->adjustments);

    arpad_adjustments_set(adjustments, adjustment);
    arpad_edit_take_adjustments(edit, adjustments);
}

static void
set_from_start(ArpadEdit *edit, ArpadPlayerId id, ArpadAdjustable what, double value)
{
    const ArpadEvent *event = arpad_edit_get_event(edit);
    ArpadPlayer player = *arpad_event_get_player(event, id);

    *(what == ARPAD_ADJUST_K ? &player.k : &player.rating) = value;
    arpad_edit_set_player(edit, id, &player);
    for (guint i = event->adjustments->len; what == ARPAD_ADJUST_K && i-- > 0;) {
        ArpadAdjustment adjustment = *arpad_event_get_adjustment(event, i);

        adjustment.k = ARPAD_NONE;
        if (adjustment.player == id)
            set_adjustment(edit, adjustment);
    }
}

bool
arpad_has_past(ArpadDocument *document, ArpadPlayerId player)
{
    return arpad_document_get_method(document) == ARPAD_METHOD_LADDER &&
           arpad_event_get_player(arpad_document_get_event(document), player) != NULL &&
           arpad_ratings_get_player(arpad_document_get_ratings(document), player)->rated_games > 0;
}

const char *
arpad_refuse_adjustment(const ArpadEvent *event)
{
    return event->adjustments->len >= ARPAD_MAX_ADJUSTMENTS
               ? _("A ladder can have at most 100,000 adjustments")
               : NULL;
}

void
arpad_add_adjustment(ArpadEdit *edit, ArpadAdjustment adjustment)
{
    const ArpadAdjustment old = arpad_adjustments_get(arpad_edit_get_event(edit)->adjustments,
                                                      adjustment.player, adjustment.date);

    adjustment.rating = arpad_or(adjustment.rating, old.rating);
    adjustment.k = arpad_or(adjustment.k, old.k);
    set_adjustment(edit, adjustment);
}

void
arpad_adjust(ArpadDocument *document, ArpadPlayerId player, ArpadAdjustable what, double value,
             ArpadDate from)
{
    ArpadEdit *edit = arpad_document_begin(document);

    if (from == 0)
        set_from_start(edit, player, what, value);
    else if (what == ARPAD_ADJUST_K)
        arpad_add_adjustment(edit, (ArpadAdjustment){ player, from, ARPAD_NONE, value });
    else
        arpad_add_adjustment(edit, (ArpadAdjustment){ player, from, value, ARPAD_NONE });
    arpad_document_commit(document, edit, (ArpadSpot){ player }, ARPAD_EDIT_WHOLE);
}

void
arpad_remove_adjustment(ArpadDocument *document, ArpadPlayerId player, ArpadDate date)
{
    ArpadEdit *edit = arpad_document_begin(document);

    set_adjustment(edit, (ArpadAdjustment){ player, date, ARPAD_NONE, ARPAD_NONE });
    arpad_document_commit(document, edit, (ArpadSpot){ player }, ARPAD_EDIT_WHOLE);
}
