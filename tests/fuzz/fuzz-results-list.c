/* A results list is whatever is no other kind of file, so this covers telling the kinds apart. */
#include "arpad-fuzz.h"

void
fuzz_target(ArpadSlice input)
{
    fuzz_files(input);
}
