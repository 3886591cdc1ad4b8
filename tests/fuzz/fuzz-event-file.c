#include "arpad-fuzz.h"
#include "arpad-readers.h"

void
fuzz_target(ArpadSlice input)
{
    if (arpad_event_file_recognise(input))
        fuzz_files(input);
}
