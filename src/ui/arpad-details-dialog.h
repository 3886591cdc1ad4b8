/* The event's details, its method and the method's options. Each change takes effect at once. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_DETAILS_DIALOG (arpad_details_dialog_get_type())
G_DECLARE_FINAL_TYPE(ArpadDetailsDialog, arpad_details_dialog, ARPAD, DETAILS_DIALOG, AdwWindow)

void arpad_details_dialog_show(GtkWidget *parent, ArpadDocument *document);
