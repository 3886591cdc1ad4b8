#pragma once

#include "arpad-document.h"

#include <gtk/gtk.h>

/* Prints the summary of the event as it is now, through the print dialog. */
void arpad_print(GtkWindow *parent, ArpadDocument *document);
