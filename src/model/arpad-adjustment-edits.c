#include "arpad-adjustment-edits.h"

static GArray *
copy_adjustments(const ArpadEdit *edit)
{
    return g_array_copy(arpad_edit_get_event(edit)->adjustments);
}

static void
set_from_start(ArpadEdit *edit, ArpadPlayerId id, ArpadAdjustable what, double value)
{
    ArpadPlayer player = *arpad_event_get_player(arpad_edit_get_event(edit), id);
    GArray *adjustments = copy_adjustments(edit);

    *(what == ARPAD_ADJUST_K ? &player.k : &player.rating) = value;
    arpad_edit_set_player(edit, id, &player);
    for (guint i = 0; what == ARPAD_ADJUST_K && i < adjustments->len; i++) {
        ArpadAdjustment *adjustment = &g_array_index(adjustments, ArpadAdjustment, i);

        if (adjustment->player == id)
            adjustment->k = ARPAD_NONE;
    }
    arpad_put_adjustments(edit, adjustments);
}

static void
set_from_day(ArpadEdit *edit, ArpadPlayerId id, ArpadAdjustable what, double value, ArpadDate day)
{
    ArpadAdjustment adjustment = { id, day, ARPAD_NONE, ARPAD_NONE };
    GArray *adjustments = copy_adjustments(edit);

    *(what == ARPAD_ADJUST_K ? &adjustment.k : &adjustment.rating) = value;
    arpad_put_adjustments(edit, g_array_append_val(adjustments, adjustment));
}

bool
arpad_has_past(ArpadDocument *document, ArpadPlayerId player)
{
    return arpad_document_get_method(document) == ARPAD_METHOD_LADDER &&
           arpad_event_get_player(arpad_document_get_event(document), player) != NULL &&
           arpad_ratings_get_player(arpad_document_get_ratings(document), player)->rated_games > 0;
}

void
arpad_put_adjustments(ArpadEdit *edit, GArray *adjustments)
{
    guint kept = 0;

    /* The sort is stable. */
    arpad_adjustments_sort(adjustments);
    for (guint i = 0; i < adjustments->len; i++) {
        const ArpadAdjustment next = g_array_index(adjustments, ArpadAdjustment, i);
        ArpadAdjustment *last =
            kept > 0 ? &g_array_index(adjustments, ArpadAdjustment, kept - 1) : NULL;

        if (last != NULL && last->player == next.player && last->date == next.date) {
            arpad_adjustment_update(last, &next);
        } else if (!arpad_adjustment_is_empty(&next)) {
            g_array_index(adjustments, ArpadAdjustment, kept++) = next;
        }
    }
    arpad_edit_take_adjustments(edit, g_array_set_size(adjustments, kept));
}

void
arpad_adjust(ArpadDocument *document, ArpadPlayerId player, ArpadAdjustable what, double value,
             ArpadDate from)
{
    ArpadEdit *edit = arpad_document_begin(document);

    if (from == 0)
        set_from_start(edit, player, what, value);
    else
        set_from_day(edit, player, what, value, from);
    arpad_document_commit(document, edit, (ArpadSpot){ player }, ARPAD_EDIT_WHOLE);
}

void
arpad_remove_adjustment(ArpadDocument *document, ArpadPlayerId player, ArpadDate date)
{
    ArpadEdit *edit = arpad_document_begin(document);
    GArray *adjustments = copy_adjustments(edit);

    arpad_adjustments_set(adjustments, (ArpadAdjustment){ player, date, ARPAD_NONE, ARPAD_NONE });
    arpad_edit_take_adjustments(edit, adjustments);
    arpad_document_commit(document, edit, (ArpadSpot){ player }, ARPAD_EDIT_WHOLE);
}
