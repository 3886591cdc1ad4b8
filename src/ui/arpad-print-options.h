/* The choices for a report, to print or to export. It emits `changed` when the user changes one. */
#pragma once

#include "arpad-document.h"
#include "arpad-report-options.h"

#include <adwaita.h>

#define ARPAD_TYPE_PRINT_OPTIONS (arpad_print_options_get_type())
G_DECLARE_FINAL_TYPE(ArpadPrintOptions, arpad_print_options, ARPAD, PRINT_OPTIONS, GtkBox)

/* Call it once. It starts with the choices of `first`, whose paper is A4 or Letter, and with all
 * players. */
void arpad_print_options_bind(ArpadPrintOptions *self, ArpadDocument *document,
                              const ArpadReportOptions *first);

/* The choice of paper is shown at first. */
void arpad_print_options_show_paper(ArpadPrintOptions *self, bool shown);

/* Its list of players is borrowed from the widget. */
ArpadReportOptions arpad_print_options_get(ArpadPrintOptions *self);

/* Whether slips are asked for, and nobody is ticked. */
bool arpad_print_options_is_empty(ArpadPrintOptions *self);
