/* Two children side by side or, where it is narrower than its `threshold` or than they need, one
 * above the other. Side by side, the first takes the spare width; if the second expands too, they
 * share evenly. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_FOLD_BOX (arpad_fold_box_get_type())
G_DECLARE_FINAL_TYPE(ArpadFoldBox, arpad_fold_box, ARPAD, FOLD_BOX, GtkWidget)
