/* What a user should know about the way that a table's columns were understood. */
#pragma once

#include "arpad-layout.h"
#include "arpad-notes.h"

/* A note on those that were guessed, and one on those that hold players or results and are not
 * read. */
void arpad_column_notes_add(const ArpadLayout *layout, ArpadNotes *notes);
