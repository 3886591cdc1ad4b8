/* Remarks on the input that do not stop it from being read. */
#pragma once

#include "arpad-player.h"

typedef enum {
    ARPAD_PLAYER_RATING,
    ARPAD_PLAYER_K,
} ArpadPlayerValue;

typedef struct ArpadNotes ArpadNotes;

ArpadNotes *arpad_notes_new(void);
void arpad_notes_free(ArpadNotes *notes);

/* The notes that follow are about the file of this name. */
void arpad_notes_begin_file(ArpadNotes *notes, const char *name);

/* `line` is 0 for a remark on the whole file. After a hundred on one file, a last one says that
 * there are more. */
void arpad_notes_add(ArpadNotes *notes, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* That the player keeps their value, and not the one offered. */
void arpad_notes_add_unused(ArpadNotes *notes, guint line, const ArpadPlayer *player,
                            ArpadPlayerValue value, double offered);

const char *const *arpad_notes_get(const ArpadNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadNotes, arpad_notes_free)
