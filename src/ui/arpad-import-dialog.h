/* The preview of an import: what was understood, and the choices that change it. */
#pragma once

#include "arpad-importer.h"

#include <adwaita.h>

#define ARPAD_TYPE_IMPORT_DIALOG (arpad_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadImportDialog, arpad_import_dialog, ARPAD, IMPORT_DIALOG, AdwWindow)

typedef void (*ArpadOpenFunc)(gpointer window, ArpadImporter *importer);

/* Reads the importer's sources, and once they are accepted applies them to the document. */
void arpad_import_dialog_import(gpointer window, ArpadImporter *importer, ArpadDocument *document);

/* For an importer that has a preview. `open` is called if that is accepted, once the dialog has
 * gone. */
void arpad_import_dialog_open(gpointer window, ArpadImporter *importer, ArpadOpenFunc open);
