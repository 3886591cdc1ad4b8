/* What a PGN game's tags say of the game itself, as opposed to its players and its event. */
#pragma once

#include "arpad-event.h"
#include "arpad-pgn-scanner.h"

typedef struct ArpadPgnValues ArpadPgnValues;

/* It borrows the notes. A value that can't be read gets one note, however often it comes. */
ArpadPgnValues *arpad_pgn_values_new(ArpadNotes *notes);
void arpad_pgn_values_free(ArpadPgnValues *values);

/* Fills in all of `game` but who its sides are. `month` is its date without the day, even where
 * only the year is known. */
bool arpad_pgn_values_read(ArpadPgnValues *values, const ArpadPgnGame *tags, ArpadGame *game,
                           ArpadDate *month, GError **error);

/* Sets the place and the time control, each if all the games read that have one agree on it. */
void arpad_pgn_values_describe(const ArpadPgnValues *values, ArpadDetails *details);

/* Whether the text is empty, or stands for something unknown. */
static inline bool
arpad_pgn_is_unknown(ArpadSlice text)
{
    return text.len == 0 || arpad_slice_only(text, "?-. ");
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadPgnValues, arpad_pgn_values_free)
