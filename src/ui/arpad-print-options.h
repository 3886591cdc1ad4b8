/* The choices of what to print, which it remembers from one run to the next. It emits `changed`
 * when the user changes one. */
#pragma once

#include "arpad-document.h"
#include "arpad-report-options.h"

#include <adwaita.h>

#define ARPAD_TYPE_PRINT_OPTIONS (arpad_print_options_get_type())
G_DECLARE_FINAL_TYPE(ArpadPrintOptions, arpad_print_options, ARPAD, PRINT_OPTIONS, GtkBox)

/* Call it once. */
void arpad_print_options_bind(ArpadPrintOptions *self, ArpadDocument *document);

/* Its list of players is borrowed from the widget. */
ArpadReportOptions arpad_print_options_get(ArpadPrintOptions *self);
