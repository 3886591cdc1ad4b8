#pragma once

#include "arpad-report-options.h"
#include "arpad-rules.h"

#include <gtk/gtk.h>

/* The choices that last from one run to the next, which are first read when this is first called.
 * The settings are borrowed. NULL for a program that was moved away from its schema, which then
 * goes by the defaults and remembers nothing. */
GSettings *arpad_settings_get(void);

/* The paper for printing and exporting alike. Until one is chosen it is the locale's. */
ArpadPaper arpad_recall_paper(void);
void arpad_remember_paper(ArpadPaper paper);

/* The method of a new event: the one that was last chosen in an event's details. */
ArpadMethod arpad_recall_method(void);
void arpad_remember_method(ArpadMethod method);

void arpad_recall_size(GtkWindow *window);
void arpad_remember_size(GtkWindow *window);
