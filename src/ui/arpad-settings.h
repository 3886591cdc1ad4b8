/* The choices that last from one run to the next. A program that was moved away from its schema
 * goes by the defaults and remembers nothing. */
#pragma once

#include "arpad-report-options.h"
#include "arpad-rules.h"

#include <gtk/gtk.h>

/* The paper for printing and exporting alike. Until one is chosen it is the locale's. */
ArpadPaper arpad_recall_paper(void);
void arpad_remember_paper(ArpadPaper paper);

/* What the preview last offered to print, but for the choice of players. */
ArpadReportOptions arpad_recall_printing(void);
void arpad_remember_printing(const ArpadReportOptions *options);

/* The method of a new event: the one that was last chosen in an event's details. */
ArpadMethod arpad_recall_method(void);
void arpad_remember_method(ArpadMethod method);

void arpad_recall_size(GtkWindow *window);
void arpad_remember_size(GtkWindow *window);
