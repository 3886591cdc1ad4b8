#include "arpad-fuzz-list.h"
#include "arpad-list-rows.h"

void
fuzz_target(ArpadSlice input)
{
    if (arpad_list_txt_recognise(input))
        fuzz_list(input);
}
