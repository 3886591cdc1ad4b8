/* A player of the rating list, among a search's matches. */
#pragma once

#include "arpad-document.h"
#include "arpad-listed.h"

#include <gtk/gtk.h>

#define ARPAD_TYPE_LISTED_ROW (arpad_listed_row_get_type())
G_DECLARE_FINAL_TYPE(ArpadListedRow, arpad_listed_row, ARPAD, LISTED_ROW, GtkBox)

/* It copies the player, and shows the rating that they would have in the document. */
GtkWidget *arpad_listed_row_new(const ArpadListed *listed, ArpadDocument *document);

const ArpadListed *arpad_listed_row_get_listed(ArpadListedRow *self);
