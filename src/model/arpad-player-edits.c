#include "arpad-player-edits.h"

/* Whoever else holds the start number gets the spare one. */
static void
free_number(ArpadEdit *edit, guint number, ArpadPlayerId taker, guint spare)
{
    const ArpadEvent *event = arpad_edit_get_event(edit);
    const ArpadPlayerId holder = arpad_event_find_number(event, number);

    if (holder != taker && holder != ARPAD_NO_PLAYER) {
        ArpadPlayer other = *arpad_event_get_player(event, holder);

        other.number = spare;
        arpad_edit_set_player(edit, holder, &other);
    }
}

static void
set_player(ArpadDocument *document, ArpadPlayerId id, const ArpadPlayer *player, ArpadEditMode mode)
{
    ArpadEdit *edit = arpad_document_begin(document);

    free_number(edit, player->number, id,
                arpad_event_get_player(arpad_edit_get_event(edit), id)->number);
    arpad_edit_set_player(edit, id, player);
    arpad_document_commit(document, edit, (ArpadSpot){ id }, mode);
}

static ArpadPlayerId
find_stand_in(const ArpadEvent *event)
{
    if (event->games->len > 0 || event->adjustments->len > 0 ||
        arpad_event_count_players(event) != 1)
        return ARPAD_NO_PLAYER;

    g_autoptr(ArpadPlayer) stand_in = arpad_player_new(1, NULL, ARPAD_DEFAULT_START_RATING);
    const ArpadPlayerId id = arpad_event_find_number(event, 1);

    return arpad_player_equal(arpad_event_get_player(event, id), stand_in) ? id : ARPAD_NO_PLAYER;
}

bool
arpad_has_only_stand_in(const ArpadEvent *event)
{
    return find_stand_in(event) != ARPAD_NO_PLAYER;
}

bool
arpad_is_blank(ArpadDocument *document)
{
    return !arpad_document_can_undo(document) &&
           arpad_document_get_origin(document)->file == NULL &&
           arpad_has_only_stand_in(arpad_document_get_event(document));
}

void
arpad_drop_stand_in(ArpadEdit *edit)
{
    const ArpadPlayerId id = find_stand_in(arpad_edit_get_event(edit));

    if (id != ARPAD_NO_PLAYER)
        arpad_edit_set_player(edit, id, NULL);
}

ArpadPlayerId
arpad_add_player(ArpadDocument *document, const ArpadPlayer *player)
{
    ArpadEdit *edit = arpad_document_begin(document);

    arpad_drop_stand_in(edit);
    free_number(edit, player->number, ARPAD_NO_PLAYER,
                arpad_event_next_number(arpad_edit_get_event(edit)));

    const ArpadPlayerId id = arpad_edit_add_player(edit, player);

    arpad_document_commit(document, edit, (ArpadSpot){ id }, ARPAD_EDIT_WHOLE);
    return id;
}

void
arpad_set_player(ArpadDocument *document, ArpadPlayerId id, const ArpadPlayer *player)
{
    set_player(document, id, player, ARPAD_EDIT_WHOLE);
}

void
arpad_set_player_rating(ArpadDocument *document, ArpadPlayerId id, double rating,
                        ArpadEditMode mode)
{
    ArpadPlayer player = *arpad_event_get_player(arpad_document_get_event(document), id);

    player.rating = rating;
    set_player(document, id, &player, mode);
}

void
arpad_set_player_k(ArpadDocument *document, ArpadPlayerId id, double k, ArpadEditMode mode)
{
    ArpadPlayer player = *arpad_event_get_player(arpad_document_get_event(document), id);

    player.k = k;
    set_player(document, id, &player, mode);
}
