/* Asks what to export, says what the format would lose, and hands the choice to the window. */
#pragma once

#include "arpad-window.h"

#define ARPAD_TYPE_EXPORT_DIALOG (arpad_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadExportDialog, arpad_export_dialog, ARPAD, EXPORT_DIALOG, AdwWindow)

/* It starts with the choices of `first`. */
void arpad_export_dialog_show(ArpadWindow *window, const ArpadExport *first);
