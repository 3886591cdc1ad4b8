/* “Which K Is Mine?”: the questions that FIDE's K depends on, and their answer. */
#pragma once

#include "arpad-edit-dialog.h"

#define ARPAD_TYPE_CAREER_DIALOG (arpad_career_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadCareerDialog, arpad_career_dialog, ARPAD, CAREER_DIALOG, ArpadEditDialog)

void arpad_career_dialog_show(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player);
