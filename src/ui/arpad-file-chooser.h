/* Asking for a file. */
#pragma once

#include "arpad-document.h"

#include <gtk/gtk.h>

/* `file` is NULL when the user cancelled. */
typedef void (*ArpadChosenFunc)(GtkWindow *parent, GFile *file);

typedef struct {
    const char *title;
    const char *kind;   /* what such files are called */
    const char *suffix; /* without its dot */
} ArpadFileKind;

void arpad_choose_file_to_open(GtkWindow *parent, ArpadDocument *document, ArpadChosenFunc chosen);

/* The file always has the kind's suffix, and the user has agreed to replace it if it exists. */
void arpad_choose_file_to_write(GtkWindow *parent, ArpadDocument *document, ArpadFileKind kind,
                                ArpadChosenFunc chosen);

/* The file's own name, fit to be shown. */
char *arpad_file_dup_name(GFile *file);

/* A name for files made from the event, without a suffix. */
char *arpad_file_suggest_name(ArpadDocument *document);
