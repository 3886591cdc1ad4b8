/* The header bar of a dialog that is cancelled or confirmed. It shows the window's title between
 * Cancel and the `confirm` widget. What has no room there goes on a second line: first the title,
 * then the `other` widget, if there is one. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_CONFIRM_BAR (arpad_confirm_bar_get_type())
G_DECLARE_FINAL_TYPE(ArpadConfirmBar, arpad_confirm_bar, ARPAD, CONFIRM_BAR, AdwBin)
