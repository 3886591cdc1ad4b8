#pragma once

#include "arpad-adjustment-edits.h"
#include "arpad-player-sheet.h"

#include <adwaita.h>

/* Asks from when a ladder player's new rating or K holds, and makes it so. */
AdwMessageDialog *arpad_adjust_question_show(GtkWidget *parent, ArpadPlayerSheet *sheet,
                                             ArpadAdjustable what, double value);
