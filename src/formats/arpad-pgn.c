#include "arpad-readers.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

bool
arpad_pgn_recognise(ArpadSlice head)
{
    while (head.len > 0) {
        ArpadSlice line = arpad_slice_trim(arpad_slice_cut(&head, "\r\n"));
        const ArpadSlice tag = arpad_slice_trim(arpad_slice_cut(&line, "\""));

        if (line.len > 0 && (arpad_slice_is(tag, "[event") || arpad_slice_is(tag, "[white")))
            return true;
    }
    return false;
}

bool
arpad_pgn_read(ArpadReading *reading, GError **error)
{
    return arpad_refuse(error, _("This is a PGN file. Arpad reads TRF files, results lists and its "
                                 "own event files."));
}
