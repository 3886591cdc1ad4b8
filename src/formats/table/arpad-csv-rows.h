/* Separated text as rows of cells. */
#pragma once

#include "arpad-notes.h"
#include "arpad-row.h"

typedef struct ArpadCsvRows ArpadCsvRows;

/* `notes` may be NULL. */
ArpadCsvRows *arpad_csv_rows_new(char separator, ArpadRowFunc take, gpointer data,
                                 ArpadNotes *notes);
void arpad_csv_rows_free(ArpadCsvRows *rows);

/* Text that may be cut anywhere, and an empty one at the end. False once `take` has been. */
bool arpad_csv_rows_feed(ArpadCsvRows *rows, ArpadSlice text, GError **error);

/* The row that is being read. */
guint arpad_csv_rows_get_number(const ArpadCsvRows *rows);

/* Whether it was `take` that ended the reading. */
bool arpad_csv_rows_were_refused(const ArpadCsvRows *rows);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadCsvRows, arpad_csv_rows_free)
