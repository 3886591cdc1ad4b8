/* One window holds one event. */
#pragma once

#include "arpad-document.h"
#include "arpad-draft-folder.h"
#include "arpad-writers.h"

#include <adwaita.h>

#define ARPAD_TYPE_WINDOW (arpad_window_get_type())
G_DECLARE_FINAL_TYPE(ArpadWindow, arpad_window, ARPAD, WINDOW, AdwApplicationWindow)

/* With a new calculator in it. It is not shown yet. */
ArpadWindow *arpad_window_new(GtkApplication *application);

ArpadDocument *arpad_window_get_document(ArpadWindow *self);

/* Reads the file into this window if that is untouched, and otherwise into a new one. A window that
 * is not shown yet appears with the event, or as soon as there is something to wait for. */
void arpad_window_open(ArpadWindow *self, GFile *file);

/* The same for a draft that was left behind. */
void arpad_window_recover(ArpadWindow *self, ArpadDraftFolder *folder);

/* Asks for a file, writes it, and says how that went. `export` is copied. */
void arpad_window_export(ArpadWindow *self, const ArpadExport *export);

/* For a program that must stop at once: puts any unsaved change on the disk. */
void arpad_window_flush_draft(ArpadWindow *self);

/* Presents the window that holds this file, if there is one. An imported file that has changed
 * since is held by none. */
bool arpad_window_present_file(GtkApplication *application, GFile *file);
