/* Two children that share the width evenly or, where it is less than the `threshold` or than they
 * need, stand one above the other. The threshold grows with large text. */
#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_FOLD_BOX (arpad_fold_box_get_type())
G_DECLARE_FINAL_TYPE(ArpadFoldBox, arpad_fold_box, ARPAD, FOLD_BOX, GtkWidget)
