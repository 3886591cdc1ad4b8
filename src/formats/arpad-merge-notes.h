#pragma once

#include "arpad-merge.h"

/* A note on each difference that is not accepted, and each corrected result, for where there is
 * nobody to ask. */
void arpad_merge_note_differences(const ArpadMerge *merge, const ArpadEvent *event,
                                  ArpadNotes *notes);
