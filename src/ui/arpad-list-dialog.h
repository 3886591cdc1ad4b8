/* The rating lists that Arpad holds, and loading and removing them. It is not modal, and when it is
 * closed during a load it only hides until that is over. */
#pragma once

#include "arpad-window.h"

#define ARPAD_TYPE_LIST_DIALOG (arpad_list_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadListDialog, arpad_list_dialog, ARPAD, LIST_DIALOG, AdwWindow)

/* A window has one at most. */
void arpad_list_dialog_show(ArpadWindow *window);
