/* One player's latest games, as ArpadSeatItem, and after them an empty one.
 *
 * Rows are typed into, so they hold still: the empty item becomes the game that is added, and
 * items keep their places when games change theirs. Another player gets the same items, moved.
 * The property `n-earlier` counts the games that are not shown. */
#pragma once

#include "arpad-seat-item.h"

#define ARPAD_TYPE_SEAT_LIST (arpad_seat_list_get_type())
G_DECLARE_FINAL_TYPE(ArpadSeatList, arpad_seat_list, ARPAD, SEAT_LIST, GObject)

ArpadSeatList *arpad_seat_list_new(ArpadDocument *document);
GListModel *arpad_seat_list_get_items(ArpadSeatList *self);
void arpad_seat_list_set_player(ArpadSeatList *self, ArpadPlayerId player);

guint arpad_seat_list_get_n_earlier(ArpadSeatList *self);
void arpad_seat_list_show_earlier(ArpadSeatList *self);
