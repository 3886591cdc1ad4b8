/* A GListModel of players' or games' items. It holds only their ids: an item is made when it is
 * asked for, is the same object for as long as anyone holds it, and is then forgotten. */
#pragma once

#include "arpad-item.h"

#define ARPAD_TYPE_ITEM_LIST (arpad_item_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadItemList, arpad_item_list, ARPAD, ITEM_LIST, GObject)

typedef enum {
    ARPAD_LIST_OF_PLAYERS,
    ARPAD_LIST_OF_GAMES,
} ArpadListKind;

/* `context` is the items', or NULL. It is not referenced, so it can own the list. */
ArpadItemList *arpad_item_list_new(ArpadDocument *document, ArpadListKind kind, GType item_type,
                                   gpointer context);

/* Refreshes the items that exist. */
void arpad_item_list_refresh(ArpadItemList *self);

/* Takes the array of ArpadPlayerId or ArpadGameId, and announces the stretch that differs. */
void arpad_item_list_set_ids(ArpadItemList *self, GArray *ids);
const GArray *arpad_item_list_get_ids(ArpadItemList *self);

/* The id's position, or G_MAXUINT. */
guint arpad_item_list_find(ArpadItemList *self, guint32 id);
