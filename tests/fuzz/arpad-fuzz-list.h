#pragma once

#include "arpad-fuzz.h"

/* Reads the input as a rating list, and checks each player and note that comes of it. */
void fuzz_list(ArpadSlice input);
