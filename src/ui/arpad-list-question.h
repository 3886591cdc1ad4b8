#pragma once

#include "arpad-list-label.h"

#include <adwaita.h>

/* Asks the user to confirm what a file's content does not say of which list it is, and keeps
 * `label` as they set it, so that must outlive the dialog. The response to go on is "load". */
AdwMessageDialog *arpad_list_question_new(GtkWidget *parent, GFile *file, ArpadListLabel *label);
