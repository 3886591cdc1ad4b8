/* One table for a spreadsheet, as docs/exporting.md describes it. */
#pragma once

#include "arpad-report.h"

#include <gio/gio.h>

typedef struct {
    ArpadTableRole role; /* which of the report's tables; all slips make one */
    bool decimal_comma;  /* with semicolons between the cells */
} ArpadCsvOptions;

/* The stream stays open. */
bool arpad_csv_write(const ArpadReport *report, ArpadCsvOptions options, GOutputStream *stream,
                     GCancellable *cancellable, GError **error);
