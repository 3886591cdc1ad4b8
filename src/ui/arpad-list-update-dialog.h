/* Shows what the stored rating list would change in an event, and makes the changes that stay
 * chosen. */
#pragma once

#include "arpad-window.h"

#define ARPAD_TYPE_LIST_UPDATE_DIALOG (arpad_list_update_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadListUpdateDialog, arpad_list_update_dialog, ARPAD, LIST_UPDATE_DIALOG,
                     AdwWindow)

/* It asks first about a list of another month, and offers to load one where there is none. */
void arpad_list_update_dialog_show(ArpadWindow *window);
