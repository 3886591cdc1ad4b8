/* Rows for the preview of an import. All text is plain, never markup. */
#pragma once

#include "arpad-import-words.h"

#include <adwaita.h>

enum {
    /* Of one list, so that a long one opens at once. */
    ARPAD_IMPORT_MOST_ROWS = 100
};

typedef void (*ArpadFillFunc)(AdwExpanderRow *row, gpointer data);

/* These take the phrase. */
GtkWidget *arpad_import_row_new(ArpadPhrase phrase);

/* `fill` adds its rows when it is first expanded. */
GtkWidget *arpad_import_expander_new(ArpadPhrase phrase, ArpadFillFunc fill, gpointer data);

/* It takes the labels too. `changed` is given the row, the property and `data`. */
GtkWidget *arpad_import_choice_new(ArpadPhrase phrase, GtkStringList *labels, guint selected,
                                   GCallback changed, gpointer data);

/* "And 12 more", for the end of a list of this many. */
GtkWidget *arpad_import_rest_new(guint count);

/* Which of its kind a row stands for. */
void arpad_import_row_set_index(gpointer row, guint index);
guint arpad_import_row_get_index(gpointer row);
