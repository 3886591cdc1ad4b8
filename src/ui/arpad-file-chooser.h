/* Asking for a file. */
#pragma once

#include "arpad-document.h"

#include <adwaita.h>

/* `file` is NULL when the user cancelled. */
typedef void (*ArpadChosenFunc)(GtkWindow *parent, GFile *file);

/* Of GFile, and never empty. */
typedef void (*ArpadAllChosenFunc)(GtkWindow *parent, const GSList *files);

typedef struct {
    const char *title;
    const char *kind;            /* what such files are called */
    const char *const *suffixes; /* without a dot, the usual one first; they must last */
    const char *variant;         /* a word to add to the name that is suggested, or NULL */
} ArpadFileKind;

void arpad_choose_file_to_open(GtkWindow *parent, ArpadDocument *document, ArpadChosenFunc chosen);
void arpad_choose_files_to_import(GtkWindow *parent, ArpadDocument *document,
                                  ArpadAllChosenFunc chosen);

/* A file of this kind, looked for first among the user's downloads. */
void arpad_choose_download(GtkWindow *parent, ArpadFileKind kind, ArpadChosenFunc chosen);

/* The file has one of the kind's suffixes, and the user has agreed to replace it if it exists. */
void arpad_choose_file_to_write(GtkWindow *parent, ArpadDocument *document, ArpadFileKind kind,
                                ArpadChosenFunc chosen);

/* Says that the file was not written, and why. It is not shown yet. */
AdwMessageDialog *arpad_file_failure_new(gpointer widget, const char *heading, GFile *file,
                                         const GError *error);

/* A name for files made from the event, without a suffix. */
char *arpad_file_suggest_name(ArpadDocument *document);
