#pragma once

#include "arpad-document.h"
#include "arpad-report-options.h"

#include <gtk/gtk.h>

/* Prints a report of the event as it is now, through the print dialog, which starts with the
 * options' paper. The options are copied. */
void arpad_print(GtkWindow *parent, ArpadDocument *document, const ArpadReportOptions *options,
                 GtkPageOrientation orientation);
