/* The base of dialogs whose fields become one edit of a document, with Cancel and Apply. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

#define ARPAD_TYPE_EDIT_DIALOG (arpad_edit_dialog_get_type())
G_DECLARE_DERIVABLE_TYPE(ArpadEditDialog, arpad_edit_dialog, ARPAD, EDIT_DIALOG, AdwWindow)

struct _ArpadEditDialogClass {
    AdwWindowClass parent_class;

    /* Makes the edit. False, if a field is at fault or the user is asked first, keeps the dialog
     * open. */
    bool (*apply)(ArpadEditDialog *self, ArpadDocument *document);
};

/* It is not shown yet. */
gpointer arpad_edit_dialog_new(GType type, ArpadDocument *document, const char *title, int height);

ArpadDocument *arpad_edit_dialog_get_document(gpointer self);

/* The description is plain text, or NULL. */
AdwPreferencesGroup *arpad_edit_dialog_add_group(gpointer self, const char *description);

/* Marks a field of a row, says why under its title, and returns false. */
bool arpad_edit_dialog_refuse(gpointer field, const char *cause);
