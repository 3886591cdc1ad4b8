/* The files that Arpad opened or saved lately, kept in the desktop's list. */
#pragma once

#include <gtk/gtk.h>

void arpad_recent_add(GFile *file);

/* Puts those that still exist into the menu, latest first, as the action win.open-recent with
 * their URI. */
void arpad_recent_fill_menu(GMenu *menu);
