/* “What Do I Need?”: what each score in a player's pending games would bring. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_PROSPECTS_DIALOG (arpad_prospects_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadProspectsDialog, arpad_prospects_dialog, ARPAD, PROSPECTS_DIALOG,
                     AdwWindow)

void arpad_prospects_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player);
