/* The parts of the preview that show what was understood. Each appends its groups to the box, if it
 * has anything to show, for a preview without an error. They last only as long as that preview. */
#pragma once

#include "arpad-importer.h"

#include <gtk/gtk.h>

void arpad_import_add_summary(GtkBox *box, ArpadImporter *importer);
void arpad_import_add_differences(GtkBox *box, const ArpadImportPreview *preview);

/* `first` has notes to go before the preview's. */
void arpad_import_add_notes(GtkBox *box, const ArpadImportPreview *preview, const GPtrArray *first);

/* This one lasts as long as the preview's intake. `answered` is the handler of `notify::selected`
 * for each doubt's row, whose index is the doubt's. */
void arpad_import_add_doubts(GtkBox *box, const ArpadImportPreview *preview, GCallback answered,
                             gpointer data);
