#pragma once

#include "arpad-merge.h"

typedef struct {
    ArpadEvent *event;
    const ArpadEvent *file;
    ArpadContent content;
    ArpadPlayerId *ids; /* the event's, by the file's player */
    ArpadNotes *notes;
    ArpadMerge *merge;
} ArpadMerging;

/* Once every player has an id. */
bool arpad_merge_games(const ArpadMerging *merging, GError **error);
