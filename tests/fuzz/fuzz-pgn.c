#include "arpad-fuzz.h"
#include "arpad-readers.h"
#include "pgn/arpad-pgn-scanner.h"

/* Spaces go before the input, so that the first block of the stream ends at a place within it which
 * its last byte picks, or the stretch first slides there. */
static void
fuzz_across_blocks(ArpadSlice input)
{
    const guchar choice = input.str[input.len - 1];
    const gsize blank = ARPAD_HEAD_SIZE - (choice % 2) * ARPAD_PGN_REACH - input.len * choice / 256;
    g_autoptr(GString) text = g_string_new("[Event \"\"]");

    while (text->len < blank)
        g_string_append_c(text, ' ');
    g_string_append_len(text, input.str, (gssize)input.len);
    fuzz_files((ArpadSlice){ text->str, text->len });
}

void
fuzz_target(ArpadSlice input)
{
    if (!arpad_pgn_recognise(input))
        return;
    if (input.len % 8 == 0 && input.len < ARPAD_HEAD_SIZE / 2)
        fuzz_across_blocks(input);
    else
        fuzz_files(input);
}
