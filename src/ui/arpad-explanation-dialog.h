/* How a game's figures are worked out, for both sides. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_EXPLANATION_DIALOG (arpad_explanation_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadExplanationDialog, arpad_explanation_dialog, ARPAD, EXPLANATION_DIALOG,
                     AdwWindow)

/* The spot's player comes first, if it has one. */
void arpad_explanation_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadSpot spot);
