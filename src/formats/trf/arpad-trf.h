/* The parts of the reader of FIDE's tournament report. Columns count from 1, as in its
 * specification. */
#pragma once

#include "arpad-builder.h"
#include "arpad-cards.h"

enum {
    ARPAD_TRF_MAX_NUMBER = 9999,
    ARPAD_TRF_ROUND_COLUMN = 92, /* where round 1 starts */
    ARPAD_TRF_ROUND_WIDTH = 10,
};

/* All the records but the players'. It starts zeroed. */
typedef struct {
    char *start; /* records 042, 052, 132 and 222 as they stand, since each bears on another */
    char *end;
    char *round_dates;
    char *seconds;
    guint start_line;
    guint end_line;
    bool other_points;
} ArpadTrfHeader;

/* As much of these columns as the line has, trimmed. */
static inline ArpadSlice
arpad_trf_columns(ArpadSlice line, gsize first, gsize last)
{
    return arpad_slice_trim(
        arpad_slice_skip((ArpadSlice){ line.str, MIN(line.len, last) }, first - 1));
}

/* Reads a 001 record into a blank player, and appends an ArpadCardEntry for each round it reaches.
 */
bool arpad_trf_read_row(ArpadSlice line, guint number, ArpadPlayer *player, GArray *cells,
                        ArpadNotes *notes, GError **error);

/* Reads any other line, or skips it. */
bool arpad_trf_header_read(ArpadTrfHeader *header, ArpadSlice line, guint number,
                           ArpadDetails *details, ArpadNotes *notes, GError **error);

/* Once the games are in: dates them and the event, and tells what the time control is. */
ArpadPace arpad_trf_header_apply(const ArpadTrfHeader *header, ArpadEvent *event,
                                 ArpadNotes *notes);

/* Whether record 132 can give a round this date, which may be 0. */
bool arpad_trf_holds_round_date(ArpadDate date, const ArpadDetails *details);

void arpad_trf_header_clear(ArpadTrfHeader *header);
