/* What the fuzz targets share. A broken promise is a failed assertion. docs/fuzzing.md says how to
 * run a target, and how to add one. */
#pragma once

#include "arpad-event.h"
#include "arpad-slice.h"
#include "arpad-survey.h"

#include <stdint.h>

/* Each target defines this. */
void fuzz_target(ArpadSlice input);

/* libFuzzer calls this, and so does the replay of a corpus. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Imports the input, in which the byte 0x1C starts a further file, and uses the event. */
void fuzz_files(ArpadSlice input);

/* The same for one file of any bytes, read as the user chose. */
void fuzz_file(ArpadSlice file, const ArpadChoices *choices);

/* Saves the event and opens it again, then rates, checks and reports it under each method. It is
 * left with its own. `notes` ends in NULL. */
void fuzz_event(ArpadEvent *event, const char *const *notes);

/* That it is one of Arpad's own, with a cause that can be shown. */
void fuzz_assert_refusal(const GError *error);
