#include "arpad-fuzz-list.h"
#include "arpad-zip.h"

void
fuzz_target(ArpadSlice input)
{
    if (arpad_zip_recognise(input))
        fuzz_list(input);
}
