/* The choices for a report, to print or to export. It emits `changed` when the user changes one. */
#pragma once

#include "arpad-document.h"
#include "arpad-report-options.h"

#include <adwaita.h>

#define ARPAD_TYPE_REPORT_CHOICES (arpad_report_choices_get_type())
G_DECLARE_FINAL_TYPE(ArpadReportChoices, arpad_report_choices, ARPAD, REPORT_CHOICES, GtkBox)

/* Call it once. It starts with the choices of `first`, whose paper is A4 or Letter, and with all
 * players. */
void arpad_report_choices_bind(ArpadReportChoices *self, ArpadDocument *document,
                               const ArpadReportOptions *first);

/* The choice of paper is shown at first. */
void arpad_report_choices_show_paper(ArpadReportChoices *self, bool shown);

/* Its list of players is borrowed from the widget. */
ArpadReportOptions arpad_report_choices_get(ArpadReportChoices *self);

/* Whether slips are asked for, and nobody is ticked. */
bool arpad_report_choices_is_empty(ArpadReportChoices *self);
