#pragma once

#include "arpad-report.h"

/* A report with what every one starts with: the event's name, details and method, and a warning
 * of results that are missing. `kind` names the report, as in "Results Summary". */
ArpadReport *arpad_heading_start_report(const ArpadEvent *event, const char *kind);

/* Its end, else its start. For a ladder with games, the later of its end and its latest game. */
ArpadDate arpad_heading_get_last_day(const ArpadEvent *event);
