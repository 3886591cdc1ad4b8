/* Checksums would stop a changed archive at the door, so an input that is not one is the insides of
 * a workbook's parts, with the byte 0x1C between them. */
#include "arpad-fuzz.h"
#include "arpad-test-zip.h"
#include "arpad-zip.h"

void
fuzz_target(ArpadSlice input)
{
    const ArpadChoices choices = { .sheet = input.len % 8 == 0 ? 2 : 0 };

    if (arpad_zip_recognise(input)) {
        fuzz_file(input, &choices);
        return;
    }

    g_autofree char *text = g_strndup(input.str, input.len);
    g_auto(GStrv) pieces = g_strsplit(text, "\x1c", 5);
    const char *parts[5] = { NULL };

    memcpy(parts, pieces, g_strv_length(pieces) * sizeof *parts);

    g_autoptr(GBytes) bytes =
        test_workbook(&(TestWorkbook){ { parts[0], parts[4] }, parts[1], parts[2], parts[3] });

    fuzz_file((ArpadSlice){ g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) }, &choices);
}
