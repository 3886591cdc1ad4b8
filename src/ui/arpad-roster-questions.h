/* Removing and merging players, after saying what becomes of their games. */
#pragma once

#include "arpad-document.h"

#include <gtk/gtk.h>

/* A player without games against listed opponents goes at once. */
void arpad_remove_question_ask(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId player);

/* Asks who else is the same person as `kept`. `other` is the suggestion, or ARPAD_NO_PLAYER. */
void arpad_merge_question_ask(GtkWidget *parent, ArpadDocument *document, ArpadPlayerId kept,
                              ArpadPlayerId other);
