/* What the checks find in the event. Each row leads to its spot in the window. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_CHECKS_DIALOG (arpad_checks_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadChecksDialog, arpad_checks_dialog, ARPAD, CHECKS_DIALOG, AdwWindow)

void arpad_checks_dialog_show(GtkWidget *parent, ArpadDocument *document);
