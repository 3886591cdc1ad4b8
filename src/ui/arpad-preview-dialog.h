/* Shows the pages as they will print, and goes on to the print dialog or to a PDF. */
#pragma once

#include "arpad-window.h"

#define ARPAD_TYPE_PREVIEW_DIALOG (arpad_preview_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadPreviewDialog, arpad_preview_dialog, ARPAD, PREVIEW_DIALOG, AdwWindow)

GtkWindow *arpad_preview_dialog_show(ArpadWindow *window);
