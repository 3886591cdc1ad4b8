#include "arpad-month-edits.h"

#include "arpad-adjustment-edits.h"
#include "arpad-months.h"
#include "arpad-player-edits.h"

static bool
is_first(ArpadDocument *document, ArpadDate month)
{
    return month == arpad_ratings_get_first_month(arpad_document_get_ratings(document));
}

/* One from before the event takes effect in its first month. */
static bool
belongs_to(const ArpadAdjustment *adjustment, const ArpadAdjustment *given, bool first)
{
    const ArpadDate month = arpad_date_month_start(adjustment->date);

    return adjustment->player == given->player &&
           (month == given->date || (first && month < given->date));
}

ArpadAdjustment
arpad_get_month(ArpadDocument *document, ArpadPlayerId player, ArpadDate month)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const ArpadPlayer *own = arpad_event_get_player(event, player);
    const bool first = is_first(document, month);
    ArpadAdjustment given = { player, month, ARPAD_NONE, ARPAD_NONE };

    if (first)
        given = (ArpadAdjustment){ player, month, own->rating, own->k, own->other_games };
    for (guint i = 0; i < event->adjustments->len; i++) {
        ArpadAdjustment adjustment = *arpad_event_get_adjustment(event, i);

        if (adjustment.date < month)
            adjustment.other_games = 0;
        if (belongs_to(&adjustment, &given, first))
            arpad_adjustment_update(&given, &adjustment);
    }
    return given;
}

void
arpad_set_month(ArpadDocument *document, ArpadAdjustment given)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    const bool first = is_first(document, given.date);
    GArray *adjustments = g_array_new(FALSE, FALSE, sizeof(ArpadAdjustment));
    ArpadEdit *edit = arpad_document_begin(document);

    for (guint i = 0; i < event->adjustments->len; i++) {
        if (!belongs_to(arpad_event_get_adjustment(event, i), &given, first))
            g_array_append_vals(adjustments, arpad_event_get_adjustment(event, i), 1);
    }
    if (first) {
        ArpadPlayer player = *arpad_event_get_player(event, given.player);

        player.rating = given.rating;
        player.k = given.k;
        player.other_games = given.other_games;
        arpad_edit_set_player(edit, given.player, &player);
    } else {
        g_array_append_val(adjustments, given);
    }
    arpad_put_adjustments(edit, adjustments);
    arpad_document_commit(document, edit, (ArpadSpot){ given.player }, ARPAD_EDIT_WHOLE);
}

void
arpad_set_career(ArpadDocument *document, ArpadPlayerId id, ArpadCareer career, ArpadDate birth)
{
    ArpadPlayer player = *arpad_event_get_player(arpad_document_get_event(document), id);

    player.k = ARPAD_NONE;
    player.career = career;
    player.birth = birth;
    arpad_set_player(document, id, &player);
}
