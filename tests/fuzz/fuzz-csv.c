#include "arpad-fuzz.h"
#include "arpad-readers.h"

/* With the meanings that the input's last bytes pick, as a user might. */
static void
fuzz_meanings(ArpadSlice input)
{
    g_auto(ArpadChoices) choices = {
        .date_order = (ArpadDateOrder)(input.len % 3),
        .meanings = g_array_new(FALSE, FALSE, sizeof(ArpadMeaning)),
    };

    for (gsize i = 1; i <= MIN(input.len, 12); i++) {
        const ArpadMeaning meaning = (guchar)input.str[input.len - i] % ARPAD_N_MEANINGS;

        g_array_append_val(choices.meanings, meaning);
    }
    fuzz_file(input, &choices);
}

void
fuzz_target(ArpadSlice input)
{
    if (!arpad_csv_recognise(input))
        return;
    if (input.len % 4 == 0)
        fuzz_meanings(input);
    else
        fuzz_files(input);
}
