/* A player's other games in a month and, in a long event, their rating and K for it. */
#pragma once

#include "arpad-edit-dialog.h"

#define ARPAD_TYPE_MONTH_DIALOG (arpad_month_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadMonthDialog, arpad_month_dialog, ARPAD, MONTH_DIALOG, ArpadEditDialog)

/* `month` is 0 for an event that is not rated month by month. */
void arpad_month_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player,
                             ArpadDate month);
