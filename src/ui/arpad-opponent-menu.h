#pragma once

#include "arpad-seat-item.h"

#include <adwaita.h>

/* Gives the button the menu of the item's game, which is built when it is first opened. The item
 * must outlive the button. */
void arpad_opponent_menu_attach(GtkMenuButton *button, ArpadSeatItem *item);
