/* How one source of an import is read: its encoding, sheet, dates, columns and events, as far as it
 * has such. It emits `changed` once the importer has a new choice. */
#pragma once

#include "arpad-importer.h"

#include <adwaita.h>

#define ARPAD_TYPE_SOURCE_CHOICES (arpad_source_choices_get_type())
G_DECLARE_FINAL_TYPE(ArpadSourceChoices, arpad_source_choices, ARPAD, SOURCE_CHOICES, GtkBox)

/* It borrows the importer. */
GtkWidget *arpad_source_choices_new(ArpadImporter *importer, guint source);

/* After each update, with the place that the source has now. Rows that still hold stay as they are,
 * and so keep the focus. */
void arpad_source_choices_refresh(ArpadSourceChoices *self, guint source);
