/* As ArpadPlayerItem, the players that a search finds, in a chosen order, kept up to date with the
 * document. */
#pragma once

#include "arpad-item-list.h"

#define ARPAD_TYPE_PLAYER_LIST (arpad_player_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadPlayerList, arpad_player_list, ARPAD, PLAYER_LIST, GObject)

/* Numbers and names rise, figures fall, and whoever has no such figure comes last. */
typedef enum {
    ARPAD_ORDER_NUMBER,
    ARPAD_ORDER_NAME,
    ARPAD_ORDER_RATING,
    ARPAD_ORDER_NEW_RATING,
    ARPAD_ORDER_CHANGE,
    ARPAD_ORDER_POINTS,
} ArpadOrder;

ArpadPlayerList *arpad_player_list_new(ArpadDocument *document);
ArpadItemList *arpad_player_list_get_items(ArpadPlayerList *self);

void arpad_player_list_set_search(ArpadPlayerList *self, const char *text);
void arpad_player_list_set_order(ArpadPlayerList *self, ArpadOrder order);

/* While the list is held, edits move no row unless they add or remove one. */
void arpad_player_list_set_held(ArpadPlayerList *self, bool held);
