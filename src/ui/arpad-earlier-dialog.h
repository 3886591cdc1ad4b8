/* An unrated player's games before this event, towards a first rating. */
#pragma once

#include "arpad-edit-dialog.h"

#define ARPAD_TYPE_EARLIER_DIALOG (arpad_earlier_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadEarlierDialog, arpad_earlier_dialog, ARPAD, EARLIER_DIALOG,
                     ArpadEditDialog)

void arpad_earlier_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player);
